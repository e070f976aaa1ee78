import { type TextFile, textFile } from '../workspace/files';
import type { Field, Range } from './field';
import { type Entries, entryOf, inlineEntryOf, salvageEntries } from './frontmatter/entries';
import { intendedFences } from './frontmatter/intended-fences';
import type { YamlFault } from './frontmatter/parse-yaml';
import { parseBlock } from './frontmatter/yaml-header';
import { type Line, withoutLoneReturns } from './lines';

/** A header as its author meant it, however broken. No host reads a file this generously. */
export interface Outline extends Entries {
  /** The text between the fences; null when the file has nothing like a header. */
  block: Range | null;
  /** Each is null where the author left it out, and may be malformed where not. */
  opening: Line | null;
  closing: Line | null;
  bodyStart: number;
  /** Why the block as a whole is not valid YAML. */
  fault: YamlFault | null;
}

const NO_OUTLINE: Outline = {
  block: null,
  opening: null,
  closing: null,
  bodyStart: 0,
  fault: null,
  entries: [],
  strays: [],
};

function entriesIn(file: TextFile, block: Range): Entries & Pick<Outline, 'fault'> {
  const { fields, fault } = parseBlock(file, block);
  if (fault && fault.kind !== 'syntax') return { entries: [], strays: [], fault };
  if (fault) return { ...salvageEntries(file.text, block), fault };
  const isFlow = /\{\s*$/.test(file.text.slice(block.start, fields[0]?.keyRange.start ?? 0));
  const toEntry = isFlow ? inlineEntryOf : entryOf;
  return { entries: fields.map((field) => toEntry(file.text, field)), strays: [], fault };
}

export function outlineOf(original: TextFile): Outline {
  const text = withoutLoneReturns(original.text);
  const file = text === original.text ? original : textFile(text);
  const fences = intendedFences(file);
  if (!fences) return NO_OUTLINE;
  const { opening, closing, block } = fences;
  const { entries, strays, fault } = entriesIn(file, block);
  return { block, opening, closing, bodyStart: closing?.next ?? block.end, fault, entries, strays };
}

/** The outline of a file that is fields and nothing else. */
export function outlineOfFields(
  text: string,
  fields: readonly Field[],
  fault: YamlFault | null,
): Outline {
  const entries = fields.map((field) => inlineEntryOf(text, field));
  const { length } = text;
  return { ...NO_OUTLINE, block: { start: 0, end: length }, bodyStart: length, entries, fault };
}
