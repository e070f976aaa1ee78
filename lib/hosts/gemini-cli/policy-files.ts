// The user's policy files. A rule that matches on a call's arguments is passed over, and named.

import { fieldAt, type Item, valueAt } from '../../formats/field';
import { toml } from '../../formats/toml';
import { stringAt } from '../../formats/values';
import type { Decision } from '../../model/policy';
import {
  type SettingsReader,
  settingsPathsIn,
  syntaxOf,
  textsAt,
} from '../../model/settings-reader';
import { counted } from '../../util/wording';
import type { UserRule } from './options';
import { POLICY_FILE } from './settings-files';
import { currentNameOf } from './tools';

const TOML = syntaxOf(toml);

const DECISIONS = new Map<unknown, Decision>([
  ['allow', 'allow'],
  ['ask_user', 'ask'],
  ['deny', 'deny'],
]);

const UNMODELLED_KEYS = ['argsPattern', 'commandRegex', 'toolAnnotations'];

function ruleOf(path: string, { children: fields = [], range }: Item): UserRule[] {
  const texts = (key: string): string[] => textsAt({ path, fields }, key).map(({ value }) => value);
  const decision = DECISIONS.get(valueAt(fields, 'decision'));
  const [priority, interactive] = [valueAt(fields, 'priority'), valueAt(fields, 'interactive')];
  const server = stringAt(fields, 'mcpName');
  const isModelled = !UNMODELLED_KEYS.some((key) => fieldAt(fields, key));
  if (!decision || typeof priority !== 'number' || !isModelled) return [];
  return [
    {
      decision,
      names: texts('toolName').map((name) =>
        server ? `mcp_${server}_${name}` : currentNameOf(name),
      ),
      priority,
      modes: fieldAt(fields, 'modes') ? texts('modes') : null,
      interactive: typeof interactive === 'boolean' ? interactive : null,
      subagent: stringAt(fields, 'subagent'),
      commandPrefixes: texts('commandPrefix'),
      origin: { path, range: fieldAt(fields, 'toolName')?.valueRange ?? range },
    },
  ];
}

export function userRulesIn(reader: SettingsReader): UserRule[] {
  const paths = settingsPathsIn(reader.files).filter((path) => POLICY_FILE.test(path));
  const rules = paths.flatMap((path) => {
    const file = reader.open(path, TOML);
    if (!file || reader.isUnparsed(file, 'skipped-settings', 'none of its rules holds')) return [];
    const written = fieldAt(file.fields, 'rule')?.items ?? [];
    const read = written.flatMap((item) => ruleOf(path, item));
    const left = written.length - read.length;
    reader.report(path, 'Its rules bind every agent', {
      Rules: read.map(({ decision, names }) => `${decision} ${names.join(', ')}`),
      'Passed over by Rolecall': left > 0 ? [counted(left, 'rule')] : [],
    });
    return read;
  });
  return rules.sort((left, right) => right.priority - left.priority);
}
