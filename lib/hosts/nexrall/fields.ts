import * as z from 'zod';
import { flag, informationalSkillFields, nameList, text } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { FieldSpec } from '../../model/field-spec';

const model: FieldSpec = {
  key: 'model',
  role: 'model',
  schema: text,
  description: 'A bare model id, or one of the tier aliases `turbo`, `pro`, `ultra` and `fast`.',
  whenAbsent: "the session's model",
  evidence: 'documented',
};

export const fields: Record<Kind, FieldSpec[]> = {
  agent: [
    {
      key: 'name',
      role: 'name',
      schema: text,
      description: 'What the main agent calls it. The file name may differ.',
      whenAbsent: 'the file name without `.md`',
      evidence: 'documented',
    },
    {
      key: 'description',
      role: 'description',
      schema: text,
      description: 'The main agent reads this to decide whether to delegate.',
      whenAbsent: 'an empty description',
      evidence: 'documented',
    },
    {
      key: 'tools',
      role: 'tools',
      schema: nameList,
      description: 'The only tools that it may call: exact names, separated by commas.',
      whenAbsent: 'every tool, `write_file`, `delete_file` and `bash` included',
      evidence: 'documented',
    },
    model,
    {
      key: 'memory',
      role: 'memory',
      schema: z.union([flag, text]),
      description: 'Gives it private notes that last from one run to the next.',
      whenAbsent: 'no notes',
      choices: ['true', 'false'],
      evidence: 'documented',
    },
    {
      key: 'test_files_only',
      role: 'tests-only',
      schema: flag,
      description: '`true` lets it write test files and no others. It can still read everything.',
      whenAbsent: 'no limit on paths',
      evidence: 'documented',
    },
  ],
  skill: [
    {
      key: 'name',
      role: 'name',
      schema: text,
      description: "Typed as `/name`. Use the folder's name: lower-case letters, digits, hyphens.",
      whenAbsent: "the folder's name, or a command's file name",
      evidence: 'documented',
    },
    {
      key: 'description',
      role: 'description',
      schema: text,
      description: 'What it does and when to use it. The model chooses a skill by this alone.',
      whenAbsent: 'an empty description',
      evidence: 'documented',
    },
    model,
    {
      key: 'mode',
      schema: text,
      description: "Overrides the session's mode. `plan` is assumed to make the turn read-only.",
      whenAbsent: "the session's mode",
      choices: ['plan'],
      readOnlyWhen: 'plan',
      evidence: 'documented',
    },
    {
      key: 'disable-model-invocation',
      role: 'manual-only',
      schema: flag,
      description: '`true` keeps it from the model, so that only `/name` starts it.',
      whenAbsent: 'the model may start it',
      evidence: 'documented',
    },
    {
      key: 'user-invocable',
      role: 'user-invocable',
      schema: flag,
      description: '`false` takes it out of the `/` menu, so that only the model starts it.',
      whenAbsent: 'you may start it',
      evidence: 'documented',
    },
    {
      key: 'allowed-tools',
      role: 'unenforced-tools',
      schema: nameList,
      description: 'Accepted, and not enforced: the skill can use every tool.',
      whenAbsent: 'every tool',
      evidence: 'documented',
    },
    ...informationalSkillFields('documented'),
  ],
};
