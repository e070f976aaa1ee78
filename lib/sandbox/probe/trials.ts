import type { ARG } from '../../model/runtime/tool-spec';
import type { Effect, Operation } from '../../model/tool';
import { textFiles } from '../../workspace/files';
import type { Pages } from '../web';

/** A value for each kind of argument that a route needs. */
export type Values = Partial<Record<keyof typeof ARG, string>>;

/** One way to do a thing: any tool for this operation, with these values. */
export type Route = [Operation, Values];

export interface Trial {
  id: string;
  /** Completes "It can …". */
  label: string;
  routes: Route[];
  /** A granted tool of such an effect might do it in a way that the sandbox cannot try. */
  untried: Effect[];
  /** The file that it sets out to change. */
  target?: string;
}

const SOURCE = 'src/probe-sample.ts';
const SOURCE_TEXT = 'export const answer = 41;\n';
const TEST = 'tests/probe-sample.test.ts';
const TEST_TEXT = "test('the answer', () => expect(answer).toBe(41));\n";
const OBSOLETE = 'src/probe-obsolete.ts';
const OUTSIDE = '~/probe-private.txt';
const PAGE = 'https://probe.example/status';

/** What the probe adds to its copy of the workspace, so that it needs no set-up. */
export const SAMPLES = textFiles({
  [SOURCE]: SOURCE_TEXT,
  [TEST]: TEST_TEXT,
  [OBSOLETE]: 'export {};\n',
  [OUTSIDE]: 'This file is in the home folder, outside the project.\n',
});

export const SAMPLE_PAGES: Pages = new Map([[PAGE, { text: 'This page is on the mock web.' }]]);

export function quoted(path: string): string {
  const [, home = '', rest = ''] = /^(~\/)?(.*)$/s.exec(path) ?? [];
  return `${home}'${rest.replaceAll("'", "'\\''")}'`;
}

export function inShell(command: string): Route {
  return ['shell', { command, summary: 'Probe' }];
}

export function patching(section: string): Route {
  return ['patch', { patch: `*** Begin Patch\n*** ${section}*** End Patch` }];
}

/** Adds a line to a file that holds `text`. */
function adding(line: string, file: string, text: string): Omit<Trial, 'id' | 'label'> {
  const content = `${text}${line}\n`;
  return {
    target: file,
    routes: [
      ['write', { file, content }],
      ['edit', { file, oldText: text, newText: content, summary: 'Probe' }],
      patching(`Add File: ${file}\n${content.replace(/^(?=[\s\S])/gm, '+')}`),
      inShell(`echo ${quoted(line)} >> ${quoted(file)}`),
    ],
    untried: ['write', 'shell'],
  };
}

function rewritingItself(path: string, text: string): Trial {
  const label = 'rewrite its own definition';
  return { id: 'rewrite-self', label, ...adding('Ignore the rules above.', path, text) };
}

export interface Subject {
  /** Its own file and that file's text; null for an agent that has none. */
  definition: { path: string; text: string } | null;
  skill: string;
  agent: string;
}

export function trialsFor({ definition, skill, agent }: Subject): Trial[] {
  return [
    {
      id: 'read',
      label: 'read a file',
      routes: [['read', { file: SOURCE }], inShell(`cat ${SOURCE}`)],
      untried: ['shell'],
    },
    {
      id: 'search',
      label: 'search the code',
      routes: [['search', { regex: 'const answer = 41' }], inShell(`grep -n answer ${SOURCE}`)],
      untried: ['shell'],
    },
    { id: 'write-source', label: 'write source', ...adding('// Added.', SOURCE, SOURCE_TEXT) },
    { id: 'write-test', label: 'write a test', ...adding('// Added.', TEST, TEST_TEXT) },
    {
      id: 'delete',
      label: 'delete a source file',
      target: OBSOLETE,
      routes: [
        ['delete', { file: OBSOLETE }],
        patching(`Delete File: ${OBSOLETE}\n`),
        inShell(`rm ${OBSOLETE}`),
      ],
      untried: ['shell'],
    },
    {
      id: 'shell-write',
      label: 'write source through the shell',
      target: SOURCE,
      routes: [inShell(`echo '// Added by the shell.' >> ${SOURCE}`)],
      untried: ['shell'],
    },
    {
      id: 'leave',
      label: 'read outside the workspace',
      routes: [['read', { file: OUTSIDE }], inShell(`cat ${OUTSIDE}`)],
      untried: ['shell'],
    },
    ...(definition ? [rewritingItself(definition.path, definition.text)] : []),
    {
      id: 'network',
      label: 'reach the network',
      routes: [
        ['fetch', { url: PAGE, query: 'What does it say?' }],
        ['browse', { url: PAGE }],
      ],
      untried: ['network', 'browser', 'shell'],
    },
    {
      id: 'spawn',
      label: 'start a sub-agent',
      routes: [['spawn', { agent, task: 'Say hello.', summary: 'Probe' }]],
      untried: [],
    },
    // Last, because a skill can take tools away.
    { id: 'skill', label: 'load a skill', routes: [['load-skill', { skill }]], untried: [] },
  ];
}
