import { type Entry, extentOf } from '../../formats/frontmatter/entries';
import { readOnlyEntry } from '../../model/read-only';
import { changesFiles } from '../../model/tool';
import { holds } from '../../resolve/powers';
import { skeletonOf } from '../../util/similar';
import { code, codeList } from '../../util/wording';
import { entryWithRole, type MeaningContext, refusalOver } from '../inspect/context';
import { intendedRole } from '../inspect/known-keys';
import { equivalentOn, listedTools, toolsNamed } from '../inspect/tool-names';
import type { Report, Rule } from '../rule';
import { intendedBoolean } from './ambiguous-boolean';

type Loss = { loss: 'manual-only' | 'hidden' | 'read-only' } | { loss: 'denial'; kept: string[] };

type Facts = { key: string } & (Loss | { loss: 'mode'; inPlugin: boolean });

function lossOnSkill({ key, value }: Entry, { intended }: MeaningContext): Loss | null {
  const role = intendedRole(key, 'skill');
  const isOffered = intended[0].declaration.hiddenFromModel === null;
  if (role === 'manual-only' && intendedBoolean(value) === true && isOffered)
    return { loss: 'manual-only' };
  return role === 'user-invocable' && intendedBoolean(value) === false ? { loss: 'hidden' } : null;
}

function lossOnAgent(
  entry: Entry,
  { host, text, intended: [{ access }] }: MeaningContext,
): Loss | null {
  const { key, value } = entry;
  const role = intendedRole(key, 'agent');
  if (role === 'denied-tools') {
    const kept = listedTools(host, text, entry)
      .flatMap(({ name }) => equivalentOn(host, name) ?? [])
      .filter((name) => access?.grant.tools.includes(name));
    return kept.length > 0 ? { loss: 'denial', kept } : null;
  }
  if (role === 'tools' && holds(access?.powers, 'write')) {
    const listed = listedTools(host, text, entry).flatMap(
      ({ name }) => equivalentOn(host, name) ?? [],
    );
    const effects = toolsNamed(host, listed)
      .filter(changesFiles)
      .map(({ effect }) => effect);
    if (listed.length > 0 && effects.length === 0) return { loss: 'read-only' };
    const kept = toolsNamed(host, access?.grant.tools ?? [])
      .filter((tool) => changesFiles(tool) && !effects.includes(tool.effect))
      .map(({ name }) => name);
    if (listed.length > 0 && kept.length > 0) return { loss: 'denial', kept };
  }
  const isSwitchedOn =
    (role === 'tests-only' || skeletonOf(key) === 'readonly') && intendedBoolean(value);
  const isReadOnlyChoice =
    (role === 'permission-mode' || role === 'base' || /^(mode|type|capabilities)$/.test(key)) &&
    (value === 'plan' || value === 'read-only');
  const writes = (isSwitchedOn || isReadOnlyChoice) && holds(access?.powers, 'write');
  return writes ? { loss: 'read-only' } : null;
}

function* weakMode(file: MeaningContext): Iterable<Report<Facts>> {
  const entry = entryWithRole(file, 'permission-mode');
  if (entry?.value !== 'plan' || !holds(file.intended[0].access?.powers, 'write')) return;
  const inPlugin = file.source.location.scope === 'plugin';
  yield {
    range: extentOf(entry),
    severity: inPlugin ? 'error' : 'warning',
    facts: { loss: 'mode', key: entry.key, inPlugin },
  };
}

export const unenforcedRestriction: Rule<Facts> = {
  id: 'unenforced-restriction',
  title: 'A restriction that this host does not enforce',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'A key that restricts a definition on one host can mean nothing on the next: a deny list, ' +
    'a manual-only switch, a limit to test files. A permission mode refuses nothing, and can give way to the ' +
    "parent's.",
  example(sample) {
    const mode = sample.key('agent', 'permission-mode');
    return sample.restricted(mode ? `${mode}: plan` : 'readonly: true');
  },

  *checkMeaning(file) {
    for (const entry of file.unknown) {
      const role = intendedRole(entry.key, file.kind);
      // Beside the host's own key, another host's spelling of it is only a courtesy.
      if (role && entryWithRole(file, role)) continue;
      if (refusalOver(file, entry.key)) continue;
      const loss = file.kind === 'skill' ? lossOnSkill(entry, file) : lossOnAgent(entry, file);
      if (!loss) continue;
      const severity = loss.loss === 'hidden' ? 'warning' : 'error';
      yield { range: extentOf(entry), severity, facts: { ...loss, key: entry.key } };
    }
    yield* weakMode(file);
  },

  word(facts, host) {
    const key = code(facts.key);
    const unread = `${host.name} does not read ${key}, so`;
    const [ownKey] = readOnlyEntry(host) ?? [];
    const restrict = ownKey
      ? `Restrict it with \`${ownKey}\` instead.`
      : 'Restrict the whole session instead.';
    switch (facts.loss) {
      case 'manual-only':
        return {
          message: `${unread} the model can start the skill on its own.`,
          remedy: 'Keep the skill off this host, or make its first step ask for confirmation.',
        };
      case 'hidden':
        return {
          message: `${unread} the skill stays in the \`/\` menu.`,
          remedy: 'Remove the key.',
        };
      case 'denial':
        return {
          message: `${unread} the sub-agent keeps ${codeList(facts.kept)}.`,
          remedy: restrict,
        };
      case 'read-only':
        return { message: `${unread} the sub-agent can write any file.`, remedy: restrict };
      case 'mode': {
        const effect = facts.inPlugin
          ? `${host.name} ignores ${key} in a plugin`
          : `\`plan\` mode only asks before a write, and not at all when ${host.widestCall?.when}`;
        return {
          message: `${effect}. The sub-agent has tools that write.`,
          remedy: 'Leave those tools out of its list.',
        };
      }
    }
  },
};
