import * as z from 'zod';
import { flag, nameList, text } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { FieldSpec } from '../../model/field-spec';
import { AGENT_TYPES, INTERNAL_TYPE } from './agent-types';
import { SPELLINGS } from './read-role';
import { DESCRIPTION_LENGTH, NAME_LENGTH } from './read-skill';

const EFFORTS = ['low', 'medium', 'high', 'max'] as const;
/** Text with commas is no list here. */
const list = z.array(z.string());
const REQUIRED = { schema: text, required: true, whenAbsent: 'the file is skipped' } as const;

function stored(key: string, spellings?: string[]): FieldSpec {
  return {
    key,
    spellings,
    schema: z.unknown(),
    description: 'Stored, and not acted on.',
    whenAbsent: 'nothing',
    evidence: 'source',
  };
}

const agent: FieldSpec[] = [
  {
    ...REQUIRED,
    key: 'name',
    role: 'name',
    description: 'The type that a call asks for. Keep it in lower case, or no call can reach it.',
    evidence: 'documented',
  },
  {
    ...REQUIRED,
    key: 'description',
    role: 'description',
    description: 'What the role is for, on one line.',
    evidence: 'documented',
  },
  {
    key: 'base',
    spellings: SPELLINGS.base,
    role: 'base',
    narrowest: 'plan',
    schema: z.enum([...AGENT_TYPES.keys()]),
    choices: [...AGENT_TYPES.keys()].filter((type) => type !== INTERNAL_TYPE),
    description: 'The built-in type whose tools, prompt and temperature the role starts from.',
    whenAbsent: '`code`, which can edit and delete files',
    evidence: 'documented',
  },
  {
    key: 'tools',
    role: 'tools',
    schema: list,
    description:
      "Undocumented. In the source, a list in brackets replaces the base's tools and may exceed them.",
    whenAbsent: "the base's tools",
    evidence: 'source',
  },
  {
    key: 'disallowedTools',
    spellings: SPELLINGS.disallowedTools,
    role: 'denied-tools',
    schema: list,
    description: 'Undocumented. In the source, a list in brackets takes these tools away.',
    whenAbsent: 'nothing is taken away',
    evidence: 'source',
  },
  {
    key: 'model',
    role: 'model',
    schema: text,
    description: 'A model id, passed on as written. There are no aliases, and no `inherit`.',
    whenAbsent: "the main agent's model",
    evidence: 'documented',
  },
  {
    key: 'maxTurns',
    spellings: SPELLINGS.maxTurns,
    role: 'max-turns',
    schema: z.number().positive(),
    description: 'Stops the role after this many iterations.',
    whenAbsent: 'no cap',
    evidence: 'source',
  },
  {
    key: 'systemPromptPrefix',
    spellings: SPELLINGS.systemPromptPrefix,
    role: 'prompt',
    schema: z.string(),
    description: 'The prompt, in place of the body. A JSON role has no other way to give one.',
    whenAbsent: 'the body',
    evidence: 'source',
  },
  stored('whenToUse', ['when_to_use']),
  stored('background'),
];

const skill: FieldSpec[] = [
  {
    ...REQUIRED,
    key: 'name',
    description: `A display name of at most ${NAME_LENGTH} characters. The folder identifies the skill.`,
    evidence: 'source',
  },
  {
    ...REQUIRED,
    key: 'description',
    role: 'description',
    cutAt: DESCRIPTION_LENGTH,
    description: `What it does and when to use it. Neox keeps ${DESCRIPTION_LENGTH} characters.`,
    evidence: 'source',
  },
  {
    key: 'user-invocable',
    role: 'user-invocable',
    schema: flag,
    description: "`false` hides it from the `/` menu, and from the model's list as well.",
    whenAbsent: 'listed, unless the body holds a browser recipe',
    evidence: 'source',
  },
  {
    key: 'disableModelInvocation',
    role: 'manual-only',
    schema: flag,
    description: "`true` hides it from the model's list. The hyphenated spelling is not read.",
    whenAbsent: 'listed for the model',
    evidence: 'source',
  },
  {
    key: 'neox.allowedTools',
    role: 'tools',
    schema: list,
    description: 'The allowlist. Enforced for project and plugin skills; only advice for others.',
    whenAbsent: 'every tool',
    evidence: 'source',
  },
  {
    key: 'neox.aliases',
    schema: list,
    description: 'Other names that start the skill.',
    whenAbsent: 'no other names',
    evidence: 'source',
  },
  {
    key: 'model',
    role: 'model',
    schema: text,
    description: 'Passed to the model as advice when the skill is loaded.',
    whenAbsent: 'no advice',
    evidence: 'source',
  },
  {
    key: 'effort',
    role: 'reasoning',
    schema: z.enum(EFFORTS),
    choices: EFFORTS,
    description: 'Passed to the model as advice. An unknown level is dropped.',
    whenAbsent: 'no advice',
    evidence: 'source',
  },
  {
    key: 'paths',
    role: 'paths',
    schema: nameList,
    description: 'Globs. The skill is dormant until a matching file is touched.',
    whenAbsent: 'always available',
    evidence: 'source',
  },
  {
    key: 'when_to_use',
    spellings: ['whenToUse'],
    role: 'when-to-use',
    schema: text,
    description: "Shown beside the description in the model's list.",
    whenAbsent: 'nothing',
    evidence: 'source',
  },
  {
    key: 'argument-hint',
    spellings: ['argumentHint'],
    role: 'argument-hint',
    schema: text,
    description: "The arguments that it expects, shown in the model's list.",
    whenAbsent: 'nothing',
    evidence: 'source',
  },
  ...['description_en', 'version', 'dependencies', 'context', 'agent', 'hooks', 'shell'].map(
    (key) => stored(key),
  ),
];

export const fields: Record<Kind, FieldSpec[]> = { agent, skill };
