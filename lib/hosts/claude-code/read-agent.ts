import { type Field, type Header, valueAt } from '../../formats/field';
import { textOf, withNames } from '../../formats/values';
import { notInMenu } from '../../model/common';
import {
  type Declaration,
  declarationOf,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { folderOf, stemOf } from '../../workspace/paths';
import { choiceAt, listAt, readHeader, switchAt } from './header';
import { EFFORTS, MEMORY_SCOPES, type Options, PERMISSION_MODES, type Traits } from './options';

export const NAME_LENGTH = 256;
export const MOST_PRELOADED_SKILLS = 32;

const IGNORED_IN_PLUGINS = ['permissionMode', 'hooks', 'mcpServers', 'initialPrompt'].map((key) =>
  ruling('documented', `Claude Code ignores \`${key}\` in a plugin's sub-agent.`, key),
);
const NO_BYPASS = ruling(
  'documented',
  "Claude Code refuses `bypassPermissions` from a file, so the sub-agent keeps its parent's mode.",
  'permissionMode',
);

function stringAt(fields: readonly Field[], key: string): string {
  const value = valueAt(fields, key);
  return typeof value === 'string' ? value : '';
}

function faultInName(name: string): string | null {
  if (name.length > NAME_LENGTH) return `is longer than ${NAME_LENGTH} characters`;
  if (name.startsWith('-')) return 'starts with a hyphen';
  return name.includes(':') ? 'holds a colon, which is kept for plugins' : null;
}

function refusalOf(header: Header): Refusal | null {
  if (header.state !== 'read') return noHeader(header, 'documented');
  const missing = ['name', 'description'].find((key) => !stringAt(header.fields, key));
  if (missing) return missingField(missing, 'documented');
  const fault = faultInName(stringAt(header.fields, 'name'));
  if (!fault) return null;
  return { cause: 'bad-name', text: `Its \`name\` ${fault}.`, evidence: 'documented', key: 'name' };
}

function traitsOf(fields: readonly Field[], origin: Traits['origin'], { env }: Options): Traits {
  const isManual = valueAt(fields, 'permissionMode') === 'manual';
  const mode = isManual ? 'default' : choiceAt(fields, 'permissionMode', PERMISSION_MODES);
  const maxTurns = Number(textOf(fields, 'maxTurns'));
  return {
    origin,
    deniedTools: listAt(fields, 'disallowedTools') ?? [],
    permissionMode: origin === 'plugin' ? null : mode,
    memory:
      env.CLAUDE_CODE_DISABLE_AUTO_MEMORY === '1'
        ? null
        : choiceAt(fields, 'memory', MEMORY_SCOPES),
    effort: choiceAt(fields, 'effort', EFFORTS),
    maxTurns: Number.isInteger(maxTurns) && maxTurns > 0 ? maxTurns : null,
    forcesBackground: switchAt(fields, 'background') === true,
    omitsInstructions: switchAt(fields, 'omitClaudeMd') === true,
    skills: [...new Set(listAt(fields, 'skills'))].slice(0, MOST_PRELOADED_SKILLS),
  };
}

function ignoredIn(fields: readonly Field[], origin: Traits['origin']): Ruling[] {
  if (origin === 'plugin') return IGNORED_IN_PLUGINS;
  return valueAt(fields, 'permissionMode') === 'bypassPermissions' ? [NO_BYPASS] : [];
}

function agentFrom(
  header: Header,
  origin: Traits['origin'],
  options: Options,
): Declaration<Traits> {
  const { fields } = header;
  return declarationOf(header, {
    name: stringAt(fields, 'name'),
    description: stringAt(fields, 'description').replaceAll('\\n', '\n'),
    model: stringAt(fields, 'model').trim() || null,
    tools: listAt(fields, 'tools'),
    traits: traitsOf(fields, origin, options),
    refusal: refusalOf(header),
    ignored: ignoredIn(fields, origin),
    hiddenFromUser: notInMenu('documented'),
  });
}

/** An agent of the `--agents` flag, whose keys are those of a header. */
export function readFlagAgent(
  name: string,
  keys: Record<string, unknown>,
  options: Options,
): Declaration<Traits> {
  const nowhere = { start: 0, end: 0 };
  const fields = Object.entries({ ...keys, name }).map(([key, value]) => ({
    key,
    value,
    keyRange: nowhere,
    valueRange: nowhere,
  }));
  const agent = agentFrom(
    { state: 'read', fields, body: stringAt(fields, 'prompt') },
    'file',
    options,
  );
  return { ...agent, fields: [] };
}

export function readAgent(
  { path, content, location, root }: SourceFile,
  options: Options,
): Declaration<Traits> {
  const { plugin } = location;
  const header = readHeader(content);
  const agent = agentFrom(header, plugin ? 'plugin' : 'file', options);
  const fields = withNames(content.text, header.fields, 'tools', agent.tools);
  if (!plugin) {
    const name = agent.name || stemOf(path);
    return { ...agent, name, identity: name, fields };
  }
  const ownName = agent.name && agent.name.length <= NAME_LENGTH ? agent.name : stemOf(path);
  const subFolders = folderOf(path).slice(root.length).split('/').filter(Boolean);
  const name = [plugin, ...subFolders, ownName].join(':');
  const description = stringAt(fields, 'description').trim() || `Agent from ${plugin} plugin`;
  return { ...agent, name, identity: name, description, fields, refusal: null };
}
