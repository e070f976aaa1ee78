import { nameList, text } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { FieldSpec } from '../../model/field-spec';

const REQUIRED = {
  schema: text,
  required: true,
  whenAbsent: 'the file is skipped',
  evidence: 'documented',
} as const;

export const fields: Record<Kind, FieldSpec[]> = {
  agent: [
    {
      ...REQUIRED,
      key: 'name',
      role: 'name',
      description: 'What the main agent passes to `run_agent`. The file name plays no part.',
    },
    {
      ...REQUIRED,
      key: 'description',
      role: 'description',
      description: 'One line that tells the main agent when to delegate to it.',
    },
    {
      key: 'tools',
      role: 'tools',
      schema: nameList,
      description: 'The only tools that it may call, separated by commas.',
      whenAbsent: 'every tool that its parent has',
      evidence: 'documented',
    },
    {
      key: 'model',
      role: 'model',
      schema: text,
      description: 'An OpenRouter slug (`provider/model`), `haiku`, `sonnet`, `opus` or `inherit`.',
      whenAbsent: "the run's model",
      evidence: 'documented',
    },
  ],
  skill: [
    {
      ...REQUIRED,
      key: 'name',
      role: 'name',
      description: 'Identifies the skill. Kebab-case is advised, and not required.',
    },
    {
      ...REQUIRED,
      key: 'description',
      role: 'description',
      description: 'The agent matches its task against this, so name the occasion for the skill.',
    },
    {
      key: 'tools',
      role: 'tools',
      schema: nameList,
      description: 'Narrows the tools while the skill is followed. Separate the names by commas.',
      whenAbsent: 'every tool',
      evidence: 'documented',
    },
  ],
};
