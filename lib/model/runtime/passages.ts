// Pieces of context that several hosts build alike.

import { commandOfMatch } from '../body';
import type { Declaration } from '../declaration';
import { type Evidence, type Ruling, ruling } from '../evidence';
import type { InstructionFile } from '../instructions';
import { type Policy, type PolicyRule, policyOf } from '../policy';
import type { Invocation, Invoked, Listed, Message, NotInvoked, Passage, SkillText } from '.';

export function standIn(label: string, text: string): Passage {
  return { label, text, isStandIn: true };
}

export const MAIN_PROMPT = standIn(
  'System prompt',
  'You are the main agent. Use a sub-agent or a skill when one fits the request.',
);

/** A definition's body. That of a built-in is not public, so its purpose stands in. */
export function promptOf(agent: Declaration | null, isBuiltIn: boolean): Passage {
  if (agent && isBuiltIn) return standIn('System prompt', agent.description);
  return { label: 'System prompt', text: agent?.body ?? '' };
}

export function taskPassage(text: string): Passage {
  return { label: 'Task', text, isTask: true };
}

export function instructionPassages(files: readonly InstructionFile[]): Passage[] {
  return files.map(({ path, text }) => ({ label: path, text }));
}

/** The names and descriptions that a model is shown. */
export function listing(label: string, definitions: readonly Listed[]): Passage {
  const lines = definitions
    .filter(({ hiddenFromModel }) => hiddenFromModel === null)
    .map(({ name, description, listedAs = description }) =>
      listedAs ? `- ${name}: ${listedAs}` : `- ${name}`,
    );
  return { label, text: lines.length > 0 ? [`${label}:`, ...lines].join('\n') : '' };
}

export function catalog({
  agents,
  skills,
}: Record<'agents' | 'skills', readonly Listed[]>): Passage[] {
  return [listing('Available subagents', agents), listing('Available skills', skills)];
}

export function conversation(label: string, messages: readonly Message[]): Passage {
  return { label, text: messages.map(({ role, text }) => `[${role}] ${text}`).join('\n') };
}

export function mainPolicy(pool: readonly string[], evidence: Evidence, rule?: PolicyRule): Policy {
  return policyOf(pool, [rule], ruling(evidence, "It is among the main agent's tools."));
}

export function noSuchSkill(name: string, evidence: Evidence): NotInvoked {
  return { refusal: ruling(evidence, `No active skill is called \`${name}\`.`), exists: false };
}

/** Why the one who asks may not start this skill; null when they may. */
export function barFor(skill: Declaration, by: 'user' | 'model'): Ruling | null {
  return by === 'user' ? skill.hiddenFromUser : skill.hiddenFromModel;
}

/**
 * Splits a body at its inline commands, which `syntax` captures. Placeholders are filled
 * afterwards, so that an argument cannot add a command.
 */
export function templateOf(
  body: string,
  syntax: RegExp,
  fill: (text: string) => string,
): SkillText {
  const template: SkillText = [];
  let position = 0;
  for (const match of body.matchAll(syntax)) {
    const command = commandOfMatch(match);
    template.push(fill(body.slice(position, match.index)), { command: fill(command) });
    position = match.index + match[0].length;
  }
  return [...template, fill(body.slice(position))];
}

/** For a host that acts on nothing in a skill's body. What the user typed follows it. */
export function asWritten(
  skill: Listed | undefined,
  { by, name, args }: Invocation<unknown>,
): Invoked<never> | NotInvoked {
  if (!skill) return noSuchSkill(name, 'ran');
  const refusal = barFor(skill, by);
  if (refusal) return { refusal, exists: true };
  const text = [skill.body, args].filter(Boolean).join('\n\n');
  return { definition: skill, template: skill.filePath === null ? null : [text] };
}
