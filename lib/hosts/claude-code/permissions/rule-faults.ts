// Permission rules that look as if they held, and do nothing.

import { replace } from '../../../formats/edits';
import type { Origin } from '../../../model/evidence';
import type { Fault } from '../../../model/fault';
import type { Decision } from '../../../model/policy';
import { closestName } from '../../../util/similar';
import { code } from '../../../util/wording';
import type { PermissionRule } from '../options';
import { isMcpEntry, partsOfEntry, serverOf } from '../tool-list';
import { FORMER_NAMES, TOOL_NAMES } from '../tools';
import { isDropped } from './rule';

interface Flaw {
  why: string;
  /** The rule that does what this one was meant to. */
  intended?: string;
  remedy?: string;
}

/** The tools whose rules take no path, each with the one whose rules cover it. */
const COVERED_BY: ReadonlyMap<string, string> = new Map([
  ['Write', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['Grep', 'Read'],
  ['Glob', 'Read'],
]);

function flawOfSpelling(text: string): Flaw | null {
  const [written = ''] = text.split('(', 1);
  const rest = text.slice(written.length);
  if (rest !== '' && !rest.endsWith(')')) {
    return {
      why: 'It does not end at its `)`',
      intended: rest.includes(')') ? undefined : `${text})`,
    };
  }
  if (rest === '()') return { why: 'Its parentheses are empty', intended: written };
  const name = FORMER_NAMES.get(written) ?? written;
  if (isMcpEntry(name) || name.includes('*') || TOOL_NAMES.includes(name) || COVERED_BY.has(name))
    return null;
  // Other names may be those of older or newer tools, and are left in peace.
  const closest = closestName(name, TOOL_NAMES);
  if (closest) return { why: `No tool is called ${code(name)}`, intended: `${closest}${rest}` };
  return isDropped(text)
    ? {
        why: "A rule starts with a tool's name",
        remedy: `Write a command as ${code(`Bash(${text})`)}.`,
      }
    : null;
}

function flawOfPath(name: string, path: string): Flaw | null {
  if (/\{[^}]*,/.test(path))
    return {
      why: 'Braces are plain characters in a path',
      remedy: 'Write one rule for each choice.',
    };
  if (!/^\/(Users|home)\//.test(path)) return null;
  return {
    why: 'One leading slash does not start at the root of the disk',
    intended: `${name}(/${path})`,
  };
}

function flawOfPattern({ decision, text }: PermissionRule): Flaw | null {
  const { name, pattern } = partsOfEntry(text);
  if (pattern === null) {
    const isIdle = decision === 'allow' && (serverOf(name) ?? name).includes('*');
    return isIdle
      ? {
          why: "An allow rule takes a star only among one server's tools",
          remedy: 'Name each tool or server.',
        }
      : null;
  }
  const covering = COVERED_BY.get(name);
  if (covering)
    return { why: 'Only `Read` and `Edit` rules take a path', intended: `${covering}(${pattern})` };
  if (name === 'Read' || name === 'Edit') return flawOfPath(name, pattern);
  if (name === 'WebFetch' && !pattern.startsWith('domain:')) {
    const host = pattern.replace(/^\w+:\/\//, '').split('/', 1)[0];
    return {
      why: 'A `WebFetch` rule takes only `domain:` and a host',
      intended: `WebFetch(domain:${host})`,
    };
  }
  if (decision === 'ask' && (name === 'Agent' || name === 'Skill')) {
    return {
      why: `An ask rule for \`${name}\` takes no name`,
      remedy: `Deny it by name, or ask for every \`${name}\`.`,
    };
  }
  if (name === 'Agent' && decision === 'deny' && /[*,]/.test(pattern)) {
    return {
      why: 'An `Agent` rule takes one exact name',
      remedy: 'Write one rule for each sub-agent.',
    };
  }
  if (name === 'Skill' && /[^ :]\*$/.test(pattern)) {
    return {
      why: 'A star in a `Skill` rule needs a space before it',
      intended: `Skill(${pattern.slice(0, -1)} *)`,
    };
  }
  return null;
}

const OUTCOMES: Record<Decision, string> = {
  deny: 'denies nothing',
  ask: 'asks for nothing',
  allow: 'allows nothing',
};

function flawOf(rule: PermissionRule): Flaw | null {
  return flawOfSpelling(rule.text) ?? flawOfPattern(rule);
}

export function isIdle(rule: PermissionRule): boolean {
  return flawOf(rule) !== null;
}

/** `others` are the rules of its list. Beside the rule that works, an idle one does no harm. */
export function faultOfRule(
  rule: PermissionRule & { origin: Origin },
  others: ReadonlySet<string>,
): Fault | null {
  const { decision, text, origin } = rule;
  const flaw = flawOf(rule);
  if (!flaw || others.has(flaw.intended ?? '')) return null;
  const { why, intended, remedy = 'Write it as `Tool` or `Tool(pattern)`.' } = flaw;
  const edits = [replace(origin.range, JSON.stringify(intended ?? ''))];
  const effect = `With this fix, the rule starts to ${decision === 'ask' ? 'ask for' : decision} those calls.`;
  return {
    kind: 'idle-permission-rule',
    evidence: 'ran',
    origin,
    text: `${why}, so ${code(text)} ${OUTCOMES[decision]}.`,
    remedy: intended ? `Write ${code(intended)}.` : remedy,
    isSerious: decision !== 'allow',
    fix: intended ? { title: `Write ${intended}`, edits, effect } : undefined,
  };
}
