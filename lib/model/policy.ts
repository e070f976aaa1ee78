// What a running agent may do. Its tool list, its powers and the sandbox's gate all derive from it.

import { normalize } from 'pathe';
import picomatch from 'picomatch/posix';
import { oncePer } from '../util/once-per';
import type { Ruling } from './evidence';
import { matchesPattern, matchesWildcard, type Pattern } from './pattern';
import { absolutePath } from './runtime/places';
import type { Effect } from './tool';

export type Decision = 'allow' | 'ask' | 'deny';

/** These, or with `isExcept` all but these. */
export interface Selection {
  names: readonly string[];
  /** Further names, in which `*` matches any text. */
  wildcards?: readonly string[];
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
  pattern?: Pattern;
  /** Set on a denial of tools that other platforms or accounts do have. */
  isConditional?: boolean;
  /** Set on a denial that refuses each call, and leaves the tool in the model's list. */
  isPerCall?: boolean;
}

export interface Policy {
  /** The session's tools. */
  pool: readonly string[];
  /** The first rule that covers a use decides it. */
  rules: readonly PolicyRule[];
  /** The host's own rules for what `rules` leave open. A skill's approvals come before these. */
  fallbacks?: readonly PolicyRule[];
  /** Why a use that no rule covers is allowed. */
  basis: Ruling;
  /** What the permission mode makes of a use that would ask. */
  mode?: { decision: Decision; ruling: Ruling };
  /** Tools of servers that the agent names. It may have them, and Rolecall cannot see them. */
  serverTools?: readonly string[];
  /** The working directory, as an absolute path, where a pattern needs it. */
  cwd?: string;
}

export interface Use {
  tool?: string;
  effect?: Effect;
  /** From the working directory, or absolute. */
  path?: string;
  /** The command, the domain or the name that it acts on. */
  text?: string;
  /** Set when only a pattern with no wildcard may match that text. */
  isExact?: boolean;
  /** What holds when no rule covers it, in place of the policy's fallbacks. */
  otherwise?: Decided;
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
  withheld: { tools: string[]; ruling: Ruling; isConditional?: boolean }[];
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

/** Adds approvals, which give way to every rule that the policy has. */
export function withApprovals(policy: Policy, approvals: readonly PolicyRule[]): Policy {
  return { ...policy, rules: [...policy.rules, ...approvals] };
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
  if (!tools || tool === undefined) return !tools;
  const isNamed =
    tools.names.includes(tool) ||
    (tools.wildcards?.some((one) => matchesWildcard(one, tool)) ?? false);
  return isNamed !== tools.isExcept;
}

/** Whether the rule is about this tool and effect, whatever they act on. */
export function coversCall(rule: PolicyRule, { effect, tool }: Use): boolean {
  return (!rule.effect || rule.effect === effect) && coversTool(rule, tool);
}

function covers(rule: PolicyRule, use: Use, cwd: string | undefined): boolean {
  const { paths, pattern } = rule;
  const { path, text } = use;
  if (!coversCall(rule, use)) return false;
  if (pattern?.syntax === 'wildcard' && use.isExact) return pattern.anyOf.includes(text ?? '');
  if (pattern) return matchesPattern(pattern, text, path && absolutePath(path, cwd));
  return !paths || (path !== undefined && matchesGlob(path, paths.names) !== paths.isExcept);
}

/** A use with no path or text is decided as an ordinary one, which no rule on those covers. */
export function decide({ rules, fallbacks, basis, mode, cwd }: Policy, use: Use): Decided {
  const isCovering = (rule: PolicyRule): boolean => covers(rule, use, cwd);
  const decided = rules.find(isCovering) ?? use.otherwise ?? fallbacks?.find(isCovering);
  if (!decided) return { decision: 'allow', ruling: basis };
  return decided.decision === 'ask' && mode ? mode : decided;
}

/** One refusal decides a call, and then one question. Otherwise the first rule that lets it by does. */
export function decideAll(policy: Policy, uses: readonly Use[]): Decided {
  const all = uses.map((use) => decide(policy, use));
  const strictest =
    all.find(({ decision }) => decision === 'deny') ??
    all.find(({ decision }) => decision === 'ask') ??
    all.find(({ ruling }) => ruling !== policy.basis);
  return strictest ?? { decision: 'allow', ruling: policy.basis };
}

/** The rule that refuses a use outright, whatever the permission mode; null when none does. */
export function denialOf({ rules, cwd }: Pick<Policy, 'rules' | 'cwd'>, use: Use): Ruling | null {
  const rule = rules.find((candidate) => covers(candidate, use, cwd));
  return rule?.decision === 'deny' ? rule.ruling : null;
}

/** Whether an allow rule covers the use on some path, or with some text. */
export function allowsSome({ rules }: Policy, use: Use): boolean {
  return rules.some((rule) => rule.decision === 'allow' && coversCall(rule, use));
}

/** As `decide`, except that a use is not called refused while a pattern lets some through. */
export function decideAtBest(policy: Policy, use: Use): Decision {
  const { decision } = decide(policy, use);
  if (decision !== 'deny' || denialOf(policy, use)) return decision;
  if (allowsSome(policy, use)) return 'allow';
  const asksSome = policy.rules.some((rule) => rule.decision === 'ask' && coversCall(rule, use));
  return asksSome && !policy.mode ? 'ask' : 'deny';
}

function writeLimitOf(policy: Policy): WriteLimit | null {
  const ruling = denialOf(policy, { effect: 'write' });
  const mayAsk = policy.rules.some(
    ({ decision, effect }) => decision === 'ask' && effect === 'write',
  );
  if (ruling && !mayAsk) return { allowed: [], label: 'nothing', ruling };
  const limit = policy.rules.find((rule) => rule.decision === 'deny' && rule.paths?.isExcept);
  if (!limit?.paths) return null;
  return { allowed: limit.paths.names, label: limit.paths.label ?? '', ruling: limit.ruling };
}

/** A tool is taken away by a denial of the tool as such. A rule with a condition leaves it. */
export const grantOf = oncePer((policy: Policy): Grant => {
  const rules = policy.rules.filter(
    (rule) => rule.tools && !rule.effect && !rule.paths && !rule.pattern && !rule.isPerCall,
  );
  const deciding = policy.pool.map((tool) => rules.find((rule) => coversTool(rule, tool)));
  const tools = policy.pool.filter((_, index) => deciding[index]?.decision !== 'deny');
  const withheld = rules
    .filter((rule) => rule.decision === 'deny' && deciding.includes(rule))
    .map((rule) => ({
      tools: policy.pool.filter((_, index) => deciding[index] === rule),
      ruling: rule.ruling,
      isConditional: rule.isConditional,
    }));
  return { policy, tools, withheld, writeLimit: writeLimitOf(policy) };
});

/** The tools that it has only on some platforms or accounts. */
export function conditionalToolsOf({ withheld }: Grant): string[] {
  return withheld.flatMap(({ tools, isConditional }) => (isConditional ? tools : []));
}

/** Every tool that it has somewhere. Two definitions are compared by these. */
export function possibleToolsOf(grant: Grant): string[] {
  return [...grant.tools, ...conditionalToolsOf(grant)];
}

/** The policy for as long as a skill with these rules is followed. */
export function following(
  policy: Policy,
  { denials = [], approvals = [] }: { denials?: PolicyRule[]; approvals?: PolicyRule[] },
): Policy {
  return withApprovals(narrowed(policy, denials), approvals);
}
