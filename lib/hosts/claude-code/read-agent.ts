import { z } from 'zod';
import { type Field, fieldAt, type Header, valueAt } from '../../formats/field';
import { json } from '../../formats/json';
import { flagOf, stringAt, textOf, withNames } from '../../formats/values';
import { notInMenu } from '../../model/common';
import {
  type Declaration,
  declarationOf,
  type Ignored,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import type { Scope } from '../../model/location';
import { code } from '../../util/wording';
import { textFile } from '../../workspace/files';
import { baseName, folderOf, stemOf } from '../../workspace/paths';
import { isSwitchedOn } from './environment';
import { choiceAt, effortAt, listAt, nameAt, readHeader, toolListAt } from './header';
import { checkHooks, type HookFaults } from './hooks';
import { MEMORY_SCOPES, type Options, PERMISSION_MODES, settingsOf, type Traits } from './options';
import { isServer } from './settings/servers';
import { serverOf, spelledInTools } from './tool-list';

export const NAME_LENGTH = 256;
export const MOST_PRELOADED_SKILLS = 32;

const IGNORED_IN_PLUGINS = ['permissionMode', 'hooks', 'mcpServers', 'initialPrompt'].map((key) =>
  ruling('ran', `Claude Code ignores \`${key}\` in a plugin's sub-agent.`, key),
);
const NO_BYPASS = ruling(
  'ran',
  "Claude Code refuses `bypassPermissions` from a file, so the sub-agent keeps its parent's mode.",
  'permissionMode',
);
const BROKEN_GUARD: Refusal = {
  cause: 'unreadable',
  text: 'Its `hooks` are malformed, and Claude Code does not run a sub-agent without its guards.',
  evidence: 'ran',
  key: 'hooks',
};

function faultInName(name: string): string | null {
  if (name.length > NAME_LENGTH) return `is longer than ${NAME_LENGTH} characters`;
  if (name.startsWith('-')) return 'starts with a hyphen';
  return /[:\uFF1A\uFE55]/.test(name) ? 'holds a colon, which is kept for plugins' : null;
}

function refusalOf(header: Header, { breaksGuard }: HookFaults): Refusal | null {
  if (header.state !== 'read') return noHeader(header, 'ran');
  const missing = ['name', 'description'].find((key) => !stringAt(header.fields, key));
  if (missing) return missingField(missing, 'ran');
  const fault = faultInName(stringAt(header.fields, 'name') ?? '');
  if (fault)
    return { cause: 'bad-name', text: `Its \`name\` ${fault}.`, evidence: 'ran', key: 'name' };
  const hooks = fieldAt(header.fields, 'hooks');
  return breaksGuard || (hooks?.value && !hooks.children) ? BROKEN_GUARD : null;
}

function serversOf(
  fields: readonly Field[],
  mayStart: boolean,
): Pick<Traits, 'namedServers' | 'ownServers'> {
  const items = fieldAt(fields, 'mcpServers')?.items ?? [];
  const own = items.flatMap(({ children = [] }) => children).filter(({ value }) => isServer(value));
  return {
    namedServers: items.flatMap(({ value }) =>
      typeof value === 'string' ? spelledInTools(value) : [],
    ),
    ownServers: mayStart ? own.map(({ key }) => spelledInTools(key)) : [],
  };
}

function traitsOf(fields: readonly Field[], scope: Scope, options: Options): Traits {
  const isPlugin = scope === 'plugin';
  const isManual = valueAt(fields, 'permissionMode') === 'manual';
  const mode = isManual ? 'default' : choiceAt(fields, 'permissionMode', PERMISSION_MODES);
  const maxTurns = Number(textOf(fields, 'maxTurns'));
  const hasMemory = !isSwitchedOn(options, 'CLAUDE_CODE_DISABLE_AUTO_MEMORY');
  return {
    source: isPlugin ? 'plugin' : 'file',
    deniedTools: toolListAt(fields, 'disallowedTools') ?? [],
    permissionMode: isPlugin ? null : mode,
    memory: hasMemory ? choiceAt(fields, 'memory', MEMORY_SCOPES) : null,
    effort: effortAt(fields),
    maxTurns: Number.isInteger(maxTurns) && maxTurns > 0 ? maxTurns : null,
    forcesBackground: flagOf(fields, 'background') === true,
    omitsInstructions: flagOf(fields, 'omitClaudeMd') === true,
    skills: [...new Set(listAt(fields, 'skills'))].slice(0, MOST_PRELOADED_SKILLS),
    ...serversOf(isPlugin ? [] : fields, options.trusted || scope !== 'project'),
  };
}

/** The tools of a plugin's own server have the plugin in their names. */
function unprefixedServerTools(
  tools: readonly string[],
  plugin: string,
  options: Options,
): Ignored[] {
  const prefix = `plugin_${spelledInTools(plugin)}_`;
  const { servers } = settingsOf(options);
  const entry = tools.find((name) => servers.includes(`${prefix}${serverOf(name)}`));
  if (!entry) return [];
  const text = `${code(entry)} names no tool of the plugin's own server, whose tools carry the plugin's name.`;
  const remedy = `Write ${code(entry.replace('mcp__', `mcp__${prefix}`))}.`;
  return [{ ...ruling('ran', text, 'tools'), remedy }];
}

function agentFrom(header: Header, scope: Scope, options: Options): Declaration<Traits> {
  const { fields } = header;
  return declarationOf(header, {
    name: stringAt(fields, 'name') ?? '',
    description: stringAt(fields, 'description')?.replaceAll('\\n', '\n') ?? '',
    model: stringAt(fields, 'model')?.trim() || null,
    tools: toolListAt(fields, 'tools'),
    traits: traitsOf(fields, scope, options),
    hiddenFromUser: notInMenu('documented'),
  });
}

const flagAgent = z.object({
  description: z.string().min(1),
  prompt: z.string().min(1),
  tools: z.array(z.string()).optional(),
  disallowedTools: z.array(z.string()).optional(),
  permissionMode: z.enum([...PERMISSION_MODES, 'manual']).optional(),
});

function refusalOfFlag(name: string, keys: unknown): Refusal | null {
  const key = flagAgent.safeParse(keys).error?.issues[0]?.path[0];
  if (key === undefined && !name.startsWith('-')) return null;
  const fault = key ? `has no valid \`${String(key)}\`` : 'has a name that starts with a hyphen';
  return { cause: 'unreadable', text: `${code(name)} of \`--agents\` ${fault}.`, evidence: 'ran' };
}

/** An agent of the `--agents` flag, whose keys are those of a header. One that is refused stops the host. */
export function readFlagAgent(
  name: string,
  keys: Record<string, unknown>,
  options: Options,
): Declaration<Traits> {
  const { entries: fields } = json.parse(textFile(JSON.stringify({ ...keys, name })));
  const header = { state: 'read', fields, body: stringAt(fields, 'prompt') ?? '' } as const;
  return {
    ...agentFrom(header, 'session', options),
    fields: [],
    refusal: refusalOfFlag(name, keys),
  };
}

export function readAgent(
  { path, content, location, root }: SourceFile,
  options: Options,
): Declaration<Traits> {
  const { plugin, scope } = location;
  const header = readHeader(content);
  const agent = agentFrom(header, scope, options);
  const fields = withNames(content.text, header.fields, 'tools', agent.tools);
  if (!plugin) {
    const name = agent.name || stemOf(path);
    const hooks = checkHooks(path, fields, 'Claude Code skips the file');
    const ignored = valueAt(fields, 'permissionMode') === 'bypassPermissions' ? [NO_BYPASS] : [];
    const refusal = refusalOf(header, hooks);
    return { ...agent, name, identity: name, fields, ignored, refusal, faults: hooks.faults };
  }

  const written = nameAt(fields);
  const ownName =
    written && written.length <= NAME_LENGTH ? written : baseName(path).replace(/\.md$/, '');
  const subFolders = folderOf(path).slice(root.length).split('/').filter(Boolean);
  const name = [plugin, ...subFolders, ownName].join(':');
  const description =
    textOf(fields, 'description') ??
    textOf(fields, 'when_to_use') ??
    textOf(fields, 'when-to-use') ??
    `Agent from ${plugin} plugin`;
  const ignored = [
    ...IGNORED_IN_PLUGINS,
    ...unprefixedServerTools(agent.tools ?? [], plugin, options),
  ];
  return { ...agent, name, identity: name, description, fields, ignored };
}
