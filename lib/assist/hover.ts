import type { Range } from '../formats/field';
import { EVIDENCE_LABELS } from '../model/evidence';
import { type FieldSpec, specFor } from '../model/field-spec';
import type { Host } from '../model/host';
import { knownValues, listsTools } from './values';
import { asDeclared, specOfValue, type Vocabulary } from './vocabulary';

export interface Hover {
  range: Range;
  /** Markdown, made only of the host's declaration and never of the user's text. */
  explanation: string;
  /** A page of the manual, from the site's root. */
  docs: { title: string; path: string };
}

export function explainField(spec: FieldSpec): string {
  const traits = [
    `**${spec.key}**`,
    spec.required ? 'required' : 'optional',
    EVIDENCE_LABELS[spec.evidence],
  ];
  return [traits.join(' · '), spec.description, `When absent: ${spec.whenAbsent}.`].join('\n\n');
}

function docsOf(host: Host, section: string): Hover['docs'] {
  return {
    title: `${host.name}: ${section}`,
    path: `/docs/hosts/${host.id}/#${section.replace(' ', '-')}`,
  };
}

/** What the key, tool or model at `offset` means to this host. */
export function hoverAt(vocabulary: Vocabulary, text: string, offset: number): Hover | null {
  const { host, specs, format, section: fields } = vocabulary;
  const cursor = format.locate(text, offset);
  if (!cursor) return null;
  const range = cursor.word;
  const word = text.slice(range.start, range.end);
  const spec =
    cursor.on === 'key'
      ? specFor(specs, asDeclared(vocabulary, cursor.parent + word))
      : specOfValue(vocabulary, cursor.key);
  if (!spec) return null;
  if (cursor.on === 'key')
    return { range, explanation: explainField(spec), docs: docsOf(host, fields) };

  const value = knownValues(host, spec).find((known) => known.text === word);
  if (!value?.meaning) return null;
  const section = spec.role === 'model' ? 'models' : fields;
  const explanation = `\`${value.text}\`: ${value.meaning}.`;
  return { range, explanation, docs: docsOf(host, listsTools(spec) ? 'tools' : section) };
}
