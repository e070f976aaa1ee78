import { CopyPlus, PencilLine, Trash2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { TextInput } from '@/components/ui/input';
import { useWorkspace } from '@/components/workspace/store';
import type { DraftRecord } from '@/lib/drafts/database';
import { counted } from '@/lib/util/wording';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

interface WorkspaceRowProps {
  record: DraftRecord;
  onOpen(): void;
  onRename(name: string): void;
  onDuplicate(): void;
  onDelete(): void;
}

export function WorkspaceRow({ record, ...actions }: WorkspaceRowProps): ReactNode {
  const { id, name, fileCount, savedAt, settings } = record;
  const isOpen = useDraftStatus((status) => status.id === id);
  const host = useWorkspace(({ hosts }) => hosts.find((known) => known.id === settings.hostId));
  const [newName, setNewName] = useState<string | null>(null);

  function rename(event: FormEvent): void {
    event.preventDefault();
    if (newName?.trim()) actions.onRename(newName.trim());
    setNewName(null);
  }

  if (newName !== null) {
    return (
      <li>
        <form onSubmit={rename} className="flex h-13 items-center gap-2 px-2">
          <TextInput
            autoFocus
            aria-label="Name"
            maxLength={100}
            value={newName}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setNewName(event.target.value)}
          />
          <Button type="submit" variant="primary">
            Rename
          </Button>
        </form>
      </li>
    );
  }

  const facts = [host?.name ?? settings.hostId, counted(fileCount, 'file'), WHEN.format(savedAt)];
  return (
    <li className="flex items-center pr-1.5">
      <button
        type="button"
        className="mr-1 h-13 min-w-0 flex-1 rounded-lg px-3 text-left -outline-offset-2 hover:bg-hover"
        onClick={actions.onOpen}
      >
        <span className="flex items-center gap-2">
          <span className="truncate font-medium">{name}</span>
          {isOpen && <Badge tone="accent">Open</Badge>}
        </span>
        <span className="block truncate text-xs text-faint">{facts.join(' · ')}</span>
      </button>
      <IconButton icon={PencilLine} label={`Rename ${name}`} onClick={() => setNewName(name)} />
      <IconButton icon={CopyPlus} label={`Duplicate ${name}`} onClick={actions.onDuplicate} />
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={actions.onDelete} />
    </li>
  );
}
