// Carries a skill's limits over: its tools, who may start it, and commands in its body.
import { toolsOfEntry } from '../check/inspect/tool-names';
import { valueAt } from '../formats/field';
import { list } from '../formats/frontmatter/write';
import { namesAt } from '../formats/values';
import { changesFiles, type Tool } from '../model/tool';
import { powerOfTool } from '../resolve/powers';
import { Unconvertible } from './conversion';
import type { Draft } from './draft';
import { counterpartsOf } from './tools';

/** The tools that the skill may use while it is followed, and the keys that say so. */
function limitOf(draft: Draft): { permitted: Tool[]; keys: string[] } {
  const { from, source, fromLocation } = draft.job;
  const deniedKeys = draft.sourceKeys('denied-tools');
  const denied = deniedKeys
    .flatMap((key) => namesAt(source.fields, key) ?? [])
    .flatMap((piece) => from.toolSyntax?.split(piece) ?? piece)
    .flatMap((entry) => toolsOfEntry(from, entry) ?? []);
  const modeKeys = from.fields.skill
    .filter(({ key, readOnlyWhen }) => readOnlyWhen && valueAt(source.fields, key) === readOnlyWhen)
    .map(({ key }) => key);
  const listed = fromLocation.toolListIsAdvice ? null : source.tools;
  const permitted = from.tools.filter(
    (tool) =>
      (listed?.includes(tool.name) ?? true) &&
      !denied.includes(tool.name) &&
      !(modeKeys.length > 0 && changesFiles(tool)),
  );
  return {
    permitted,
    keys: [...(listed ? draft.sourceKeys('tools') : []), ...deniedKeys, ...modeKeys],
  };
}

export function convertSkillTools(draft: Draft): void {
  const { from, to, toLocation } = draft.job;
  const { permitted, keys } = limitOf(draft);
  if (permitted.length === from.tools.length) return;
  const names = counterpartsOf(permitted, to);
  const allowKey =
    toLocation.toolListIsAdvice || names.length === 0 ? undefined : draft.targetSpec('tools')?.key;
  const denyKey = draft.targetSpec('denied-tools')?.key;
  const others = to.tools.filter(
    (tool) => powerOfTool(tool) !== null && !names.includes(tool.name),
  );
  const key = allowKey ?? denyKey;
  if (key) {
    const value = list(allowKey ? names : others.map(({ name }) => name), to.listStyle);
    draft.lines.set(key, value);
    for (const sourceKey of keys)
      draft.report(sourceKey, 'translated', `Becomes \`${key}: ${value}\`.`);
    if (!allowKey)
      draft.gains.push(
        'A deny list stands in for its limit, so it can use any tool that is not named there.',
      );
    return;
  }
  const powers = new Set(permitted.map(powerOfTool));
  if (!powers.has('write') || !powers.has('shell')) {
    throw new Unconvertible(
      `${to.name} cannot limit this skill's tools, so it would gain the power to write or to run commands.`,
    );
  }
  for (const sourceKey of keys)
    draft.report(sourceKey, 'dropped', `${to.name} cannot limit a skill's tools.`);
  draft.gains.push(`On ${to.name} it can use every tool.`);
}

export function convertSwitches(draft: Draft): void {
  const { to, source } = draft.job;
  const [manualKey] = draft.sourceKeys('manual-only');
  const [invocableKey] = draft.sourceKeys('user-invocable');
  const manual = draft.targetSpec('manual-only')?.key;
  const invocable = draft.targetSpec('user-invocable')?.key;
  const hidesFromModel = source.hiddenFromModel && !source.dormancy;
  const hidesFromUser = source.hiddenFromUser && !source.dormancy;

  function carry(sourceKey: string | undefined, key: string, value: string): void {
    draft.lines.set(key, value);
    if (sourceKey === key) draft.report(key, 'kept');
    else draft.report(sourceKey ?? key, 'translated', `Becomes \`${key}: ${value}\`.`);
  }

  for (const key of [manualKey, invocableKey]) {
    if (key) draft.report(key, 'dropped', 'It asks for what holds without it.');
  }
  if (hidesFromModel && manual) {
    carry(manualKey, manual, 'true');
  } else if (hidesFromModel) {
    draft.gains.push(`On ${to.name} the model can start it on its own.`);
    if (manualKey) draft.report(manualKey, 'dropped', `${to.name} has no such switch.`);
  }
  const hidesTooMuch =
    invocable &&
    !hidesFromModel &&
    draft.assessments([invocable, 'false']).some(({ declaration }) => declaration.hiddenFromModel);
  if (hidesFromUser && invocable && !hidesTooMuch) {
    carry(invocableKey, invocable, 'false');
  } else if (hidesFromUser) {
    draft.gains.push(`On ${to.name} it appears in the \`/\` menu.`);
    if (invocableKey)
      draft.report(invocableKey, 'dropped', `${to.name} cannot hide it from you alone.`);
  }
}

export function checkInlineCommands({ job: { from, to, source }, losses }: Draft): void {
  const [ran, runs] = [from, to].map(
    ({ skillSyntax }) => skillSyntax !== undefined && source.body.search(skillSyntax.command) >= 0,
  );
  if (ran === runs) return;
  if (runs) {
    throw new Unconvertible(
      `Its body has a code span after an exclamation mark, which is text on ${from.name} and would run as a command on ${to.name}.`,
    );
  }
  losses.push(`The commands in its body are only text on ${to.name}.`);
}
