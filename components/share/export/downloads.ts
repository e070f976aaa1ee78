import { download } from '@/components/ui/download';
import { toast } from '@/components/ui/toast';
import { workspaceStore } from '@/components/workspace/store';
import type { ViewId } from '@/components/workspace/views';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { type Files, toBytes } from '@/lib/workspace/files';
import { baseName } from '@/lib/workspace/paths';
import type { WorkspaceState } from '@/lib/workspace/state';

const loadZip = (): Promise<typeof import('@/lib/share/archive/write')> =>
  import('@/lib/share/archive/write');

export function downloadFile(path: string): void {
  const file = workspaceStore.getState().files.get(path);
  if (file?.type === 'link') toast('A symbolic link can only be exported in a zip.');
  else if (file) download(baseName(path), toBytes(file).slice());
}

export function downloadFiles(name: string, files: Files): Promise<void> {
  return withDownloaded(loadZip, async ({ zipOfFiles }) => {
    download(`${name}.zip`, await zipOfFiles(files));
  });
}

/** A zip that brings back the host, the options and the scenario too. */
export function downloadCase(
  name: string,
  workspace: WorkspaceState,
  view: ViewId = 'editor',
): Promise<void> {
  return withDownloaded(loadZip, async ({ zipOfCase }) => {
    download(`${name}.zip`, await zipOfCase({ workspace, view }));
  });
}
