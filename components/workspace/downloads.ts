import { download } from '@/components/ui/download';
import { toast } from '@/components/ui/toast';
import { counted } from '@/lib/util/wording';
import { type Files, toBytes } from '@/lib/workspace/files';
import { baseName } from '@/lib/workspace/paths';
import type { WorkspaceState } from '@/lib/workspace/state';
import { workspaceStore } from './store';
import type { ViewId } from './views';
import { withDownloaded } from './with-downloaded';

type Zip = typeof import('@/lib/export/write-zip');

/** More than this take long enough for the user to wonder. */
const FILES_PACKED_AT_ONCE = 500;

export function downloadFile(path: string): void {
  const file = workspaceStore.getState().files.get(path);
  if (file?.type === 'link') toast('A symbolic link can only be exported in a zip.');
  else if (file) download(baseName(path), toBytes(file).slice());
}

function downloadZip(
  name: string,
  { size }: Files,
  pack: (zip: Zip) => Promise<Blob>,
): Promise<void> {
  if (size > FILES_PACKED_AT_ONCE) toast(`Packing ${counted(size, 'file')}…`);
  return withDownloaded(
    () => import('@/lib/export/write-zip'),
    async (zip) => download(`${name}.zip`, await pack(zip)),
  );
}

export function downloadFiles(name: string, files: Files, wrapper: string): Promise<void> {
  return downloadZip(name, files, ({ zipOfFiles }) => zipOfFiles(files, wrapper));
}

/** A zip that brings back the host, the options and the scenario too. */
export function downloadCase(
  name: string,
  workspace: WorkspaceState,
  view: ViewId = 'editor',
): Promise<void> {
  return downloadZip(name, workspace.files, ({ zipOfCase }) => zipOfCase({ workspace, view }));
}
