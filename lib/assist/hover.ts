import type { Range } from '../formats/field';
import { EVIDENCE_LABELS } from '../model/evidence';
import { type FieldSpec, specFor } from '../model/field-spec';
import { knownValues, listsTools } from './values';
import { asDeclared, type DocsLink, docsOf, specOfValue, type Vocabulary } from './vocabulary';

export interface Hover {
  range: Range;
  /** Markdown, made only of the host's declaration and never of the user's text. */
  explanation: string;
  docs: DocsLink;
}

export function explainField(spec: FieldSpec): string {
  const traits = [
    `**${spec.key}**`,
    spec.required ? 'required' : 'optional',
    EVIDENCE_LABELS[spec.evidence],
  ];
  return [traits.join(' · '), spec.description, `When absent: ${spec.whenAbsent}.`].join('\n\n');
}

/** What the key, tool or model at `offset` means to this host. */
export function hoverAt(vocabulary: Vocabulary, text: string, offset: number): Hover | null {
  const { host, specs, format, docs } = vocabulary;
  const cursor = format.locate(text, offset);
  if (!cursor) return null;
  const range = cursor.word;
  const word = text.slice(range.start, range.end);
  const spec =
    cursor.on === 'key'
      ? specFor(specs, asDeclared(vocabulary, cursor.parent + word))
      : specOfValue(vocabulary, cursor.key);
  if (!spec) return null;
  if (cursor.on === 'key') return { range, explanation: explainField(spec), docs };

  const value = knownValues(host, spec).find((known) => known.text === word);
  if (!value?.meaning) return null;
  const section = (listsTools(spec) && 'tools') || (spec.role === 'model' && 'models');
  const explanation = `\`${value.text}\`: ${value.meaning}.`;
  return { range, explanation, docs: section ? docsOf(host, section) : docs };
}
