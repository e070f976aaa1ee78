import * as z from 'zod';
import { textsOf } from '../../formats/values';
import type { Declaration, Kind } from '../../model/declaration';
import type { CheckedField, FieldSpec, Preload, Shape } from '../../model/field-spec';
import { MAP, modelled, oneOf, SWITCH, TEXT, TEXTS } from '../../model/shapes';
import { formatNumber } from '../../util/wording';
import { ALIASES, entriesFor } from './tools';

export const DESCRIPTION_LENGTH = 1024;

const TEXT_OR_TEXTS: Shape = {
  schema: z.union([z.string(), z.array(z.string())]),
  expected: 'a list of names',
};

const server = z.union([
  z.object({ tools: TEXTS.schema, command: z.string(), args: TEXTS.schema }),
  z.object({ tools: TEXTS.schema, type: z.enum(['http', 'sse']), url: z.string() }),
]);

export const AGENT_FIELDS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...TEXT, role: 'name' },
    "What the main agent calls it. With a built-in's name, its body is never used.",
    'its path below `agents/`, with `--` for each slash',
  ),
  modelled(
    'description',
    { ...TEXT, role: 'description', required: true },
    'The main agent reads this to decide whether to delegate.',
    'the file is skipped',
  ),
  modelled(
    'tools',
    { ...TEXT_OR_TEXTS, role: 'tools', choices: ALIASES, limitTo: entriesFor },
    'The only tools that it gets, by name or by an alias such as `read`, `search`, `edit` or `execute`. An entry that matches nothing is dropped in silence.',
    'every tool',
  ),
  modelled(
    'model',
    { schema: z.union([z.string(), z.array(z.string()).min(1)]), expected: 'text', role: 'model' },
    "A model's id, or a list of which the first counts. The call can overrule it.",
    "its caller's model",
  ),
  modelled(
    'model-policy',
    oneOf(['preferred', 'required']),
    "`required` keeps the call and the settings to the file's models.",
    '`preferred`',
  ),
  modelled(
    'reasoning-effort',
    { ...TEXT, role: 'reasoning' },
    'Sent to the model unchecked.',
    "the model's own",
  ),
  modelled(
    'disable-model-invocation',
    { ...SWITCH, role: 'manual-only' },
    '`true` keeps it from the main agent, so that only `--agent` starts it.',
    'the model may start it',
  ),
  modelled('infer', SWITCH, '`false` does the same, unless `disable-model-invocation` is set.'),
  modelled(
    'user-invocable',
    { ...SWITCH, role: 'user-invocable', evidence: 'documented' },
    '`false` takes it out of the picker.',
    'you may pick it',
  ),
  modelled(
    'skills',
    { ...TEXTS, preloads },
    'Skills whose text comes before its task. An unknown name is passed over.',
  ),
  modelled(
    'include-custom-instructions',
    SWITCH,
    '`true` gives it the instruction files, such as `AGENTS.md`.',
    'it sees none of them',
  ),
  modelled(
    'mcp-servers',
    {
      schema: z.record(z.string(), server).nullable(),
      expected: 'a map of servers, each with `tools` and with `command` and `args` or a `url`',
    },
    'MCP servers of its own. They start with it, even in a folder that is not trusted.',
  ),
  modelled(
    'hooks',
    {
      schema: z.record(z.string(), z.array(z.unknown())),
      expected: 'a map of events to lists',
      evidence: 'documented',
    },
    'Commands that run at its events.',
  ),
  modelled('github', { ...MAP, evidence: 'documented' }, "Toolsets of GitHub's MCP server."),
  modelled('strict-tools-list', SWITCH, 'Checked, with no effect seen on a sub-agent.'),
  modelled('deferred-tool-loading', SWITCH, 'Checked, with no effect seen on a sub-agent.'),
];

export const SKILL_FIELDS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...TEXT, role: 'name' },
    'Typed as `/name`: up to 64 letters, digits, spaces and `_ . : -`.',
    "the folder's name",
  ),
  modelled(
    'description',
    { ...TEXT, role: 'description' },
    `The model chooses a skill by this. Over ${formatNumber(DESCRIPTION_LENGTH)} characters skips the file.`,
    'the first three lines of the body',
  ),
  modelled(
    'disable-model-invocation',
    { ...SWITCH, role: 'manual-only' },
    '`true` keeps it from the model, so that only `/name` starts it.',
    'the model may start it',
  ),
  modelled(
    'user-invocable',
    { ...SWITCH, role: 'user-invocable', evidence: 'documented' },
    '`false` takes away its `/` command.',
    'you may start it',
  ),
  modelled(
    'argument-hint',
    { schema: z.string().nullable(), expected: 'text', role: 'argument-hint' },
    'Shown beside the command. Brackets need quotes, or the file is skipped.',
  ),
  modelled(
    'allowed-tools',
    { ...TEXT_OR_TEXTS, role: 'unenforced-tools', evidence: 'documented' },
    'Tools that run without asking while it is followed. It takes none away.',
  ),
];

export const fields: Record<Kind, readonly FieldSpec[]> = {
  agent: AGENT_FIELDS,
  skill: SKILL_FIELDS,
};

export function preloads<Skill extends Declaration>(
  { fields }: Declaration,
  skills: readonly Skill[],
): Preload<Skill>[] {
  return (textsOf(fields, 'skills') ?? []).map((name) => ({
    name,
    skill: skills.find((skill) => skill.name === name),
  }));
}
