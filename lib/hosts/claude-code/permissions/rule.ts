// One permission rule, as the policy's rules that it comes to.

import type { Ruling } from '../../../model/evidence';
import { matchesWildcard, type Pattern } from '../../../model/pattern';
import type { Decision, PolicyRule, Selection } from '../../../model/policy';
import { HOME_ROOT } from '../../../model/runtime/places';
import { code } from '../../../util/wording';
import { isInHome } from '../../../workspace/paths';
import { absoluteCwdOf, type Options, type PermissionRule } from '../options';
import { onMockDisk } from '../settings/merge';
import { allToolsOf, isMcpEntry, namesWholeServer, partsOfEntry, serverOf } from '../tool-list';
import { SHELL_TOOLS, WRITE_TOOLS } from '../tools';

/** A use of the disk that names no tool is a command's own doing, which no rule on paths sees. */
export const ANY_TOOL: Selection = { names: [], isExcept: true };
const NOT_SHELLS: Selection = { names: SHELL_TOOLS, isExcept: true };

export function toolsCalled(...names: string[]): Selection {
  return { names, isExcept: false };
}

/** The host drops these when it reads the file. */
export function isDropped(text: string): boolean {
  const isUnclosed = text.includes('(') && !text.endsWith(')');
  return isUnclosed || text.endsWith('()') || (/^\p{Ll}/u.test(text) && !isMcpEntry(text));
}

/** Only a server's tools can be allowed by a star, and only within one server. */
function toolsOfBareRule(name: string, decision: Decision): Selection {
  const server = serverOf(name);
  const written = namesWholeServer(name) && server !== '*' ? allToolsOf(server ?? '') : name;
  const takesStar = decision !== 'allow' || (server !== undefined && !server.includes('*'));
  const wildcards = takesStar && written.includes('*') ? [written] : undefined;
  const selection = { names: [name], wildcards, isExcept: false };
  const takesShell = decision !== 'allow' && matchesWildcard(name, 'Bash');
  return takesShell ? { ...selection, names: [name, 'Monitor'] } : selection;
}

/** A final `:*`, or a final ` *` that is the only star, means those words with or without more. */
function commandPattern(written: string): Pattern {
  const pattern = written.trim();
  const [, words] = /^(.+):\*$/s.exec(pattern) ?? /^([^*]+) \*$/s.exec(pattern) ?? [];
  return { syntax: 'wildcard', anyOf: words === undefined ? [pattern] : [words, `${words} *`] };
}

function placeOf(
  written: string,
  { decision, anchor }: PermissionRule,
  options: Options,
): { root: string; line: string } {
  if (written.startsWith('//')) return { root: '/', line: onMockDisk(written.slice(1), options) };
  if (isInHome(written)) return { root: HOME_ROOT, line: written.slice(1) };
  if (written.startsWith('/')) return { root: anchor ?? absoluteCwdOf(options), line: written };
  const line = written.replace(/^\.\//, '').replace(/^#/, '\\#');
  const isAnywhere = decision !== 'allow' && /^[^/]+\/\*\*$/.test(line);
  return { root: absoluteCwdOf(options), line: isAnywhere ? `**/${line}` : line };
}

function pathPattern(written: string, rule: PermissionRule, options: Options): Pattern {
  const { root, line } = placeOf(written, rule, options);
  const { name } = partsOfEntry(rule.text);
  const exempt = (rule.exemptions ?? []).map(partsOfEntry).filter((other) => other.name === name);
  const lines = exempt.map(({ pattern }) => `!${pattern?.slice(1).replace(/^\.\//, '')}`);
  return { syntax: 'gitignore', root, lines: [line, ...lines] };
}

type Condition = Pick<PolicyRule, 'tools' | 'effect' | 'pattern'>;

function pathConditions(name: string, decision: Decision, pattern: Pattern): Condition[] {
  const effect = name === 'Read' ? 'read' : 'write';
  if (decision === 'ask') return [{ effect, tools: NOT_SHELLS, pattern }];
  if (name === 'Read') {
    const edits = decision === 'deny' ? [{ tools: toolsCalled(...WRITE_TOOLS), pattern }] : [];
    return [{ effect, pattern }, ...edits];
  }
  const reads: Condition[] = decision === 'allow' ? [{ effect: 'read', pattern }] : [];
  return [{ effect, tools: ANY_TOOL, pattern }, ...reads];
}

function conditionsOf(rule: PermissionRule, options: Options): Condition[] {
  const { decision } = rule;
  const { name, pattern } = partsOfEntry(rule.text);
  if (pattern === null) {
    const blind: Condition = { tools: toolsCalled('Edit', 'Write'), effect: 'write' };
    return [
      { tools: toolsOfBareRule(name, decision) },
      ...(name === 'Read' && decision === 'deny' ? [blind] : []),
    ];
  }
  const matching = (anyOf: string): Condition[] => [
    { tools: toolsCalled(name), pattern: { syntax: 'wildcard', anyOf: [anyOf] } },
  ];
  switch (name) {
    case 'Bash':
      return [{ tools: toolsCalled(name, 'Monitor'), pattern: commandPattern(pattern) }];
    case 'Read':
    case 'Edit':
      return pattern.startsWith('!')
        ? []
        : pathConditions(name, decision, pathPattern(pattern, rule, options));
    case 'WebFetch':
      return pattern.startsWith('domain:')
        ? matching(pattern.slice('domain:'.length).toLowerCase())
        : [];
    case 'Skill':
      return decision === 'ask' || /[^ :]\*$/.test(pattern)
        ? []
        : matching(pattern.replace(/[ :]\*$/, '*'));
    default:
      return [];
  }
}

const VERBS: Record<Decision, string> = {
  deny: 'refuses it',
  ask: 'asks you first',
  allow: 'approves it',
};

export function rulingOf(
  { decision, text, origin }: PermissionRule,
  verb = VERBS[decision],
): Ruling {
  return { evidence: 'ran', text: `The ${decision} rule ${code(text)} ${verb}.`, origin };
}

export function policyRulesOf(
  rule: PermissionRule,
  options: Options,
  ruling = rulingOf(rule),
): PolicyRule[] {
  return conditionsOf(rule, options).map((condition) => ({
    decision: rule.decision,
    ruling,
    ...condition,
  }));
}
