import { fieldAt, type Item, itemOfField } from '../../formats/field';
import { json } from '../../formats/json';
import { existsFor, type Situation } from '../../resolve/situation';
import { closestName } from '../../util/similar';
import { code } from '../../util/wording';
import { CONFIG_FILE, pathKeyOf } from '../../workspace/config-file';
import { visibleByPath } from '../../workspace/links';
import { isInHome } from '../../workspace/paths';
import { pathTestFor, readConfig } from '../config';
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

function* unknownPaths(paths: readonly Item[], situation: Situation): Iterable<Report<Facts>> {
  if (paths.length === 0) return;
  const known = [...visibleByPath(situation.files).keys()];
  for (const { value, range } of paths) {
    const path = String(value);
    // Each member of a team has another home folder.
    const isThere =
      isInHome(path) || existsFor(situation, pathKeyOf(path)) || known.some(pathTestFor(path));
    if (!isThere) yield { range, facts: { path } };
  }
}

export const idleSwitch: Rule<Facts> = {
  id: 'idle-switch',
  title: 'An entry of `rolecall.json` that does nothing',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'An entry does nothing when its rule id is misspelt, or when its path matches no file, as ' +
    'after a move.',
  example: () => ({
    bad: { [CONFIG_FILE]: '{ "off": ["unknwon-key"] }\n' },
    good: { [CONFIG_FILE]: '{ "off": ["unknown-key"] }\n' },
  }),

  *checkWorkspace({ situation }, ruleIds) {
    const { files } = situation;
    const file = files.get(CONFIG_FILE);
    if (file?.type !== 'text' || !readConfig(files)) return;
    const top = json.parse(file).entries;
    const entries = (fieldAt(top, 'files')?.items ?? []).map(({ children = [] }) => children);
    const ids = [top, ...entries].flatMap((fields) => [
      ...(fieldAt(fields, 'off')?.items ?? []),
      ...(fieldAt(fields, 'severity')?.children ?? []).map(({ key, keyRange }) => ({
        value: key,
        range: keyRange,
      })),
    ]);
    const paths = entries.flatMap((fields) => fieldAt(fields, 'path') ?? []).map(itemOfField);
    for (const report of [...unknownRules(ids, ruleIds), ...unknownPaths(paths, situation)]) {
      yield { ...report, path: CONFIG_FILE };
    }
  },

  word(facts) {
    if ('path' in facts) {
      return {
        message: `${code(facts.path)} matches no file that is checked, so this entry does nothing.`,
        remedy: "Write a file, a folder or a glob, from the project's root.",
      };
    }
    return {
      message: `There is no rule ${code(facts.id)}, so this entry does nothing.`,
      remedy: facts.closest
        ? `Write \`${facts.closest}\`.`
        : 'Write the id that the finding shows.',
    };
  },
};
