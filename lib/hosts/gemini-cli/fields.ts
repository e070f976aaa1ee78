import * as z from 'zod';
import type { Kind } from '../../model/declaration';
import type { CheckedField, FieldSpec } from '../../model/field-spec';
import { COUNT, MAP, modelled, NUMBER, oneOf, TEXT, TEXTS } from '../../model/shapes';
import { MOST_TURNS } from './options';

const strings = z.record(z.string(), z.string());

const server = z
  .object({
    command: z.string(),
    args: TEXTS.schema,
    env: strings,
    cwd: z.string(),
    url: z.string(),
    http_url: z.string(),
    headers: strings,
    tcp: z.string(),
    type: z.enum(['sse', 'http']),
    timeout: z.number(),
    trust: z.boolean(),
    description: z.string(),
    include_tools: TEXTS.schema,
    exclude_tools: TEXTS.schema,
    auth: z.object({ type: z.enum(['google-credentials', 'oauth']) }),
  })
  .partial();

const NAME = modelled(
  'name',
  { ...TEXT, role: 'name', required: true },
  'What the main agent calls it: lower-case letters, digits, `_` and `-`.',
  'the file is skipped',
);
const DESCRIPTION = modelled(
  'description',
  { ...TEXT, role: 'description', required: true },
  'The main agent reads all of this to decide whether to delegate.',
  'the file is skipped',
);
const DISPLAY_NAME = modelled('display_name', TEXT, 'Shown in place of the name.', 'the name');

/** A local agent may have these keys and no other. */
export const LOCAL_FIELDS: readonly CheckedField[] = [
  NAME,
  DESCRIPTION,
  modelled(
    'tools',
    { ...TEXTS, expected: 'a list of names', role: 'tools' },
    'The only tools that it gets. It must be a list, and one unknown name skips the file.',
    'every tool of the session but `invoke_agent`',
  ),
  modelled(
    'model',
    { ...TEXT, role: 'model' },
    'A Gemini model id, an alias such as `pro` or `flash`, or `inherit`.',
    "the session's model",
  ),
  modelled(
    'max_turns',
    { ...COUNT, role: 'max-turns' },
    'After this many turns it gets one more, to report what it has.',
    `${MOST_TURNS} turns`,
  ),
  modelled('timeout_mins', COUNT, 'The same limit, in minutes.', '10 minutes'),
  modelled(
    'mcp_servers',
    { schema: z.record(z.string(), server), expected: 'a map of servers by name' },
    'MCP servers of its own. Their tools are added whatever `tools` says.',
  ),
  modelled('temperature', NUMBER, 'Accepted, and never sent to the model.'),
  DISPLAY_NAME,
  modelled(
    'kind',
    oneOf(['local', 'remote']),
    '`remote` hands the task to a server, which decides the tools and the model.',
    '`local`',
  ),
];

const CARD_FIELDS = [
  modelled(
    'agent_card_url',
    { schema: z.url(), expected: 'an address' },
    "For a remote agent: where its server's card is fetched at the start.",
  ),
  modelled('agent_card_json', TEXT, 'For a remote agent: the card itself, as JSON text.'),
  modelled('auth', MAP, 'For a remote agent: how to sign in to its server.'),
];

/** A remote agent may have these, and needs no description. */
export const REMOTE_FIELDS: readonly CheckedField[] = [
  NAME,
  DESCRIPTION,
  DISPLAY_NAME,
  modelled('kind', oneOf(['remote']), ''),
  ...CARD_FIELDS,
];

export const fields: Record<Kind, readonly FieldSpec[]> = {
  agent: [...LOCAL_FIELDS, ...CARD_FIELDS],
  skill: [
    { ...NAME, description: 'What the model activates, and you type after `/`. Any text will do.' },
    { ...DESCRIPTION, description: 'The model chooses a skill by this. It is listed whole.' },
  ],
};
