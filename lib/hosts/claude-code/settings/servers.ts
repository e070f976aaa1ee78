// MCP servers, as `.mcp.json` and its like declare them. Rolecall never starts one.

import { z } from 'zod';
import { type Field, fieldAt } from '../../../formats/field';
import type { Fault } from '../../../model/fault';
import type { CheckedField } from '../../../model/field-spec';
import { factsOf, type SettingsReader } from '../../../model/settings-reader';
import { ANY, MAP, modelled, TEXT } from '../../../model/shapes';
import { code, counted } from '../../../util/wording';

const texts = z.record(z.string(), z.string()).optional();
const server = z.union([
  z.object({
    type: z.literal('stdio').optional(),
    command: z.string().min(1),
    args: z.array(z.string()).optional(),
    env: texts,
  }),
  z.object({
    type: z.enum(['http', 'streamable-http', 'sse', 'ws']),
    url: z.string(),
    headers: texts,
  }),
]);

export const SERVER_KEYS: readonly CheckedField[] = [
  modelled(
    'mcpServers',
    MAP,
    'The servers by name. Their tools are called `mcp__<server>__<tool>`.',
    'no servers',
  ),
  modelled(
    'mcpServers.*.command',
    TEXT,
    'The program of a local server. It starts with the session.',
  ),
  modelled('mcpServers.*.args', ANY, "The program's arguments, as a list of texts."),
  modelled('mcpServers.*.env', ANY, "The program's variables. Each value is text."),
  modelled(
    'mcpServers.*.type',
    { ...TEXT, choices: ['stdio', 'http', 'sse', 'ws'] },
    'How it is reached. A server with a `url` needs one.',
    '`stdio`',
  ),
  modelled('mcpServers.*.url', TEXT, 'The address of a remote server.'),
  modelled('mcpServers.*.headers', ANY, 'Headers to send to a remote server.'),
];

export function isServer(value: unknown): boolean {
  return server.safeParse(value).success;
}

function faultOfServer(path: string, { key, keyRange: range, children = [] }: Field): Fault {
  const lacksType = fieldAt(children, 'url') && !fieldAt(children, 'type');
  return {
    kind: 'malformed-server',
    evidence: 'ran',
    origin: { path, range },
    text: `The server ${code(key)} is malformed, so it does not start and its tools are missing.`,
    remedy: lacksType
      ? 'Beside a `url`, add `"type": "http"`.'
      : 'Give it a `command`, or a `type` and a `url`. Write each argument and variable as text.',
  };
}

/** The valid servers in a file. A plugin's may stand at the top level. */
export function serversIn(path: string, reader: SettingsReader, isPlugins = false): Field[] {
  const file = reader.open(path);
  if (!file) return [];
  if (reader.isUnparsed(file, 'malformed-server', 'none of its servers start')) {
    reader.sources.set(path, {
      applies: false,
      headline: 'Claude Code skips this file',
      facts: [],
    });
    return [];
  }
  const entries = fieldAt(file.fields, 'mcpServers')?.children ?? (isPlugins ? file.fields : []);
  const [stray] = entries.length === 0 ? file.fields : [];
  if (stray && stray.key !== 'mcpServers' && stray.children) {
    const text = `Claude Code reads servers only under \`mcpServers\`, so those under ${code(stray.key)} do not start.`;
    reader.faults.push({
      ...faultOfServer(path, stray),
      text,
      remedy: 'Put them in `"mcpServers": { … }`.',
    });
  }
  const declared = entries.filter(({ key }) => key !== '$schema');
  reader.faults.push(
    ...declared.filter(({ value }) => !isServer(value)).map((entry) => faultOfServer(path, entry)),
  );
  const servers = declared.filter(({ value }) => isServer(value));
  const names = servers.map(({ key }) => key);
  const headline = `Declares ${counted(names.length, 'server')}, whose tools Rolecall cannot see`;
  reader.sources.set(path, { applies: true, headline, facts: factsOf({ Servers: names }) });
  return servers;
}
