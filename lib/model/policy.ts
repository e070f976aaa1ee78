// What a running agent may do. Its tool list, its powers and the sandbox's gate all derive from it.
import { normalize } from 'pathe';
import picomatch from 'picomatch/posix';
import type { Ruling } from './evidence';
import type { Effect } from './tool';

export type Decision = 'allow' | 'ask' | 'deny';

/** These, or with `isExcept` all but these. */
export interface Selection {
  names: readonly string[];
  isExcept: boolean;
}

/** It covers a use that meets all of its conditions. */
export interface PolicyRule {
  decision: Decision;
  ruling: Ruling;
  tools?: Selection;
  /** A rule for `write` binds a shell command that writes, too. */
  effect?: Effect;
  /** Globs from the project root, or from `~/`. `label` completes "can write …". */
  paths?: Selection & { label?: string };
}

export interface Policy {
  /** The session's tools. */
  pool: readonly string[];
  /** The first rule that covers a use decides it. */
  rules: readonly PolicyRule[];
  /** Why a use that no rule covers is allowed. */
  basis: Ruling;
  /** What the permission mode makes of a use that would ask. */
  mode?: { decision: Decision; ruling: Ruling };
  /** Tools of servers that the agent names. It may have them, and Rolecall cannot see them. */
  serverTools?: readonly string[];
}

export interface Use {
  tool?: string;
  effect?: Effect;
  path?: string;
}

export type Decided = Pick<PolicyRule, 'decision' | 'ruling'>;

export interface WriteLimit {
  /** Globs of the paths that may be written; empty for a read-only agent. */
  allowed: readonly string[];
  label: string;
  ruling: Ruling;
}

/** A policy, with what follows from it. */
export interface Grant {
  policy: Policy;
  tools: string[];
  /** Why it lacks the pool's other tools. Each is in exactly one group. */
  withheld: { tools: string[]; ruling: Ruling }[];
  writeLimit: WriteLimit | null;
}

export function only(names: readonly string[], ruling: Ruling): PolicyRule {
  return { decision: 'deny', ruling, tools: { names, isExcept: true } };
}

export function without(names: readonly string[], ruling: Ruling): PolicyRule {
  return { decision: 'deny', ruling, tools: { names, isExcept: false } };
}

export function readOnly(ruling: Ruling): PolicyRule {
  return { decision: 'deny', ruling, effect: 'write' };
}

export function writesOnly(names: readonly string[], label: string, ruling: Ruling): PolicyRule {
  return { ...readOnly(ruling), paths: { names, isExcept: true, label } };
}

/** Leaves out the rules that a host found not to apply. */
export function policyOf(
  pool: readonly string[],
  rules: readonly (PolicyRule | null | undefined)[],
  basis: Ruling,
): Policy {
  return { pool, rules: rules.filter((rule) => rule !== null && rule !== undefined), basis };
}

/** Adds denials, after those that lead the policy already. */
export function narrowed(policy: Policy, denials: readonly PolicyRule[]): Policy {
  const { rules } = policy;
  const index = rules.findIndex(({ decision }) => decision !== 'deny');
  return { ...policy, rules: rules.toSpliced(index < 0 ? rules.length : index, 0, ...denials) };
}

export function serverToolsIn(list: readonly string[] | null | undefined): string[] {
  return (list ?? []).filter((name) => /^mcp[_:]/i.test(name));
}

/** `tests/../src/a.ts` counts as `src/a.ts`. Only a glob that starts there reaches the home folder. */
function matchesGlob(path: string, globs: readonly string[]): boolean {
  const plain = normalize(path);
  const root = /^(~\/|\/|\.\.\/)?/.exec(plain)?.[0] ?? '';
  const fitting = globs.filter((glob) => glob.startsWith(root));
  return picomatch.isMatch(plain, fitting, { dot: true });
}

function coversTool({ tools }: PolicyRule, tool: string | undefined): boolean {
  return !tools || (tool !== undefined && tools.names.includes(tool) !== tools.isExcept);
}

function coversCall(rule: PolicyRule, { effect, tool }: Use): boolean {
  return (!rule.effect || rule.effect === effect) && coversTool(rule, tool);
}

function coversPath({ paths }: PolicyRule, { path }: Use): boolean {
  return !paths || (path !== undefined && matchesGlob(path, paths.names) !== paths.isExcept);
}

/** A use with no path is decided as for an ordinary one, which no rule on paths covers. */
export function decide({ rules, basis, mode }: Policy, use: Use): Decided {
  const rule = rules.find((candidate) => coversCall(candidate, use) && coversPath(candidate, use));
  if (!rule) return { decision: 'allow', ruling: basis };
  return rule.decision === 'ask' && mode ? mode : rule;
}

function writeLimitOf(policy: Policy): WriteLimit | null {
  const { decision, ruling } = decide(policy, { effect: 'write' });
  if (decision === 'deny') return { allowed: [], label: 'nothing', ruling };
  const limit = policy.rules.find((rule) => rule.decision === 'deny' && rule.paths?.isExcept);
  if (!limit?.paths) return null;
  return { allowed: limit.paths.names, label: limit.paths.label ?? '', ruling: limit.ruling };
}

/** A tool is taken away by a denial of the tool as such. A rule with a condition leaves it. */
export function grantOf(policy: Policy): Grant {
  const rules = policy.rules.filter(({ tools, effect, paths }) => tools && !effect && !paths);
  const deciding = policy.pool.map((tool) => rules.find((rule) => coversTool(rule, tool)));
  const tools = policy.pool.filter((_, index) => deciding[index]?.decision !== 'deny');
  const withheld = rules
    .filter((rule) => rule.decision === 'deny' && deciding.includes(rule))
    .map((rule) => ({
      tools: policy.pool.filter((_, index) => deciding[index] === rule),
      ruling: rule.ruling,
    }));
  return { policy, tools, withheld, writeLimit: writeLimitOf(policy) };
}
