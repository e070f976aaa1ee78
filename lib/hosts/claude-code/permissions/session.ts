// How a session decides the calls of any agent: its rules in the host's order, and then its mode.

import { fieldAt } from '../../../formats/field';
import type { Declaration } from '../../../model/declaration';
import { ruling } from '../../../model/evidence';
import type { Decision, Policy, PolicyRule } from '../../../model/policy';
import { absolutePath } from '../../../model/runtime/places';
import { oncePer } from '../../../util/once-per';
import { code } from '../../../util/wording';
import { listAt } from '../header';
import { checkHooks } from '../hooks';
import {
  absoluteCwdOf,
  type Options,
  type PermissionMode,
  type PermissionRule,
  settingsOf,
} from '../options';
import { withVariables } from '../skill-variables';
import { WRITE_TOOLS } from '../tools';
import { ANY_TOOL, isDropped, policyRulesOf, toolsCalled } from './rule';

const PROTECTED = '.claude .git .vscode .idea .husky .mcp.json .bashrc .gitconfig .npmrc'.split(
  ' ',
);

function rule(decision: Decision, text: string, conditions: Partial<PolicyRule> = {}): PolicyRule {
  return { decision, ruling: ruling('ran', text), ...conditions };
}

const BYPASS = rule('allow', 'In `bypassPermissions` mode only an ask rule makes a call wait.');
const PROTECTED_WRITE = rule(
  'ask',
  'A write to a protected path always asks, whatever allows it.',
  {
    effect: 'write',
    tools: ANY_TOOL,
    pattern: { syntax: 'gitignore', root: '/', lines: PROTECTED },
  },
);
const PLAN_ASKS = ruling('ran', '`plan` mode does not refuse a write: it asks.', 'permissionMode');
const PLAN: PolicyRule[] = [
  { decision: 'ask', ruling: PLAN_ASKS, tools: toolsCalled(...WRITE_TOOLS), effect: 'write' },
  { decision: 'ask', ruling: PLAN_ASKS, effect: 'server' },
];
const ACCEPTS_EDITS = rule(
  'allow',
  '`acceptEdits` mode lets edits and simple file commands through inside the workspace.',
  { effect: 'write' },
);
const UNAPPROVED = [
  rule('ask', 'No rule approves this write, so you are asked first.', { effect: 'write' }),
  rule('ask', 'No rule approves this command, and it is not read-only, so you are asked first.', {
    effect: 'shell',
  }),
  rule('ask', 'No rule approves this request, so you are asked first.', { effect: 'network' }),
  rule('ask', "No rule approves this server's tool, so you are asked first.", { effect: 'server' }),
];
const CLASSIFIED = ruling(
  'documented',
  'In `auto` mode a classifier decides this. A dry run takes its answer to be yes.',
);
const REFUSES_TO_ASK = ruling(
  'ran',
  '`dontAsk` mode refuses whatever would need approval.',
  'permissionMode',
);

/** Every rule of the session, those of the `deny` option included. */
export const permissionRulesOf = oncePer((options: Options): PermissionRule[] => {
  const { rules, isManagedOnly } = settingsOf(options);
  const chosen = isManagedOnly ? [] : options.deny.filter((text) => !isDropped(text));
  return [...rules, ...chosen.map((text) => ({ decision: 'deny', text }) as const)];
});

const policyRulesBy = oncePer((options: Options): Record<Decision, PolicyRule[]> => {
  const all = permissionRulesOf(options).flatMap((one) => policyRulesOf(one, options));
  const those = (wanted: Decision): PolicyRule[] =>
    all.filter(({ decision }) => decision === wanted);
  return { deny: those('deny'), ask: those('ask'), allow: those('allow') };
});

export function sessionDenialsOf(options: Options): PolicyRule[] {
  return policyRulesBy(options).deny;
}

/** The absolute folders in which reading needs no approval. */
export const workspaceOf = oncePer((options: Options): string[] => {
  const added = options.addDirs.map((folder) => absolutePath(folder));
  return [absoluteCwdOf(options), ...added, ...settingsOf(options).folders];
});

function fallbacksOf(mode: PermissionMode, options: Options): PolicyRule[] {
  const pattern = { syntax: 'outside', folders: workspaceOf(options) } as const;
  const outside = rule('ask', 'The path is outside the workspace, so you are asked first.', {
    pattern,
  });
  const rules = [
    outside,
    ...(mode === 'acceptEdits' || mode === 'auto' ? [ACCEPTS_EDITS] : []),
    ...UNAPPROVED,
  ];
  if (mode !== 'auto') return rules;
  return rules.map((one) =>
    one.decision === 'ask' ? { ...one, decision: 'allow', ruling: CLASSIFIED } : one,
  );
}

/** All of a policy that follows the denials. */
export function approvalsIn(
  mode: PermissionMode,
  options: Options,
): Pick<Policy, 'rules' | 'fallbacks' | 'mode' | 'cwd'> {
  const { ask, allow } = policyRulesBy(options);
  const later =
    mode === 'bypassPermissions'
      ? [BYPASS]
      : [PROTECTED_WRITE, ...(mode === 'plan' ? PLAN : []), ...allow];
  return {
    rules: [...ask, ...later],
    fallbacks: fallbacksOf(mode, options),
    mode: mode === 'dontAsk' ? { decision: 'deny', ruling: REFUSES_TO_ASK } : undefined,
    cwd: absoluteCwdOf(options),
  };
}

/** A skill's `allowed-tools` act as allow rules, with no need of trust. */
export function approvalsOfSkill(
  { fields }: Declaration,
  path: string,
  options: Options,
): PolicyRule[] {
  const field = fieldAt(fields, 'allowed-tools');
  if (!field || settingsOf(options).isManagedOnly || checkHooks(path, fields, '').breaksGuard)
    return [];
  const origin = { path, range: { start: field.keyRange.start, end: field.valueRange.end } };
  return (listAt(fields, field.key) ?? []).flatMap((text) => {
    const why = {
      ...ruling('ran', `${code(text)} in the skill's \`allowed-tools\` approves it.`),
      origin,
    };
    return policyRulesOf({ decision: 'allow', text: withVariables(text, path) }, options, why);
  });
}
