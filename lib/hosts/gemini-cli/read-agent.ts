import { load } from 'js-yaml';
import { fieldAt, type Header, valueAt } from '../../formats/field';
import { blockBetweenFences } from '../../formats/frontmatter/fences';
import { headerOf, parsedBy, textOfBlock } from '../../formats/frontmatter/library-fields';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { stringAt, textsOf } from '../../formats/values';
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
import { badValue, refusedKeys, refusedValues, refusing } from '../../model/shapes';
import { code, codeList } from '../../util/wording';
import type { TextFile } from '../../workspace/files';
import { stemOf } from '../../workspace/paths';
import { LOCAL_FIELDS, REMOTE_FIELDS } from './fields';
import { MOST_TURNS, type Traits } from './options';
import { matchTools } from './tools';

const LOCAL_KEYS = new Set(LOCAL_FIELDS.map(({ key }) => key));
const REMOTE_KEYS = new Set(REMOTE_FIELDS.map(({ key }) => key));
const CARD_KEYS = ['agent_card_url', 'agent_card_json'];

export const PLACEHOLDER = /\$\{(\w+)\}/g;
const FILLED_AT_START = ['query', 'cliVersion', 'activeModel', 'today'];
const FILLED_IN_EXTENSIONS = ['extensionPath', 'workspacePath'];

const BAD_NAME: Refusal = {
  cause: 'bad-name',
  text: 'Its `name` may have only lower-case letters, digits, `_` and `-`.',
  evidence: 'ran',
  key: 'name',
};
const ONE_CARD = badValue(
  'kind',
  'A remote agent needs exactly one of `agent_card_url` and `agent_card_json`.',
  'Give it one card, or make it a local agent.',
);
const NO_TEMPERATURE = ruling('ran', 'Gemini CLI never sends `temperature`.', 'temperature');
const NO_PROMPT = ruling('ran', 'Its body is empty, and a sub-agent needs a prompt.', 'name');

function headerIn(file: TextFile): Header {
  const block = blockBetweenFences(file.text);
  if (!block || block.start === block.end) return headerless(file.text);
  const root = parsedBy(() => load(textOfBlock(file.text, block)), file);
  // A list defines several remote agents. The first stands for the file.
  const [first] = root?.items ?? [];
  const isRemote = CARD_KEYS.some((key) => fieldAt(first?.children ?? [], key));
  return headerOf(first && isRemote ? first : root, file.text.slice(block.bodyStart));
}

function refusalOfTools(tools: readonly string[] | null): Refusal | null {
  const unknown = (tools ?? []).filter((entry) => matchTools(entry)?.length === 0);
  if (unknown.length === 0) return null;
  const text = `Its \`tools\` may not name ${codeList(unknown, 'or')}.`;
  return badValue('tools', text, "Use Gemini CLI's own names.");
}

function refusalsOf(header: Header, isRemote: boolean, tools: string[] | null): (Refusal | null)[] {
  const { state, fields } = header;
  if (state !== 'read') return [noHeader(header, 'ran')];
  const name = stringAt(fields, 'name');
  const required = isRemote ? ['name'] : ['name', 'description'];
  const cards = CARD_KEYS.filter((key) => fieldAt(fields, key));
  return [
    ...required
      .filter((key) => (valueAt(fields, key) ?? '') === '')
      .map((key) => missingField(key, 'ran')),
    name && !/^[a-z\d_-]+$/.test(name) ? BAD_NAME : null,
    ...refusedValues(fields, isRemote ? REMOTE_FIELDS : LOCAL_FIELDS),
    ...refusedKeys(fields, isRemote ? REMOTE_KEYS : LOCAL_KEYS),
    isRemote && cards.length !== 1 ? ONE_CARD : null,
    refusalOfTools(tools),
  ];
}

/** The body is a template, and a placeholder that nothing fills fails every call. */
function promptFaultOf({ filePath, content, location }: SourceFile, body: string): Ruling | null {
  if (body === '') return NO_PROMPT;
  const filled = [...FILLED_AT_START, ...(location.scope === 'plugin' ? FILLED_IN_EXTENSIONS : [])];
  const stray = [...body.matchAll(PLACEHOLDER)].find(([, word = '']) => !filled.includes(word));
  if (!stray) return null;
  const start = content.text.trimEnd().length - body.length + stray.index;
  const text = `Its body is a template, and nothing fills ${code(stray[0])}, even inside code.`;
  const range = { start, end: start + stray[0].length };
  return { ...ruling('ran', text), origin: { path: filePath, range } };
}

export function readAgent(file: SourceFile): Declaration<Traits> {
  const header = headerIn(file.content);
  const { fields, body } = header;
  const kind = valueAt(fields, 'kind');
  const isRemote = kind ? kind === 'remote' : CARD_KEYS.some((key) => fieldAt(fields, key));
  const tools = textsOf(fields, 'tools');
  const maxTurns = valueAt(fields, 'max_turns');
  return declarationOf(header, {
    name: stringAt(fields, 'name') || stemOf(file.path),
    description: stringAt(fields, 'description') ?? '',
    model: stringAt(fields, 'model') || null,
    tools,
    traits: {
      source: isRemote ? 'remote' : 'file',
      servers: (fieldAt(fields, 'mcp_servers')?.children ?? []).map(({ key }) => key),
      maxTurns: typeof maxTurns === 'number' ? maxTurns : MOST_TURNS,
      promptFault: isRemote ? null : promptFaultOf(file, body),
    },
    hiddenFromUser: notInMenu('documented'),
    ignored: [{ ...NO_TEMPERATURE, remedy: 'Remove it.' }],
    ...refusing(refusalsOf(header, isRemote, tools)),
  });
}
