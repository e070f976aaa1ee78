import * as z from 'zod';
import { nameList, text } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { FieldSpec } from '../../model/field-spec';
import { REASONING_LEVELS } from './options';

export const fields: Record<Kind, FieldSpec[]> = {
  agent: [
    {
      key: 'name',
      role: 'name',
      schema: text,
      description: 'Its label in the catalog, which a call may use as `agentName`.',
      whenAbsent: 'the file name without `.md`',
      evidence: 'documented',
    },
    {
      key: 'description',
      role: 'description',
      schema: text,
      description: "Shown in the `/` menu, and in the parent's list of available sub-agents.",
      whenAbsent: 'the name, as documented; the first usable line of the file, in the source',
      evidence: 'documented',
    },
    {
      key: 'tools',
      role: 'tools',
      schema: nameList,
      description:
        "Narrows the call's tool set. Write a JSON array on one line, or names separated by commas.",
      whenAbsent: 'the whole read-only or write set, whichever the call asks for',
      evidence: 'documented',
    },
    {
      key: 'model',
      role: 'model',
      schema: text,
      description: 'Written `providerId::modelId`. Anything else fails the spawn.',
      whenAbsent: 'the Subagent, Agent or Default model in your settings',
      evidence: 'documented',
    },
    {
      key: 'reasoning',
      role: 'reasoning',
      schema: z.enum(REASONING_LEVELS),
      choices: REASONING_LEVELS,
      description: 'How hard the model thinks. An unknown level is dropped.',
      whenAbsent: 'the level in your settings',
      evidence: 'documented',
    },
  ],
  skill: [
    {
      key: 'name',
      schema: text,
      description: 'Documented as required, and never read: the folder names the skill.',
      whenAbsent: "the folder's name, as always",
      evidence: 'source',
    },
    {
      key: 'description',
      role: 'description',
      schema: text,
      description: 'What it does and when to use it, on the same line as the key.',
      whenAbsent: 'an empty description',
      evidence: 'source',
    },
  ],
};
