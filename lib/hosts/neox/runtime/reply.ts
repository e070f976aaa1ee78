import type { Ending, Passage } from '../../../model/runtime';
import type { Request } from '../options';

const SUMMARY_LENGTH = 2000;
const RESULT_LENGTH = 8000;
const HEAD_SHARE = 0.6;
const MOST_TRACKED = 100;
const MOST_SHOWN = 30;

const TRACKED_TOOLS = ['write_file', 'edit', 'delete_file', 'rename_file'];

function keepingEnds(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = length * HEAD_SHARE;
  return `${text.slice(0, head)}\n[…]\n${text.slice(head - length)}`;
}

/** What the shell and `edit_batch` change is missed, as it is by Neox. */
function changedFiles({ calls }: Ending<Request>): string {
  const counts = new Map<string, number>();
  for (const { tool, wrote, removed } of calls) {
    if (!TRACKED_TOOLS.includes(tool)) continue;
    for (const path of tool === 'delete_file' ? removed : wrote) {
      if (counts.has(path) || counts.size < MOST_TRACKED)
        counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }
  const lines = [...counts].map(([path, count]) => (count > 1 ? `${path} (×${count})` : path));
  const unshown = lines.length > MOST_SHOWN ? [`and ${lines.length - MOST_SHOWN} more`] : [];
  return [...lines.slice(0, MOST_SHOWN), ...unshown].join('\n');
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function completionNotice(id: string, ending: Ending<Request>): string {
  const { request, status, calls, task, answer } = ending;
  const isCutShort = status === 'out-of-turns';
  const elements = Object.entries({
    'agent-id': id,
    name: request.name,
    status: isCutShort ? 'failed' : 'completed',
    // A dry run has no clock.
    'elapsed-seconds': '0',
    'tool-use-count': String(calls.length),
    description: request.description ?? task,
    'changed-files': changedFiles(ending) || undefined,
    'terminated-by': isCutShort ? 'turn limit' : undefined,
    'retry-advice': isCutShort ? 'Give it a smaller task.' : undefined,
    summary: keepingEnds(answer, SUMMARY_LENGTH),
  }).flatMap(([tag, text]) => (text === undefined ? [] : `  <${tag}>${escaped(text)}</${tag}>`));
  return ['<agent-completion>', ...elements, '</agent-completion>'].join('\n');
}

export function reply(ending: Ending<Request>): Passage[] {
  const { request, number, answer } = ending;
  if (request.explore) return [{ label: 'Conclusion', text: answer }];
  if (!request.background) {
    return [
      { label: 'Result', text: keepingEnds(answer, RESULT_LENGTH) },
      { label: 'Changed files', text: changedFiles(ending) },
    ];
  }
  const id = request.name ?? `Agent-${number}`;
  return [
    { label: 'At once', text: `background_launched: ${id}` },
    { label: 'Completion notice', text: completionNotice(id, ending) },
  ];
}
