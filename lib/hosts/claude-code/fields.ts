import * as z from 'zod';
import { flag, informationalSkillFields, nameList, text } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { FieldRole, FieldSpec } from '../../model/field-spec';
import { EFFORTS, MEMORY_SCOPES, PERMISSION_MODES } from './options';
import { preloads } from './preloads';
import { MOST_PRELOADED_SKILLS } from './read-agent';
import { LISTING_LENGTH } from './read-skill';

type Spec = Omit<FieldSpec, 'evidence'>;

const map = z.record(z.string(), z.unknown());

function oneOf(choices: readonly string[]): Pick<FieldSpec, 'schema' | 'choices'> {
  return { schema: z.enum(choices), choices };
}

function required(key: FieldRole, description: string): Spec {
  const whenAbsent = 'the file is skipped, except in a plugin';
  return { key, role: key, schema: text, required: true, description, whenAbsent };
}

const model: Spec = {
  key: 'model',
  role: 'model',
  schema: text,
  description: '`sonnet`, `opus`, `haiku`, `fable`, a full model id, or `inherit`.',
  whenAbsent: "the session's model",
};

const effort: Spec = {
  ...oneOf(EFFORTS),
  key: 'effort',
  role: 'reasoning',
  description: "How hard the model thinks, in place of the session's level.",
  whenAbsent: "the session's level",
};

const agent: Spec[] = [
  required('name', 'Identifies the sub-agent. The file name and sub-folder play no part.'),
  required('description', 'The main agent reads this to decide whether to delegate.'),
  {
    key: 'tools',
    role: 'tools',
    schema: nameList,
    description: 'The only tools that it may call. `Bash(git diff:*)` grants all of Bash.',
    whenAbsent: 'every tool that a sub-agent can have',
  },
  {
    key: 'disallowedTools',
    role: 'denied-tools',
    schema: nameList,
    description: 'Tools to take away, even when `tools` lists them. One `*` voids the whole list.',
    whenAbsent: 'nothing is taken away',
  },
  model,
  {
    ...oneOf([...PERMISSION_MODES, 'manual']),
    key: 'permissionMode',
    role: 'permission-mode',
    description:
      'Which calls need approval; `plan` asks before a write, and does not refuse it. A permissive parent overrides it, and a plugin ignores it.',
    whenAbsent: "the parent's mode",
  },
  {
    key: 'maxTurns',
    role: 'max-turns',
    schema: z.int().positive(),
    description: 'Stops it after this many turns, and marks its answer as partial.',
    whenAbsent: 'no cap',
  },
  {
    key: 'skills',
    preloads,
    schema: nameList,
    description: `Preloads the text of up to ${MOST_PRELOADED_SKILLS} skills. It restricts nothing.`,
    whenAbsent: 'none are preloaded',
  },
  {
    key: 'mcpServers',
    schema: z.array(z.unknown()),
    description:
      'MCP servers, by name or inline. It gets all their tools, whatever `tools` says. A plugin ignores it.',
    whenAbsent: "the session's servers",
  },
  {
    key: 'hooks',
    schema: map,
    description:
      'Hooks that are live while it runs. With a malformed `PreToolUse` hook the file is skipped. A plugin ignores them.',
    whenAbsent: 'none of its own',
  },
  {
    ...oneOf(MEMORY_SCOPES),
    key: 'memory',
    role: 'memory',
    description: 'Keeps notes between runs in this scope, and adds `Read`, `Write` and `Edit`.',
    whenAbsent: 'no notes',
  },
  {
    key: 'background',
    schema: flag,
    description: '`true` always runs it in the background.',
    whenAbsent: 'the call decides',
  },
  {
    key: 'omitClaudeMd',
    schema: flag,
    description: '`true` leaves out the user, project and local `CLAUDE.md` files.',
    whenAbsent: 'it gets them all',
  },
  effort,
  {
    ...oneOf(['worktree']),
    key: 'isolation',
    description: '`worktree` gives it a throwaway git worktree of the default branch.',
    whenAbsent: "it shares the parent's files",
  },
  {
    ...oneOf(['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan']),
    key: 'color',
    role: 'display',
    description: 'Its colour in the interface.',
    whenAbsent: 'no colour',
  },
  {
    key: 'initialPrompt',
    schema: text,
    description: 'The first user turn, when it runs as the main session with `--agent`.',
    whenAbsent: 'nothing',
  },
  {
    ...oneOf(['5m', '1h']),
    key: 'experimental.cacheTtl',
    description: 'How long its prompt cache lasts.',
    whenAbsent: 'the usual lifetime',
  },
  {
    key: 'autoCompactWindow',
    schema: z.int().min(100_000).max(1_000_000),
    description: 'Compacts its context at this many tokens. Write the number out: `200k` is 200.',
    whenAbsent: 'the usual window',
  },
];

const skill: Spec[] = [
  {
    key: 'name',
    role: 'name',
    schema: text,
    description: "Its command in the `/` menu. Skills still compete by their folder's name.",
    whenAbsent: "the folder's name",
  },
  {
    key: 'description',
    role: 'description',
    schema: text,
    cutAt: LISTING_LENGTH,
    description: 'What it does and when to use it. The model chooses a skill by this.',
    whenAbsent: 'the first line of the body',
  },
  {
    key: 'when_to_use',
    role: 'when-to-use',
    schema: text,
    description: "Added to the description in the model's list.",
    whenAbsent: 'nothing',
  },
  {
    key: 'disable-model-invocation',
    role: 'manual-only',
    schema: flag,
    description: '`true` keeps it from the model, so that only `/name` starts it.',
    whenAbsent: 'the model may start it',
  },
  {
    key: 'user-invocable',
    role: 'user-invocable',
    schema: flag,
    description: '`false` takes it out of the `/` menu, and refuses `/name`.',
    whenAbsent: 'you may start it',
  },
  {
    key: 'allowed-tools',
    role: 'unenforced-tools',
    schema: nameList,
    description: 'Approves these tools in advance, until your next message. It restricts nothing.',
    whenAbsent: 'the usual prompts',
  },
  {
    key: 'disallowed-tools',
    role: 'denied-tools',
    schema: nameList,
    description: 'Refuses calls to these tools, until your next message.',
    whenAbsent: 'nothing is taken away',
  },
  model,
  effort,
  {
    ...oneOf(['fork']),
    key: 'context',
    description: '`fork` runs the body as the task of a fresh sub-agent, without the history.',
    whenAbsent: 'it runs in the conversation',
  },
  {
    key: 'agent',
    role: 'fork-agent',
    schema: text,
    description:
      'The type of sub-agent for `context: fork`. An unknown one gives `general-purpose`.',
    whenAbsent: '`general-purpose`',
  },
  {
    key: 'background',
    schema: flag,
    description: 'Whether a forked skill runs in the background.',
    whenAbsent: 'it does',
  },
  {
    key: 'argument-hint',
    role: 'argument-hint',
    schema: text,
    description: 'Shown while you type its command.',
    whenAbsent: 'no hint',
  },
  {
    key: 'arguments',
    schema: nameList,
    description: 'Names for its positional arguments, used in the body as `$name`.',
    whenAbsent: 'only `$0`, `$1` and so on',
  },
  {
    key: 'paths',
    role: 'paths',
    schema: nameList,
    description: 'Globs. Neither you nor the model has the skill until a matching file is read.',
    whenAbsent: 'always available',
  },
  {
    key: 'hooks',
    schema: map,
    description: 'Hooks that last from its first use to the end of the session.',
    whenAbsent: 'none',
  },
  {
    ...oneOf(['bash', 'powershell']),
    key: 'shell',
    description: 'The shell for the commands in its body.',
    whenAbsent: '`bash`',
  },
];

/** What a run cannot show, or none has. */
const ONLY_DOCUMENTED: Record<Kind, string[]> = {
  agent: ['color', 'initialPrompt', 'experimental.cacheTtl', 'autoCompactWindow'],
  skill: ['model', 'effort', 'background', 'argument-hint', 'arguments', 'hooks', 'shell'],
};

function withEvidence(kind: Kind, specs: readonly Spec[]): FieldSpec[] {
  return specs.map((spec) => ({
    ...spec,
    evidence: ONLY_DOCUMENTED[kind].includes(spec.key) ? 'documented' : 'ran',
  }));
}

export const fields: Record<Kind, FieldSpec[]> = {
  agent: withEvidence('agent', agent),
  skill: [...withEvidence('skill', skill), ...informationalSkillFields('documented')],
};
