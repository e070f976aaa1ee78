import { fieldAt } from '../formats/field';
import { lineAround } from '../formats/lines';
import { withoutSecrets } from '../formats/secrets';
import type { Origin, Ruling } from '../model/evidence';
import { visibleAt } from '../workspace/links';
import type { Agent } from './agent';
import type { Citation } from './result';

function ownOrigin({ definition }: Agent, key: string | undefined): Origin | undefined {
  const field = key === undefined ? undefined : fieldAt(definition?.fields ?? [], key);
  if (!field || !definition?.filePath) return undefined;
  const range = { start: field.keyRange.start, end: field.valueRange.end };
  return { path: definition.filePath, range };
}

/** The line that a ruling rests on, if it has one. */
export function cite(agent: Agent, ruling: Ruling | null): Citation | null {
  const origin = ruling?.origin ?? ownOrigin(agent, ruling?.key);
  const file = origin && visibleAt(agent.resolution.situation.files, origin.path);
  if (!origin || file?.content.type !== 'text') return null;
  const { range } = origin;
  const text = withoutSecrets(origin.path, file.content);
  const end = Math.min(range.end, lineAround(text, range.start).end);
  return {
    path: file.filePath,
    line: text.slice(0, range.start).split('\n').length,
    text: text.slice(range.start, end).trim(),
    range,
  };
}
