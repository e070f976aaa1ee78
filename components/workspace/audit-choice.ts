// What the audit view shows. It lies here because a link carries it.

import { useMemo } from 'react';
import { create } from 'zustand';
import type { AuditTab, SharedAudit } from '@/lib/share/link/payload';
import type { Files } from '@/lib/workspace/files';
import { type FileChange, withChanges } from '@/lib/workspace/files';
import { changesBetween } from '@/lib/workspace/state';
import { sharingContents } from '@/lib/workspace/version';
import { useWorkspace, workspaceStore } from './store';

/** The files that the workspace is compared with. */
export interface Baseline {
  /** `head`, `link`, or the id of another workspace. */
  id: string;
  files: Files;
}

interface AuditChoice {
  tab: AuditTab;
  /** Null for the workspace as it was opened. */
  baseline: Baseline | null;
  /** What the link that opened the workspace compared it with. */
  linked: Baseline | null;
}

export const useAuditChoice = create<AuditChoice>(() => ({
  tab: 'powers',
  baseline: null,
  linked: null,
}));

workspaceStore.subscribe((page, previous) => {
  if (page.loads !== previous.loads) useAuditChoice.setState({ baseline: null, linked: null });
});

/** Call it once the link's workspace has been loaded. */
export function takeSharedAudit({ tab, toEarlier }: SharedAudit): void {
  const files = withChanges(workspaceStore.getState().files, toEarlier);
  const linked = toEarlier.length > 0 ? { id: 'link', files } : null;
  useAuditChoice.setState({ tab, linked, baseline: linked });
}

/** The changes that turn the workspace's files into those that it is compared with. */
export function useToEarlier(): FileChange[] {
  const files = useWorkspace((page) => page.files);
  const opened = useWorkspace((page) => page.openedFiles);
  const earlier = useAuditChoice((choice) => choice.baseline?.files) ?? opened;
  return useMemo(() => changesBetween(files, sharingContents(earlier, files)), [files, earlier]);
}
