import type { ActionInputs, Replacement } from '../../model/runtime/action';
import { textFile } from '../../workspace/files';
import type { Agent } from '../agent';
import { DiskError } from '../disk/disk-error';
import { failure } from '../halt';
import { SANDBOX_LIMITS } from '../limits';
import { diskOf, pathLimits } from './path-limits';
import { textAtPath } from './reading';

export function write({ files, appends }: ActionInputs['write'], agent: Agent): string {
  for (const { path, content } of files) {
    diskOf(agent).write(pathLimits(agent, path), textFile(content), appends);
  }
  return `Wrote ${files.map(({ path }) => path).join(', ')}.`;
}

/** A file that may not be written is denied before anything is said of its content. */
export function rewrite(agent: Agent, written: string, change: (text: string) => string): void {
  const [disk, path] = [diskOf(agent), pathLimits(agent, written)];
  disk.checkWrite(agent.disk.realPath(path));
  disk.write(path, textFile(change(textAtPath(agent, path))));
}

function replaced(text: string, { path, oldText, newText, everywhere }: Replacement): string {
  const pieces = text.split(oldText);
  const count = pieces.length - 1;
  if (count === 0 || oldText === '') throw failure(`The text to replace is not in \`${path}\`.`);
  if (count > 1 && !everywhere) {
    throw failure(`The text to replace occurs ${count} times in \`${path}\`, and must occur once.`);
  }
  if (count * newText.length > SANDBOX_LIMITS.fileBytes) throw new DiskError('ENOSPC', path);
  return pieces.join(newText);
}

export function edit({ replacements }: ActionInputs['edit'], agent: Agent): string {
  for (const one of replacements) rewrite(agent, one.path, (text) => replaced(text, one));
  return `Edited ${[...new Set(replacements.map(({ path }) => path))].join(', ')}.`;
}

export function move({ moves, overwrites }: ActionInputs['move'], agent: Agent): string {
  const disk = diskOf(agent);
  for (const { from, to } of moves) {
    const [source, target] = [pathLimits(agent, from), pathLimits(agent, to)];
    const existing = agent.disk.realPath(target, true);
    if (!overwrites && agent.disk.at(existing)) {
      disk.checkWrite(existing);
      throw new DiskError('EEXIST', existing);
    }
    disk.move(source, target);
  }
  return moves.map(({ from, to }) => `Moved ${from} to ${to}.`).join('\n');
}

export function remove(input: ActionInputs['delete'], agent: Agent): string {
  const [disk, path] = [diskOf(agent), pathLimits(agent, input.path)];
  const real = agent.disk.realPath(path, true);
  if (input.ignoresMissing && !agent.disk.at(real)) disk.checkWrite(real);
  else disk.remove(path, input.isRecursive);
  return `Deleted ${input.path}.`;
}

export function makeFolder({ path }: ActionInputs['make-folder'], agent: Agent): string {
  diskOf(agent).ensureFolder(pathLimits(agent, path));
  return `Made ${path}.`;
}
