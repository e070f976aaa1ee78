import { fieldAt } from '../formats/field';
import { lineAround } from '../formats/lines';
import type { Ruling } from '../model/evidence';
import { textAt } from '../workspace/files';
import type { Agent } from './agent';
import type { Citation } from './result';

/** The line of the agent's own definition that a ruling rests on, if it has one. */
export function cite({ definition, resolution }: Agent, ruling: Ruling | null): Citation | null {
  if (!ruling?.key || !definition?.filePath) return null;
  const path = definition.filePath;
  const field = fieldAt(definition.fields, ruling.key);
  const text = textAt(resolution.situation.files, path);
  if (!field || text === null) return null;
  const { start } = field.keyRange;
  return {
    path,
    line: text.slice(0, start).split('\n').length,
    text: lineAround(text, start).text.trim(),
    range: { start, end: field.valueRange.end },
  };
}
