import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Select } from '@/components/ui/select';
import { toast } from '@/components/ui/toast';
import { useAuditChoice } from '@/components/workspace/audit-choice';
import { useWorkspace } from '@/components/workspace/store';
import type { DraftRecord } from '@/lib/drafts/database';
import type { Files } from '@/lib/workspace/files';

const OPENED = 'opened';
const HEAD = 'head';

const loadDatabase = (): Promise<typeof import('@/lib/drafts/database')> =>
  import('@/lib/drafts/database');

async function filesOfChoice(id: string): Promise<Files> {
  if (id === HEAD) return (await import('@/components/project/api')).filesAtHead();
  const draft = await (await loadDatabase()).readDraft(id);
  if (!draft) throw new Error('That workspace has been deleted.');
  return draft.workspace.files;
}

function useOtherWorkspaces(): DraftRecord[] {
  const openId = useDraftStatus((status) => status.id);
  const [drafts, setDrafts] = useState<DraftRecord[]>([]);
  useEffect(() => {
    // Where storage is blocked, there is no other workspace to offer.
    loadDatabase()
      .then(({ listDrafts }) => listDrafts())
      .then(setDrafts, () => undefined);
  }, []);
  return drafts.filter(({ id }) => id !== openId);
}

export function BaselinePicker(): ReactNode {
  const { baseline, linked } = useAuditChoice();
  const isServed = useWorkspace((page) => page.bases !== undefined);
  const others = useOtherWorkspaces();
  const latest = useRef('');

  async function choose(id: string): Promise<void> {
    latest.current = id;
    if (id === OPENED || id === linked?.id) {
      useAuditChoice.setState({ baseline: id === OPENED ? null : linked });
      return;
    }
    try {
      const files = await filesOfChoice(id);
      if (latest.current === id) useAuditChoice.setState({ baseline: { id, files } });
    } catch (error) {
      toast((error as Error).message, { tone: 'error' });
    }
  }

  const options = [
    { value: OPENED, label: 'This workspace as it was opened' },
    ...(linked ? [{ value: linked.id, label: 'The earlier files in the link' }] : []),
    ...(isServed ? [{ value: HEAD, label: 'The last commit (HEAD)' }] : []),
    ...others.map(({ id, name }) => ({ value: id, label: `Workspace: ${name}` })),
  ];
  return (
    <div className="flex items-center gap-2">
      <label htmlFor="baseline" className="shrink-0 text-muted">
        Compare with
      </label>
      <Select id="baseline" value={baseline?.id ?? OPENED} options={options} onChange={choose} />
    </div>
  );
}
