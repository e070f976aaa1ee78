import { type Field, fieldAt, type Item } from '../../formats/field';
import { json } from '../../formats/json';
import { closestName } from '../../util/similar';
import { code } from '../../util/wording';
import { CONFIG_FILE } from '../../workspace/config-file';
import type { DiskFiles } from '../../workspace/files';
import { visibleFiles } from '../../workspace/links';
import { isInHome } from '../../workspace/paths';
import { pathKeyOf, readConfig } from '../config';
import type { Report, Rule } from '../rule';

type Facts = { path: string } | { id: string; closest: string | null };

function* unknownRules(
  items: readonly Item[],
  ruleIds: readonly string[],
): Iterable<Report<Facts>> {
  for (const { value, range } of items) {
    const id = String(value);
    if (ruleIds.includes(id)) continue;
    const closest = closestName(id, ruleIds);
    yield {
      range,
      facts: { id, closest },
    };
  }
}

function* unknownPaths(paths: readonly Field[], files: DiskFiles): Iterable<Report<Facts>> {
  if (paths.length === 0) return;
  const known = new Set(visibleFiles(files).map(({ path }) => pathKeyOf(path)));
  for (const { value, valueRange } of paths) {
    const path = pathKeyOf(String(value));
    // Each member of a team has another home folder.
    if (known.has(path) || isInHome(path)) continue;
    yield {
      range: valueRange,
      facts: { path: String(value) },
    };
  }
}

export const idleSwitch: Rule<Facts> = {
  id: 'idle-switch',
  title: 'An entry of `rolecall.json` that turns nothing off',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'An entry does nothing when its rule id is misspelt, or when its path names a folder, a ' +
    'pattern, or a file that has since moved.',
  example: () => ({
    bad: { [CONFIG_FILE]: '{ "off": ["unknwon-key"] }\n' },
    good: { [CONFIG_FILE]: '{ "off": ["unknown-key"] }\n' },
  }),

  *checkWorkspace({ situation: { files } }, ruleIds) {
    const file = files.get(CONFIG_FILE);
    if (file?.type !== 'text' || !readConfig(files)) return;
    const top = json.parse(file).entries;
    const entries = (fieldAt(top, 'files')?.items ?? []).map(({ children = [] }) => children);
    const ids = [top, ...entries].flatMap((fields) => fieldAt(fields, 'off')?.items ?? []);
    const paths = entries.flatMap((fields) => fieldAt(fields, 'path') ?? []);
    for (const report of [...unknownRules(ids, ruleIds), ...unknownPaths(paths, files)]) {
      yield { ...report, path: CONFIG_FILE };
    }
  },

  word(facts) {
    if ('path' in facts) {
      return {
        message: `${code(facts.path)} is not a file that is checked, so this turns nothing off.`,
        remedy: "Write one file's path, from the project's root.",
      };
    }
    return {
      message: `There is no rule ${code(facts.id)}, so this turns nothing off.`,
      remedy: facts.closest
        ? `Write \`${facts.closest}\`.`
        : 'Write the id that the finding shows.',
    };
  },
};
