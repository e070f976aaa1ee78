// The line parser that Neox uses for skills: closer to YAML than the one for roles, and still not.

import { type Field, type Header, type Item, lastOfEachKey } from '../../formats/field';
import { blockBetweenFences } from '../../formats/frontmatter/fences';
import { headerless } from '../../formats/frontmatter/yaml-header';
import {
  inside,
  isBlankOrComment,
  isBracketed,
  isIndented,
  linesIn,
  rangeOf,
  type Span,
  splitAtColon,
  splitAtCommas,
  withoutLoneReturns,
} from '../../formats/lines';
import { afterDash, listField, scalarField } from './role-header';

interface KeyedLines {
  key: Span;
  value: Span;
  /** The lines under the key. */
  rest: Span[];
}

function unquoted(text: string): string {
  return text.replace(/^["']/, '').replace(/["']$/, '');
}

function scalarOf(text: string): string | boolean {
  const value = unquoted(text);
  return value === 'true' || value === 'false' ? value === 'true' : value;
}

function itemsOf(spans: readonly Span[]): Item[] {
  return spans
    .map((span) => ({ value: unquoted(span.text), range: rangeOf(span) }))
    .filter((item) => item.value !== '');
}

function entriesOf(lines: readonly Span[], belongsAbove: (line: Span) => boolean): KeyedLines[] {
  const entries: KeyedLines[] = [];
  for (const line of lines) {
    if (belongsAbove(line) || afterDash(line) || line.text.trim() === '') {
      entries.at(-1)?.rest.push(line);
      continue;
    }
    const pair = isBlankOrComment(line) ? null : splitAtColon(line);
    if (pair) entries.push({ ...pair, rest: [] });
  }
  return entries;
}

function blockText(marker: string, lines: readonly Span[]): string {
  const indent = lines.find((line) => line.text.trim())?.text.search(/\S/) ?? 0;
  if (marker.startsWith('|')) {
    const kept = lines.map(({ text }) => text.slice(Math.min(indent, text.search(/\S|$/))));
    return kept.join('\n').trimEnd();
  }
  const words = lines.map(({ text }) => text.trim() || '\n').join(' ');
  return words.replace(/ ?\n ?/g, '\n').trimEnd();
}

/** The forms that also work one level down: a scalar, and both kinds of list. */
function simpleField({ key, value, rest }: KeyedLines): Field {
  if (isBracketed(value.text)) return listField(key, value, itemsOf(splitAtCommas(inside(value))));
  if (value.text !== '') return scalarField(key, value, scalarOf(value.text));
  return listField(key, value, itemsOf(rest.flatMap((line) => afterDash(line) ?? [])));
}

function topLevelField(entry: KeyedLines): Field {
  const { key, value } = entry;
  const lines = entry.rest.filter((line) => !isBlankOrComment(line));
  const whole = { ...value, end: lines.at(-1)?.end ?? value.end };
  if (/^[|>][+-]?$/.test(value.text)) {
    return scalarField(key, whole, blockText(value.text, entry.rest));
  }
  if (value.text === '' && !(lines[0] && afterDash(lines[0]))) {
    const children = lastOfEachKey(entriesOf(lines, () => false).map(simpleField));
    const map = Object.fromEntries(children.map((child) => [child.key, child.value]));
    return { ...scalarField(key, whole, map), children };
  }
  if (value.text === '' || isBracketed(value.text) || /^["']/.test(value.text)) {
    return simpleField(entry);
  }
  const pieces = [value, ...lines.filter(isIndented)].map(({ text }) => text.trim());
  return scalarField(key, whole, scalarOf(pieces.join(' ')));
}

export function readSkillHeader(source: string): Header {
  const text = withoutLoneReturns(source);
  const block = blockBetweenFences(text);
  if (!block) return headerless(text);
  const fields = entriesOf([...linesIn(text, block)], isIndented).map(topLevelField);
  return { state: 'read', fields: lastOfEachKey(fields), body: text.slice(block.bodyStart).trim() };
}
