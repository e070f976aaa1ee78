// Carries a skill's limits over: its tools, who may start it, and commands in its body.

import { toolsOfEntry } from '../check/inspect/tool-names';
import { valueAt } from '../formats/field';
import type { PrintedField } from '../formats/format';
import { namesAt } from '../formats/values';
import type { Declaration } from '../model/declaration';
import type { Host } from '../model/host';
import type { FolderLocation } from '../model/location';
import { changesFiles, namesOf, type Tool } from '../model/tool';
import { powerOfTool } from '../resolve/powers';
import { WouldGain } from './conversion';
import { type Draft, describeField, keysWithRole } from './draft';
import { counterpartsOf } from './tools';

/** The tools that a skill may use while it is followed, and the keys that say so. */
export function skillLimitOf(
  host: Host,
  skill: Declaration,
  location: FolderLocation,
): { permitted: Tool[]; keys: string[] } {
  const { fields } = skill;
  const deniedKeys = keysWithRole(host, 'skill', fields, ['denied-tools']);
  const denied = deniedKeys
    .flatMap((key) => namesAt(fields, key) ?? [])
    .flatMap((piece) => host.toolSyntax?.split(piece) ?? piece)
    .flatMap((entry) => toolsOfEntry(host, entry) ?? []);
  const modeKeys = host.fields.skill
    .filter(({ key, readOnlyWhen }) => readOnlyWhen && valueAt(fields, key) === readOnlyWhen)
    .map(({ key }) => key);
  const listed = location.toolListIsAdvice ? null : skill.tools;
  const permitted = host.tools.filter(
    (tool) =>
      (listed?.includes(tool.name) ?? true) &&
      !denied.includes(tool.name) &&
      !(modeKeys.length > 0 && changesFiles(tool)),
  );
  const listKeys = listed ? keysWithRole(host, 'skill', fields, ['tools']) : [];
  return { permitted, keys: [...listKeys, ...deniedKeys, ...modeKeys] };
}

export function convertSkillTools(draft: Draft): void {
  const { from, to, source, fromLocation, toLocation } = draft.job;
  const { permitted, keys } = skillLimitOf(from, source, fromLocation);
  if (permitted.length === from.tools.length) return;
  const names = counterpartsOf(permitted, to);
  const allowKey =
    toLocation.toolListIsAdvice || names.length === 0 ? undefined : draft.targetSpec('tools')?.key;
  const others = to.tools.filter(
    (tool) => powerOfTool(tool) !== null && !names.includes(tool.name),
  );
  const key = allowKey ?? draft.targetSpec('denied-tools')?.key;
  if (key) {
    const field: PrintedField = [key, draft.print(allowKey ? names : namesOf(others))];
    draft.fields.set(...field);
    for (const sourceKey of keys)
      draft.report(sourceKey, 'translated', `Becomes ${describeField(field)}.`);
    return;
  }
  const powers = new Set(permitted.map(powerOfTool));
  if (!powers.has('write') || !powers.has('shell')) {
    const why = `${to.name} cannot limit this skill's tools, so it would gain the power to write or to run commands.`;
    draft.gainOrRefuse(new WouldGain(why));
  }
  for (const sourceKey of keys)
    draft.report(sourceKey, 'dropped', `${to.name} cannot limit a skill's tools.`);
}

/** Where a file beside the skill keeps it from the model, writes that one. False if it cannot. */
function keepFromModelBeside(draft: Draft, sourceKey: string | undefined): boolean {
  const { to, supportingPaths } = draft.job;
  const file = to.settingsFiles.find(({ manualOnlyAt }) => manualOnlyAt);
  if (!file?.manualOnlyAt || draft.kind !== 'skill' || supportingPaths.includes(file.manualOnlyAt))
    return false;
  draft.sideFiles.set(file.manualOnlyAt, file.template);
  draft.report(
    sourceKey ?? file.manualOnlyAt,
    'translated',
    `Becomes the file \`${file.manualOnlyAt}\`.`,
  );
  return true;
}

/** Who may start it. A sub-agent has these switches on some hosts too. */
export function convertSwitches(draft: Draft): void {
  const { to, source } = draft.job;
  const [manualKey] = draft.sourceKeys('manual-only');
  const [invocableKey] = draft.sourceKeys('user-invocable');
  const manual = draft.targetSpec('manual-only')?.key;
  const invocable = draft.targetSpec('user-invocable')?.key;
  const hidesFromModel = source.hiddenFromModel && !source.dormancy && !source.lacksDescription;
  const hidesFromUser =
    source.hiddenFromUser && !source.dormancy && (draft.kind === 'skill' || invocableKey);

  function carry(sourceKey: string | undefined, key: string, value: string): void {
    draft.fields.set(key, value);
    if (sourceKey === key) draft.report(key, 'kept');
    else draft.report(sourceKey ?? key, 'translated', `Becomes \`${key}: ${value}\`.`);
  }

  for (const key of [manualKey, invocableKey]) {
    if (key) draft.report(key, 'translated', 'Left out, since it asks for what holds without it.');
  }
  if (hidesFromModel && manual) {
    carry(manualKey, manual, 'true');
  } else if (hidesFromModel && !keepFromModelBeside(draft, manualKey)) {
    draft.gainOrRefuse(
      new WouldGain(
        `${to.name} cannot keep it from the model, which could then start it on its own.`,
      ),
    );
    draft.gains.push(`On ${to.name} the model can start it on its own.`);
    if (manualKey) draft.report(manualKey, 'dropped', `${to.name} has no such switch.`);
  }
  const hidesTooMuch =
    invocable &&
    !hidesFromModel &&
    draft.assessments([invocable, 'false']).some(({ declaration }) => declaration.hiddenFromModel);
  if (hidesFromUser && invocable && !hidesTooMuch) {
    carry(invocableKey, invocable, 'false');
  } else if (hidesFromUser && draft.kind === 'skill') {
    draft.gains.push(`On ${to.name} it appears in the \`/\` menu.`);
    if (invocableKey)
      draft.report(invocableKey, 'dropped', `${to.name} cannot hide it from you alone.`);
  }
}

export function checkInlineCommands(draft: Draft): void {
  const { from, to, source } = draft.job;
  const commandsOn = ({ skillSyntax }: Host): number =>
    skillSyntax ? [...source.body.matchAll(skillSyntax.command)].length : 0;
  const [ran, runs] = [commandsOn(from), commandsOn(to)];
  if (runs < ran)
    draft.losses.push(
      `${runs > 0 ? 'Some of the' : 'The'} commands in its body are only text on ${to.name}.`,
    );
  if (runs <= ran) return;
  const why = `Its body has a code span after an exclamation mark, which is text on ${from.name} and would run as a command on ${to.name}.`;
  draft.gainOrRefuse(new WouldGain(why));
  draft.gains.push(why);
}
