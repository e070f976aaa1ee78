// What sub-agents, skills and settings make Claude Code run or approve by itself.

import { fieldAt } from '../../formats/field';
import {
  type Autorun,
  approvalsAt,
  autorunAt,
  FOR_WHOLE_SESSION,
  helpersAt,
  inlineCommandsIn,
  serversAmong,
  type Trigger,
  WITH_AGENT,
  WITH_SKILL,
} from '../../model/autorun';
import type { Placed } from '../../model/definition';
import { textsAt } from '../../model/settings-reader';
import { isInHome } from '../../workspace/paths';
import { listAt } from './header';
import { checkHooks, liveHooksAt } from './hooks';
import { type Options, settingsOf, type Traits } from './options';
import { isIdle } from './permissions/rule-faults';
import type { SettingsLayer } from './settings/read-settings';
import { INLINE_COMMAND } from './skill-syntax';
import { spelledInTools } from './tool-list';

const HELPERS = ['apiKeyHelper', 'statusLine.command'];
const DOCUMENTED_HELPERS = [
  'awsAuthRefresh',
  'awsCredentialExport',
  'otelHeadersHelper',
  'fileSuggestion.command',
];

/** In these modes some calls that would ask go through. */
const APPROVING_MODES = ['acceptEdits', 'auto', 'bypassPermissions'];

function approvedServers({ path, fields }: SettingsLayer): Autorun[] {
  const all = fieldAt(fields, 'enableAllProjectMcpServers');
  const approved = [
    ...textsAt({ path, fields }, 'enabledMcpjsonServers'),
    ...(all?.value === true ? [{ value: all.key, origin: { range: all.keyRange } }] : []),
  ];
  const when = 'When the session starts: no one is asked before a server of `.mcp.json` does.';
  return approved.map(({ value, origin }) =>
    autorunAt('pre-approved', value, origin, { path, when, evidence: 'ran' }),
  );
}

export function autorunsOfSettings(layers: readonly SettingsLayer[], options: Options): Autorun[] {
  const { skipsHooks, rules, mode } = settingsOf(options);
  const commands = layers.flatMap(({ path, fields, scope }) => [
    ...(skipsHooks && scope !== 'managed'
      ? []
      : liveHooksAt(fields, { path, when: '', evidence: 'ran' })),
    ...helpersAt(fields, HELPERS, { path, evidence: 'ran' }),
    ...helpersAt(fields, DOCUMENTED_HELPERS, { path, evidence: 'documented' }),
  ]);
  const approved = [
    ...rules.filter((rule) => rule.decision === 'allow' && !isIdle(rule)),
    ...(mode && APPROVING_MODES.includes(mode.value) ? [{ ...mode, text: mode.value }] : []),
  ];
  const approval = {
    how: 'pre-approved',
    when: FOR_WHOLE_SESSION,
    evidence: 'ran',
    isInPolicy: true,
  } as const;
  const approvals = approved.flatMap(({ text, origin }) =>
    origin ? { ...approval, text, origin } : [],
  );
  return [...commands, ...approvals, ...layers.flatMap(approvedServers)];
}

function autorunsOfAgent({ path, fields, traits }: Placed<Traits>, options: Options): Autorun[] {
  if (traits.source === 'plugin') return [];
  const trigger = { path, evidence: 'ran', when: 'while the sub-agent runs' } as const;
  const mayStartHooks = !settingsOf(options).skipsHooks && (options.trusted || isInHome(path));
  const servers = (fieldAt(fields, 'mcpServers')?.items ?? [])
    .flatMap(({ children = [] }) => children)
    .filter(({ key }) => traits.ownServers.includes(spelledInTools(key)));
  return [
    ...(mayStartHooks ? liveHooksAt(fields, trigger) : []),
    ...serversAmong(servers, { ...trigger, when: WITH_AGENT }),
  ];
}

function autorunsOfSkill(skill: Placed<Traits>, text: string, options: Options): Autorun[] {
  const { path, fields, body } = skill;
  const { skipsHooks, skipsInlineCommands, isManagedOnly } = settingsOf(options);
  const during = (when: string): Trigger => ({ path, when, evidence: 'ran' });
  const inline = skipsInlineCommands
    ? []
    : inlineCommandsIn(text, body, INLINE_COMMAND, during(WITH_SKILL));
  if (checkHooks(path, fields, '').breaksGuard) return inline;

  const list = isManagedOnly ? undefined : fieldAt(fields, 'allowed-tools');
  const turn = during('From when the skill is used until your next message.');
  const approvals = list ? approvalsAt(list, listAt(fields, list.key) ?? [], turn) : [];
  return [
    ...approvals.map((approval) => ({ ...approval, isInPolicy: true })),
    ...(skipsHooks ? [] : liveHooksAt(fields, during('once the skill has been used'))),
    ...inline,
  ];
}

export function autorunsOf(definition: Placed<Traits>, text: string, options: Options): Autorun[] {
  return definition.kind === 'agent'
    ? autorunsOfAgent(definition, options)
    : autorunsOfSkill(definition, text, options);
}
