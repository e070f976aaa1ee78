import { load } from 'js-yaml';
import { type Field, fieldAt, type Header, lastOfEachKey } from '../../formats/field';
import { blockBetweenFences } from '../../formats/frontmatter/fences';
import { headerOf, parsedBy, textOfBlock } from '../../formats/frontmatter/library-fields';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { isQuoted, type Line, linesIn, trimmed } from '../../formats/lines';
import { stringAt } from '../../formats/values';
import { type Declaration, declarationOf, missingField, noHeader } from '../../model/declaration';
import type { SourceFile } from '../../model/host';
import { nameFromPath } from '../../model/location';
import type { TextFile } from '../../workspace/files';
import { DEFAULT_TRAITS, type Traits } from './options';

const KEY_LINE = /^([ \t]*)(name|description)[ \t]*:/i;
const OTHER_KEY_LINE = /^([ \t]*)[\w-]+[ \t]*:/;
const REQUIRED = ['name', 'description'];

function endsDescription({ text }: Line, indent: number): boolean {
  const otherIndent = OTHER_KEY_LINE.exec(text)?.[1]?.length ?? Number.POSITIVE_INFINITY;
  return /^[ \t]*(#|$)/.test(text) || KEY_LINE.test(text) || otherIndent <= indent;
}

/** The field that starts on a key line, with the lines below it that belong to it. */
function fieldFrom(lines: readonly Line[], index: number): Field[] {
  const line = lines[index] as Line;
  const [lead, indent = '', written = ''] = KEY_LINE.exec(line.text) ?? [];
  if (lead === undefined) return [];
  const key = written.toLowerCase();
  const head = trimmed({ text: line.text.slice(lead.length), start: line.start + lead.length });
  const pieces = key === 'description' && /^[>|][-+]?$/.test(head.text) ? [] : [head.text];
  let last = index;
  while (key === 'description') {
    const next = lines[last + 1];
    if (!next || endsDescription(next, indent.length)) break;
    pieces.push(next.text.trim());
    last++;
  }
  const joined = pieces.filter(Boolean).join(' ');
  const start = line.start + indent.length;
  return [
    {
      key,
      keyRange: { start, end: start + key.length },
      value: isQuoted(joined) ? joined.slice(1, -1) : joined,
      valueRange: { start: head.start, end: Math.max(head.end, lines[last]?.end ?? 0) },
    },
  ];
}

/** YAML where that gives both keys as text, and otherwise a reader of lines. */
function headerIn(file: TextFile): Header {
  const { text } = file;
  const block = blockBetweenFences(text);
  if (!block || block.start === block.end) return headerless(text);
  const parsed = parsedBy(() => load(textOfBlock(text, block)), file);
  const header = headerOf(parsed, text.slice(block.bodyStart));
  if (REQUIRED.every((key) => stringAt(header.fields, key) !== null)) return header;
  const lines = [...linesIn(text, block)];
  const fields = lastOfEachKey(lines.flatMap((_, index) => fieldFrom(lines, index)));
  return { ...header, state: 'read', fields };
}

export function readSkill({ path, content }: SourceFile): Declaration<Traits> {
  const header = headerIn(content);
  const { state, fields } = header;
  const name = stringAt(fields, 'name')?.replace(/[:\\/<>*?"|]/g, '-') ?? nameFromPath(path);
  const description = stringAt(fields, 'description') ?? '';
  const missing = REQUIRED.find((key) => !fieldAt(fields, key));
  const refusal = missing ? missingField(missing, 'ran') : null;
  return declarationOf(header, {
    name,
    description,
    traits: DEFAULT_TRAITS,
    menuEntry: { name: name.replace(/\s+/g, '-'), description },
    refusal: state === 'read' ? refusal : noHeader(header, 'ran'),
  });
}
