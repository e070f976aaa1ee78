import { toast } from '@/components/ui/toast';
import { planMove } from '@/lib/assist/new-path';
import { leftBehindNotice, pathsUnder } from '@/lib/assist/skill-folder';
import { counted } from '@/lib/util/wording';
import { applyChanges } from './actions';
import { workspaceStore } from './store';

/** Moves a file or a folder, or says why it cannot. */
export function applyMove(from: string, to: string): void {
  const { changes, notice, fault } = planMove(workspaceStore.getState().files, from, to);
  if (fault) toast(fault, { tone: 'error' });
  else applyChanges(changes, { message: `Moved to \`${to}\`. ${notice}`.trim() });
}

export function removeFile(path: string): void {
  const { files } = workspaceStore.getState();
  const message = `Deleted \`${path}\`. ${leftBehindNotice(files, path)}`.trim();
  applyChanges([{ path, content: null }], { message });
}

export function removeFolder(folder: string): void {
  const paths = pathsUnder(workspaceStore.getState().files, folder);
  applyChanges(
    paths.map((path) => ({ path, content: null })),
    { message: `Deleted \`${folder}\`, with ${counted(paths.length, 'file')}.` },
  );
}
