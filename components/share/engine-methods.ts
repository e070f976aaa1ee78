import type { DraftSettings } from '@/lib/drafts/draft';
import type { Resolution } from '@/lib/resolve/resolve';
import type { Case, SharedAudit } from '@/lib/share/link/payload';
import type { Prepared } from '@/lib/share/link/prepared';
import { usableOptions as usable } from '@/lib/share/usable-options';
import type { Files } from '@/lib/workspace/files';
import type { WorkspaceState } from '@/lib/workspace/state';

export { uploadScript } from '@/lib/export/upload';

export function usableOptions(
  _: Resolution,
  options: WorkspaceState['options'],
): ReturnType<typeof usable> {
  return usable(options);
}

interface LinkRequest {
  settings: DraftSettings;
  view: Case['view'];
  audit?: SharedAudit;
  fromDisk: string[];
  choices: [path: string, isIncluded: boolean][];
}

/** Made here, where the files already are, so that the page neither copies nor compresses them. */
export async function shareLink(resolution: Resolution, request: LinkRequest): Promise<Prepared> {
  const { prepareLink } = await import('@/lib/share/link/prepare');
  const { settings, view, audit, fromDisk, choices } = request;
  // Only the command line has files that were not read.
  const files = resolution.situation.files as Files;
  const workspace = { ...settings, files, fromDisk: new Set(fromDisk) };
  return prepareLink({ workspace, view, audit }, resolution, new Map(choices));
}
