// Connects the open draft to the store, the browser's history and the other tabs.
import { toast } from '@/components/ui/toast';
import { followWorkspace, loadWorkspace } from '@/components/workspace/actions';
import { downloadCase } from '@/components/workspace/downloads';
import { workspaceOf, workspaceStore } from '@/components/workspace/store';
import { Arrivals } from '@/lib/drafts/arrivals';
import type { Draft } from '@/lib/drafts/draft';
import { replayJournals } from '@/lib/drafts/journal';
import { OpenDraft } from '@/lib/drafts/open-draft';
import { markEntry } from './history-entry';
import { noteDraftExists } from './opening';
import { type Notice, useDraftStatus } from './status';

const otherTabs = new BroadcastChannel('rolecall.drafts.1');

/** Storage that cannot be read is reported by the first save. */
export const recovering = replayJournals().catch(() => undefined);

export const openDraft = new OpenDraft({
  shown() {
    const page = workspaceStore.getState();
    return { workspace: workspaceOf(page), isStarter: page.isStarter };
  },
  load: ({ workspace, isStarter }) => loadWorkspace(workspace, { isStarter }),
  follow: ({ workspace, isStarter }) => followWorkspace(workspace, { isStarter }),
  showStatus: (status) => useDraftStatus.setState(status),
  markEntry,
  tellOtherTabs: (message) => otherTabs.postMessage(message),
  onFirstSave: noteDraftExists,
  offerRescue({ name, workspace }) {
    const action = { label: 'Download', run: () => downloadCase(name, workspace) };
    toast(`\`${name}\` could not be saved.`, { tone: 'error', action });
  },
  onFork({ name }, cause) {
    toast(`Another tab ${cause} this workspace, so this one goes on as \`${name}\`.`);
  },
});

export const arrivals = new Arrivals(
  () => workspaceStore.getState().loads,
  () => markEntry(openDraft.entry),
);

export function showDraft(draft: Draft, origin: { fragment?: string; notice?: Notice } = {}): void {
  openDraft.show(draft, origin.fragment);
  useDraftStatus.setState({ notice: origin.notice ?? null });
}

// Typed before this module arrived.
if (workspaceStore.getState().history.undo.length > 0) void openDraft.save();

workspaceStore.subscribe((page, previous) => {
  if (page.loads === previous.loads) return openDraft.onChange(workspaceOf(previous));
  useDraftStatus.setState({ notice: null });
  openDraft.onLoad();
});
otherTabs.addEventListener('message', ({ data }) => openDraft.onMessage(data));
addEventListener('beforeunload', (event) => {
  if (!openDraft.leave()) event.preventDefault();
});
// Phones close a page without `beforeunload`.
addEventListener('pagehide', () => openDraft.leave());
