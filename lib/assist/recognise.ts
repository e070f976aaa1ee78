import type { Format } from '../formats/format';
import { frontmatter } from '../formats/frontmatter';
import { toml } from '../formats/toml';
import { HOSTS } from '../hosts/registry';
import { KIND_LABELS, type Kind } from '../model/declaration';
import { specFor } from '../model/field-spec';
import type { Host } from '../model/host';
import { formatOf } from '../model/host';
import { pathIn } from '../model/location';
import { defaultFolders } from '../resolve/known-folders';
import { homeFor } from '../resolve/near-miss';
import { slugOf } from '../util/slug';
import { listInWords } from '../util/wording';
import { textFile } from '../workspace/files';
import { agentLeaning } from './kind-hints';
import { knownValues, listsTools } from './values';
import { opensAsToml } from './whole-definition';

export interface Choice {
  hostId: string;
  kind: Kind;
}

export interface Recognition extends Choice {
  path: string;
  /** Text in backticks is code. */
  reason: string;
}

interface Candidate {
  host: Host;
  kind: Kind;
  /** The keys and values of the text that this host understands in this kind. */
  clues: string[];
  score: number;
}

/** Of the hosts that fit equally well, the one that reads most fields is likeliest to lose nothing. */
const RICHEST_FIRST = HOSTS.toSorted(
  (left, right) => right.fields.agent.length - left.fields.agent.length,
);
const MOST_CLUES_NAMED = 4;

const FIRST_KEY = /^[ \t\uFEFF]*[\w-]+[ \t]*:/m;

/** What a pasted text says, by key. */
interface Pasted {
  format: Format;
  values: Map<string, string>;
  /** The keys that hold a map, which no list of tools is. */
  maps: Set<string>;
}

/** Reads from the first key on, since a bad or missing fence may be why the text was pasted. */
function readPasted(text: string): Pasted {
  const format = opensAsToml(text) ? toml : frontmatter;
  const fields =
    format === toml
      ? text.replace(/^```.*/gm, '')
      : `---\n${text.slice(Math.max(text.search(FIRST_KEY), 0)).trimStart()}`;
  const { entries } = format.parse(textFile(fields));
  const values = entries.flatMap(({ key, source, children = [] }): [string, string][] => [
    [key, source.text.replace(/^["']|["']$/g, '')],
    ...children.map((child): [string, string] => [`${key}.${child.key}`, String(child.value)]),
  ]);
  const maps = entries.filter(({ children }) => children);
  return {
    format,
    values: new Map(values),
    maps: new Set(maps.map(({ key }) => key)),
  };
}

function pathFor(host: Host, kind: Kind, slug: string): string {
  const home = homeFor(defaultFolders(host), kind, '');
  return home ? pathIn(home, slug) : `${slug}.md`;
}

/** A host that takes any text for a model says nothing by taking this one. */
function knowsModel({ models }: Host, value: string): boolean {
  return models.faultOf(value) === null && models.faultOf('unheard-of') !== null;
}

function candidateOf(
  host: Host,
  kind: Kind,
  { format, values, maps }: Pasted,
  leaning: number,
): Candidate {
  const clues: string[] = [];
  if (formatOf(host, pathFor(host, kind, 'a')) !== format)
    return { host, kind, clues, score: Number.NEGATIVE_INFINITY };
  let score = kind === 'agent' ? leaning : 0;
  for (const [key, value] of values) {
    const exact = specFor(host.fields[kind], key);
    // A list of tools under the wrong key is the commonest fault, and still names its host's tools.
    const spec = exact ?? (/tool/i.test(key) ? host.fields[kind].find(listsTools) : undefined);
    if (!spec || (maps.has(key) && listsTools(spec))) continue;
    const words = new Set(value.match(/[\w.:/-]+/g));
    const folded = new Set([...words].map((word) => word.toLowerCase()));
    const near = knownValues(host, spec).filter(({ text }) => folded.has(text.toLowerCase()));
    const known = near.filter(({ text }) => words.has(text));
    clues.push(...(exact ? [key] : []), ...known.map(({ text }) => text));
    if (exact) score += 1;
    // A name in the wrong case counts for three quarters of a right one.
    const fit = 1.5 * near.length + 0.5 * known.length;
    if (near.length > 0) score += listsTools(spec) ? fit / words.size : 0.5;
    if (spec.role === 'model' && knowsModel(host, value)) score += 0.5;
  }
  return { host, kind, clues, score };
}

function bestOf(candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((leader, next) => (next.score > leader.score ? next : leader));
}

function reasonFor(best: Candidate, all: readonly Candidate[]): string {
  const what = `${KIND_LABELS[best.kind]} for ${best.host.name}`;
  const rarity = (clue: string): number => all.filter(({ clues }) => clues.includes(clue)).length;
  const telling = [...new Set(best.clues)].filter((clue) => rarity(clue) < HOSTS.length);
  if (telling.length === 0) return `Nothing in it points to one host, so it is taken as a ${what}.`;
  const named = telling
    .sort((left, right) => rarity(left) - rarity(right))
    .slice(0, MOST_CLUES_NAMED);
  return `It looks like a ${what}, going by ${listInWords(named.map((clue) => `\`${clue}\``))}.`;
}

/** The kind, host and path that a bare definition was most likely written for. `current` wins a tie. */
export function recognise(current: Host, text: string, choice: Partial<Choice> = {}): Recognition {
  const pasted = readPasted(text);
  const { values } = pasted;
  const name =
    values
      .get('name')
      ?.split(/\s#|\r?\n/, 1)[0]
      ?.slice(0, 64) ?? '';
  const leaning = agentLeaning({ name, description: values.get('description') ?? '', text });
  const hosts = [current, ...RICHEST_FIRST.filter((host) => host !== current)];
  const kinds = Object.keys(KIND_LABELS) as Kind[];
  const all = hosts.flatMap((host) =>
    kinds.map((kind) => candidateOf(host, kind, pasted, leaning)),
  );
  const kind = choice.kind ?? bestOf(all).kind;
  const allowed = all.filter(
    (candidate) => candidate.host.id === (choice.hostId ?? candidate.host.id),
  );
  const best = bestOf(allowed.filter((candidate) => candidate.kind === kind));

  const { host } = best;
  const isChosen = choice.hostId !== undefined || choice.kind !== undefined;
  return {
    hostId: host.id,
    kind,
    path: pathFor(host, kind, slugOf(name)),
    reason: isChosen
      ? `It is taken as a ${KIND_LABELS[kind]} for ${host.name}.`
      : reasonFor(best, all),
  };
}
