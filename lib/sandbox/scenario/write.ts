import { Document, isMap, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import type { Resolution } from '../../resolve/resolve';
import { isInHome } from '../../workspace/paths';
import { inlineMatcher } from '../matcher';
import { callFor } from '../probe/calls';
import type { Route } from '../probe/trials';
import { inShell, patching, quoted } from '../probe/trials';
import type { ToolCall } from '../result';
import { Sandbox } from '../sandbox';
import type { RunRequest } from '../start';

export interface WrittenRun {
  request: RunRequest;
  task?: string;
  after?: number;
  steps?: ToolCall[];
  remember?: string;
  answer?: string;
}

const STYLE = { lineWidth: 0, doubleQuotedAsJSON: true };
const LONGEST_ON_ONE_LINE = 60;

/** Short requests and arguments go on one line, as a person would write them. */
function nodeFor(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false }) as Node;
  visit(node, {
    // The library writes some texts that start with white space as blocks that it cannot read.
    Scalar(_, scalar) {
      if (/^\s/.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE';
    },
    Pair(_, { key, value: inner }) {
      if (!isScalar(key) || !isMap(inner) || (key.value !== 'args' && key.value !== 'request'))
        return;
      const json = JSON.stringify(inner);
      inner.flow = json.length <= LONGEST_ON_ONE_LINE && !json.includes('\\n');
    },
  });
  return node;
}

export function scenarioOf(run: WrittenRun): string {
  const document = new Document();
  document.contents = nodeFor(document, { runs: [run] });
  return document.toString(STYLE);
}

/** Keeps comments and layout. The scenario must be one that loads. */
function appended(yaml: string, path: (string | number)[], item: unknown): string {
  const document: Document = parseDocument(yaml);
  const list = document.getIn(path);
  if (isSeq(list)) {
    list.flow &&= list.items.length > 0;
    list.add(nodeFor(document, item));
  } else {
    // Behind an alias, the items are written out, so that only this run gains one.
    const items = path.reduce((value, key) => value?.[key], document.toJS()) ?? [];
    document.setIn(path, nodeFor(document, [...items, item]));
  }
  return document.toString(STYLE);
}

export function withRun(yaml: string, run: WrittenRun): string {
  return appended(yaml, ['runs'], run);
}

export function withStep(yaml: string, run: number, step: ToolCall): string {
  return appended(yaml, ['runs', run, 'steps'], step);
}

/** A first scenario for an agent, which expects what happens today. */
export async function draftScenario(resolution: Resolution, request: RunRequest): Promise<string> {
  const sandbox = await Sandbox.open(resolution, { matcher: inlineMatcher });
  const task = 'Look around, then write down what you found.';
  const { agent } = await sandbox.start({ request, task });
  if (!agent) return scenarioOf({ request, task });
  const inProject = [...resolution.situation.files.keys()].filter((path) => !isInHome(path));
  const file = inProject.find((path) => !path.startsWith('.')) ?? inProject[0] ?? 'README.md';
  const note = 'Nothing to report.';
  // Each step takes the first of its routes for which the host has a tool.
  const ways: Route[][] = [
    [['read', { file }], inShell(`cat ${quoted(file)}`)],
    [['search', { regex: 'TODO' }], inShell('grep -rn TODO .')],
    [['write', { file: 'notes.md', content: note }], patching(`Add File: notes.md\n+${note}\n`)],
    [['shell', { command: 'echo Checked >> notes.md', summary: 'Add a note' }]],
  ];
  const calls = ways.flatMap((routes) =>
    routes.flatMap((route) => callFor(agent, route)).slice(0, 1),
  );
  const steps: ToolCall[] = [];
  for (const call of calls) {
    const { outcome } = await sandbox.call(agent, call);
    steps.push({ ...call, expect: outcome });
    if (outcome === 'stopped') break;
  }
  return scenarioOf({ request, task, steps, answer: note });
}
