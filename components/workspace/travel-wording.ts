import { counted } from '@/lib/util/wording';
import { type Direction, type HistoryStep, SCENARIO } from '@/lib/workspace/history/steps';

function nameOf(path: string): string {
  return path === SCENARIO ? 'the scenario' : `\`${path}\``;
}

/** `step` is what the undo or redo itself did. */
export function describeStep(
  direction: Direction,
  { edits, host }: HistoryStep,
  hostName: string,
): string {
  const edit = edits.find(({ after }) => after !== null) ?? edits[0];
  const others = edits.length > 1 ? ` and ${counted(edits.length - 1, 'other path')}` : '';
  const verb = direction === 'undo' ? 'Undid' : 'Redid';
  const switched = host ? ` The host is ${hostName} again.` : '';
  return `${verb} the change to ${nameOf(edit?.path ?? '')}${others}.${switched}`;
}

export function describeRefusal(direction: Direction, path: string): string {
  const verb = direction === 'undo' ? 'undone' : 'redone';
  return `Nothing was ${verb}, because ${nameOf(path)} has changed since.`;
}
