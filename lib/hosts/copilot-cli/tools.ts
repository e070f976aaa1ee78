import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';
import { baseName } from '../../workspace/paths';

export const SHELL_GROUP = ['bash', 'read_bash', 'stop_bash', 'list_bash'];
const AGENT_GROUP = ['task', 'read_agent', 'list_agents', 'write_agent'];
export const WEB_TOOLS = ['web_fetch', 'web_search'];

/** A built-in sub-agent lacks these. */
export const CUSTOM_ONLY = ['update_todo', 'tool_search_tool'];
/** A sub-agent has these only when its list names them, letter for letter. */
export const ON_REQUEST = ['read_file', 'grep_search', 'file_search', 'semantic_search'];

export const tools: readonly Tool[] = [
  ...toolGroup('read', 'ran', { view: 'read', grep: 'search', glob: 'glob', rg: 'search' }),
  ...toolGroup('write', 'ran', { create: 'write', edit: 'edit', apply_patch: 'patch' }),
  ...toolGroup('shell', 'ran', {
    bash: 'shell',
    read_bash: 'shell-output',
    stop_bash: 'shell-stop',
  }),
  ...toolGroup('network', 'documented', { web_fetch: 'fetch', web_search: 'web-search' }).map(
    (tool) => ({ ...tool, only: 'when online' }),
  ),
  ...ownTools('other', 'ran', ['list_bash', 'read_agent', 'list_agents', 'write_agent']),
  ...toolGroup('spawn', 'ran', { task: 'spawn' }),
  ...toolGroup('other', 'ran', { skill: 'load-skill' }),
  ...ownTools('other', 'ran', ['sql', 'session_store_sql', 'fetch_copilot_cli_documentation']),
  ...ownTools('other', 'ran', CUSTOM_ONLY),
  ...toolGroup('read', 'ran', {
    read_file: 'read',
    grep_search: 'search',
    file_search: 'glob',
    semantic_search: null,
  }),
];

/** The first name of each row is the one that Copilot's other editions know too. */
const ALIAS_ROWS: readonly [aliases: string, tools: readonly string[]][] = [
  ['read NotebookRead readFile', ['view']],
  ['search codebase', ['grep', 'glob']],
  ['edit Write MultiEdit NotebookEdit', ['create', 'edit']],
  ['execute shell bash runCommands runInTerminal', SHELL_GROUP],
  ['web WebFetch WebSearch', WEB_TOOLS],
  ['agent custom-agent task runSubagent', AGENT_GROUP],
  ['todo todos TodoWrite', ['update_todo']],
  ['editFiles', ['edit']],
  ['createFile createDirectory', ['create']],
  ['textSearch', ['grep']],
  ['fileSearch', ['glob']],
];

export const ALIASES = ALIAS_ROWS.map(([aliases]) => aliases.split(' ')[0] ?? '');

const NAMES = namesOf(tools);

const BY_ENTRY = new Map<string, readonly string[]>([
  ...NAMES.filter((name) => !ON_REQUEST.includes(name)).map((name) => [name, [name]] as const),
  ...ALIAS_ROWS.flatMap(([aliases, named]) =>
    aliases.split(' ').map((alias) => [alias.toLowerCase(), named] as const),
  ),
]);

/** An entry with a slash that names no tool of the host's may name a server's. */
export function matchTools(entry: string): readonly string[] | null {
  if (entry === '*') return NAMES;
  if (ON_REQUEST.includes(entry)) return [entry];
  const folded = entry.toLowerCase();
  const whole = BY_ENTRY.get(folded);
  if (whole || !entry.includes('/')) return whole ?? [];
  const last = baseName(folded);
  if (last === 'edit') return ['edit'];
  // These are the sets of VS Code's own tools, and no servers.
  const isToolSet =
    /^(read|search|edit|execute|web|agent|vscode)\//.test(folded) || entry.includes('(');
  return BY_ENTRY.get(last) ?? (isToolSet ? [] : null);
}

/** An alias may stand in a list for its tools when all of them that do something are wanted. */
function fits(named: readonly string[], wanted: readonly string[]): boolean {
  const needed = named === SHELL_GROUP || named === AGENT_GROUP ? named.slice(0, 1) : named;
  return needed.every((tool) => wanted.includes(tool));
}

/** A list that gives these tools, in the names that every edition of Copilot knows. */
export function entriesFor(wanted: readonly string[]): string[] {
  const entryFor = (tool: string): string =>
    ALIASES[ALIAS_ROWS.findIndex(([, named]) => named.includes(tool) && fits(named, wanted))] ??
    tool;
  return [...new Set(wanted.map(entryFor))];
}
