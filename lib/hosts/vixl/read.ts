import { type Header, valueAt } from '../../formats/field';
import { isQuoted } from '../../formats/lines';
import { textOf, withNames } from '../../formats/values';
import { type Declaration, declarationOf, type Refusal } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { baseName, folderOf, isInHome } from '../../workspace/paths';
import { readDocumentedFields, toolsOf, validated } from './agent-fields';
import { firstProseLine, readFields, scanDescription } from './line-readers';
import { isMode, type Options, REASONING_LEVELS, type Traits } from './options';

const PANIC: Refusal = {
  cause: 'reader-crash',
  text: "A description that is one lone quote crashes Vixl's listing of the whole folder.",
  evidence: 'source',
  key: 'description',
  spreads: true,
};

const MODE_NAME = ruling('documented', 'The name of a chat mode is kept out of the `/` menu.');

function panics(scanned: string | null): boolean {
  return scanned === '"' || scanned === "'";
}

function unquoted(value: string): string {
  return isQuoted(value) ? value.slice(1, -1) : value;
}

function unreadable({ isUtf8, path, filePath }: SourceFile): Refusal | null {
  const staysInside = isInHome(path) ? filePath.startsWith('~/.vixl/') : !/^[~/]/.test(filePath);
  if (isUtf8 && staysInside) return null;
  const cause = isUtf8 ? 'It is a link that leads outside its scope' : 'It is not UTF-8 text';
  const text = `${cause}, so it is left out of the catalog. It still hides a personal file of its name.`;
  return { cause: 'unreadable', text, evidence: 'source' };
}

function reserved(name: string): Refusal | null {
  if (!isMode(name)) return null;
  const text = `\`${name}\` is the name of a chat mode, which no custom agent may have.`;
  return { cause: 'reserved-name', text, evidence: 'documented', key: 'name' };
}

function readSkill({ path, content }: SourceFile): Declaration<Traits> {
  const id = baseName(folderOf(path));
  const scanned = scanDescription(content.text);
  return declarationOf(readFields(content.text), {
    name: id,
    identity: id.toLowerCase(),
    description: unquoted(scanned ?? ''),
    traits: { id, reasoning: null },
    refusal: panics(scanned) ? PANIC : null,
  });
}

function agentFrom(file: SourceFile, header: Header): Declaration<Traits> {
  const id = baseName(file.path).replace(/\.md$/, '');
  const { fields } = header;
  const tools = toolsOf(fields);
  const reasoning = REASONING_LEVELS.find((level) => level === valueAt(fields, 'reasoning'));
  return declarationOf(header, {
    name: textOf(fields, 'name') ?? id,
    description: textOf(fields, 'description') ?? '',
    model: textOf(fields, 'model'),
    tools,
    fields: withNames(file.content.text, fields, 'tools', tools),
    traits: { id, reasoning: reasoning ?? null },
    refusal: unreadable(file),
  });
}

function readAgentAsDocumented(file: SourceFile): Declaration<Traits> {
  const agent = agentFrom(file, validated(readDocumentedFields(file.content)));
  return {
    ...agent,
    identity: agent.name.toLowerCase(),
    description: agent.description || agent.name,
    refusal: agent.refusal ?? reserved(agent.name),
  };
}

function readAgentAsPublished(file: SourceFile): Declaration<Traits> {
  const { text } = file.content;
  const agent = agentFrom(file, validated(readFields(text)));
  const { id } = agent.traits;
  const scanned = scanDescription(text);
  const listed = (scanned === null ? firstProseLine(text) : unquoted(scanned)).trim() || id;
  return {
    ...agent,
    identity: id.toLowerCase(),
    description: agent.description || listed,
    menuEntry: { name: id, description: listed },
    hiddenFromUser: isMode(id) ? MODE_NAME : null,
    refusal: agent.refusal ?? (panics(scanned) ? PANIC : null),
  };
}

export function read(file: SourceFile, { reading }: Options): Declaration<Traits> {
  if (file.location.kind === 'skill') return readSkill(file);
  return reading === 'source' ? readAgentAsPublished(file) : readAgentAsDocumented(file);
}
