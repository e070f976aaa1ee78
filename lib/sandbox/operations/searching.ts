import picomatch from 'picomatch/posix';
import { denialOf } from '../../model/policy';
import type { ActionInputs } from '../../model/runtime/action';
import { pathFrom } from '../../model/runtime/places';
import { baseName } from '../../workspace/paths';
import type { Agent } from '../agent';
import { FOLDER } from '../disk/mock-disk';
import { failure } from '../halt';
import { SANDBOX_LIMITS } from '../limits';
import { linesOf, matchingLines } from '../matcher';
import { diskOf, pathLimits } from './path-limits';

const NO_MATCH = 'No matches.';

/** Without these, a pattern cannot backtrack. */
const BRANCHES = /[*+?{|]/;

function compiled(pattern: string, compile: () => RegExp): RegExp {
  const most = SANDBOX_LIMITS.patternCharacters;
  if (pattern.length > most) throw failure(`The pattern is longer than ${most} characters.`);
  try {
    return compile();
  } catch {
    throw failure(`\`${pattern}\` is not a valid pattern.`);
  }
}

async function matches(agent: Agent, pattern: RegExp, texts: string[]): Promise<number[][]> {
  if (!BRANCHES.test(pattern.source)) return matchingLines({ pattern, texts });
  const found = await agent.matcher({ pattern, texts }, SANDBOX_LIMITS.patternMs);
  if (found) return found;
  throw failure(`The pattern was cut off after ${SANDBOX_LIMITS.patternMs / 1000} seconds.`);
}

function filesBelow(agent: Agent, written: string | undefined): { root: string; files: string[] } {
  const root = agent.disk.realPath(pathLimits(agent, written));
  diskOf(agent).entryAt(root);
  const isReadable = (path: string): boolean =>
    agent.disk.at(path) !== FOLDER && !denialOf(agent.grant.policy, { effect: 'read', path });
  return { root, files: agent.disk.walk(root).filter(isReadable) };
}

/** Keeps the files of which `nameOf` matches the glob. */
async function keptByGlob(
  agent: Agent,
  files: readonly string[],
  nameOf: (path: string) => string,
  glob: string,
  dot: boolean,
): Promise<string[]> {
  const pattern = compiled(glob, () => picomatch.makeRe(glob, { dot }));
  const found = await matches(agent, pattern, files.map(nameOf));
  return files.filter((_, index) => found[index]?.length);
}

/** The part of a path that a glob is matched against. */
function namer(agent: Agent, glob: string, root: string): (path: string) => string {
  if (!glob.startsWith('/'))
    return (path) => path.slice(root.length).replace(/^\//, '') || baseName(path);
  return (path) => (agent.runtime.pathLimits.isHosted ? path.slice(agent.disk.cwd.length) : path);
}

export async function hasTouched(agent: Agent, globs: readonly string[]): Promise<boolean> {
  for (const pattern of globs) {
    const kept = await keptByGlob(agent, [...agent.touched], (path) => path, pattern, true);
    if (kept.length > 0) return true;
  }
  return false;
}

export async function glob(input: ActionInputs['glob'], agent: Agent): Promise<string> {
  const { pattern, path, showsHidden } = input;
  if (/^(\.\.|~)?\//.test(pattern)) pathLimits(agent, picomatch.scan(pattern).base);
  const { root, files } = filesBelow(agent, path);
  const kept = await keptByGlob(agent, files, namer(agent, pattern, root), pattern, showsHidden);
  return kept.map((file) => pathFrom(agent.disk.cwd, file)).join('\n') || NO_MATCH;
}

export async function search(input: ActionInputs['search'], agent: Agent): Promise<string> {
  const { pattern, glob: filter, shows = 'lines', most } = input;
  const source = pattern.replace(/^\(\?i\)/, '');
  const flags = input.ignoresCase || source !== pattern ? 'i' : '';
  const regex = compiled(
    pattern,
    () => new RegExp(source, source.includes('\\p{') ? `${flags}u` : flags),
  );
  const { root, files } = filesBelow(agent, input.path);
  const nameOf = filter?.includes('/') ? namer(agent, filter, root) : baseName;
  const paths = filter ? await keptByGlob(agent, files, nameOf, filter, true) : files;
  const texts = paths.map((path) => {
    const entry = agent.disk.at(path);
    return entry?.type === 'text' ? entry.text : '';
  });

  const found = await matches(agent, regex, texts);
  const rows = paths.flatMap((path, index) => {
    const hits = found[index] ?? [];
    if (hits.length === 0) return [];
    const name = pathFrom(agent.disk.cwd, path);
    if (shows !== 'lines') return shows === 'files' ? name : `${name}:${hits.length}`;
    const lines = linesOf(texts[index] ?? '');
    return hits.map((hit) => `${name}:${hit + 1}:${lines[hit]}`);
  });
  return rows.slice(0, most).join('\n') || NO_MATCH;
}
