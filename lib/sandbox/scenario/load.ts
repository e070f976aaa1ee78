import type * as z from 'zod';
import type { Field, Item, Range } from '../../formats/field';
import { parseYaml, type YamlFault } from '../../formats/frontmatter/parse-yaml';
import { bomLength, lineAround, withoutLoneReturns } from '../../formats/lines';
import type { Host } from '../../model/host';
import { requestFor } from '../../resolve/situation';
import { UsageError, withSuggestion } from '../../util/usage-error';
import { formatBytes } from '../../workspace/limits';
import { SANDBOX_LIMITS } from '../limits';
import { KNOWN_KEYS, type Scenario, scenarioSchema } from './schema';

export interface Problem {
  message: string;
  range: Range;
  /** Counted from 1. */
  line: number;
  column: number;
}

export type Loaded = { scenario: Scenario; problems: [] } | { scenario: null; problems: Problem[] };

type Path = readonly PropertyKey[];
type Fault = { message: string; at: Path | Range };
type Node = Pick<Item | Field, 'children'> & { items?: readonly Node[]; range?: Range };

const MOST_PROBLEMS = 10;
const START: Range = { start: 0, end: 0 };

const TYPE_WORDS: Record<string, string> = {
  object: 'a map of keys and values',
  array: 'a list',
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
};

/** The key or item at a path, or else the nearest one above it. */
function rangeAt(root: Item, path: Path): Range {
  let node: Node = root;
  let { range } = root;
  for (const key of path) {
    const field: Field | undefined = node.children?.find((child) => child.key === key);
    const next = typeof key === 'number' ? node.items?.[key] : field;
    if (!next) break;
    range = field?.keyRange ?? (next as Item).range;
    node = next;
  }
  return range;
}

function* repeatedKeys({ children = [], items = [] }: Node): Generator<Fault> {
  const seen = new Set<string>();
  for (const { key, keyRange } of children) {
    if (seen.has(key)) yield { message: `\`${key}\` is given twice. Keep one.`, at: keyRange };
    seen.add(key);
  }
  for (const inner of [...children, ...items]) yield* repeatedKeys(inner);
}

function faultOfIssue(issue: z.core.$ZodIssue): Fault {
  const { path } = issue;
  const keys = path.filter((key) => typeof key === 'string');
  const name = keys.length > 0 ? `\`${keys.at(-1)}\`` : 'A scenario';
  const subject = typeof path.at(-1) === 'number' ? `Each item of ${name}` : name;
  const fault = (message: string, at: Path = path): Fault => ({ message, at });
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key = ''] = issue.keys;
      const known = KNOWN_KEYS.get(keys[0] === 'pages' ? 'pages' : (keys.at(-1) ?? '')) ?? [];
      return fault(withSuggestion(`There is no key "${key}" here.`, key, known), [...path, key]);
    }
    case 'invalid_key':
      return fault(`${name} is not an address that starts with http:// or https://.`);
    case 'invalid_type':
      if (issue.input === undefined) return fault(`${subject} is missing.`);
      return fault(`${subject} must be ${TYPE_WORDS[issue.expected] ?? TYPE_WORDS.object}.`);
    case 'invalid_value':
      return fault(`${subject} must be one of: ${issue.values.join(', ')}.`);
    default:
      return fault(`${subject}: ${issue.message}.`);
  }
}

function waitsForItself({ runs }: Scenario, index: number): boolean {
  let next = runs[index]?.after;
  for (let hops = 0; next !== undefined && hops < runs.length; hops++) {
    if (next === index) return true;
    next = runs[next]?.after;
  }
  return false;
}

function* faultsOfMeaning(scenario: Scenario, host: Host): Generator<Fault> {
  const { runs } = scenario;
  if (runs.reduce((sum, { steps }) => sum + steps.length, 0) > SANDBOX_LIMITS.steps) {
    yield { message: `A scenario holds at most ${SANDBOX_LIMITS.steps} steps.`, at: ['runs'] };
  }
  for (const [index, { request, after }] of runs.entries()) {
    const { slash, main, ...keys } = request;
    try {
      requestFor(host, keys);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      yield { message: error.message, at: ['runs', index, 'request'] };
    }
    if (keys.agent !== undefined && (slash !== undefined || main)) {
      const message = 'A request has one of `agent`, `slash` and `main`.';
      yield { message, at: ['runs', index, 'request'] };
    }
    const at = ['runs', index, 'after'];
    if (after !== undefined && after >= runs.length) {
      yield { message: `There is no run ${after}. Runs are counted from 0.`, at };
    } else if (waitsForItself(scenario, index)) {
      yield { message: 'This run waits for itself. Runs are counted from 0.', at };
    }
  }
}

function refused(text: string, root: Item | null, faults: readonly Fault[]): Loaded {
  const problems = faults.slice(0, MOST_PROBLEMS).map(({ message, at }) => {
    const range = 'start' in at ? at : (root && rangeAt(root, at)) || START;
    const lines = text.slice(bomLength(text), range.start).split('\n');
    return { message, range, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  });
  return { scenario: null, problems };
}

/** The parser's own words hide the two commonest faults of pasted text. */
function causeOf({ offset, detail }: YamlFault, text: string): string {
  const line = lineAround(text, offset).text;
  if (line.startsWith('```')) return 'Delete the code fence around it.';
  if (line.includes('\u00A0')) return 'This line has a no-break space where a plain one is needed.';
  return detail.replace(/\.?$/, '.');
}

/** Never throws. A scenario is for one host, whose keys its requests must use. */
export function loadScenario(source: string, host: Host): Loaded {
  if (source.length > SANDBOX_LIMITS.scenarioCharacters) {
    const message = `A scenario holds at most ${formatBytes(SANDBOX_LIMITS.scenarioCharacters)}.`;
    return refused('', null, [{ message, at: START }]);
  }
  const text = withoutLoneReturns(source);
  const skipped = bomLength(text);
  const { root, fault } = parseYaml(text.slice(skipped), (offset) => offset + skipped);
  if (fault) {
    const message = `This is not valid YAML. ${causeOf(fault, text)}`;
    return refused(text, null, [{ message, at: { start: fault.offset, end: fault.offset } }]);
  }
  if (root.value === null) {
    return refused(text, null, [{ message: 'The scenario is empty. It needs `runs`.', at: START }]);
  }
  const repeats = [...repeatedKeys(root)];
  if (repeats.length > 0) return refused(text, root, repeats);

  const { data, error } = scenarioSchema.safeParse(root.value, { reportInput: true });
  if (error) {
    // A misspelt key explains a missing one, so it comes first.
    const rank = ({ code }: z.core.$ZodIssue): number => (code === 'unrecognized_keys' ? 0 : 1);
    const issues = error.issues.toSorted((left, right) => rank(left) - rank(right));
    return refused(text, root, issues.slice(0, MOST_PROBLEMS).map(faultOfIssue));
  }
  const faults = [...faultsOfMeaning(data, host)];
  return faults.length > 0 ? refused(text, root, faults) : { scenario: data, problems: [] };
}
