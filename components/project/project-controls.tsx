import {
  Check,
  GitCompareArrows,
  HardDrive,
  Save,
  SaveOff,
  TriangleAlert,
  Unplug,
} from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Button, type ButtonProps } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { useCommands } from '@/components/workspace/commands';
import { shortcutKey } from '@/components/workspace/shortcuts';
import type { Unsaved } from '@/lib/project/unsaved';
import { refreshMirror, useMirror } from './mirror';
import { openProject } from './open-project';
import { ReviewDialog } from './review-dialog';
import { savePlainEdits } from './save';
import { usePolling, useUnsaved } from './use-disk';

/** On a phone or a tablet the header has room for the icon alone. */
function HeaderButton({ children, ...rest }: ButtonProps): ReactNode {
  return (
    <Button className="max-lg:px-2" {...rest}>
      <span className="max-w-40 truncate max-lg:sr-only">{children}</span>
    </Button>
  );
}

export function ProjectControls(): ReactNode {
  usePolling();
  const draftId = useMirror((mirror) => mirror.draftId);
  const name = useMirror((mirror) => mirror.name);
  const failure = useMirror((mirror) => mirror.failure);
  const isOpen = useDraftStatus(({ id }) => id === draftId);

  if (failure !== null) {
    return (
      <HeaderButton variant="danger" icon={Unplug} onClick={reconnect}>
        Disconnected
      </HeaderButton>
    );
  }
  if (isOpen) return <SaveControls />;
  return (
    draftId !== null && (
      <HeaderButton icon={HardDrive} onClick={openProject}>
        Back to {name}
      </HeaderButton>
    )
  );
}

async function reconnect(): Promise<void> {
  await refreshMirror();
  const { failure } = useMirror.getState();
  if (failure !== null) toast(`${failure} Your edits are kept in this browser.`, { tone: 'error' });
}

/** It says "Saved to disk" only when the disk has everything that the page has. */
function lookOf(unsaved: readonly Unsaved[]): ButtonProps & { label: string } {
  const savable = unsaved.filter(({ kind }) => kind !== 'unservable');
  const label = `Save ${savable.length}`;
  if (savable.some(({ kind }) => kind === 'clash'))
    return { label, icon: TriangleAlert, title: 'A file that you edited has changed on disk' };
  const title = 'Save to disk (Ctrl+S)';
  if (savable.length > 0) return { label, icon: Save, title };
  if (unsaved.length === 0) return { label: 'Saved to disk', icon: Check, title, variant: 'ghost' };
  return {
    label: `${unsaved.length} not on disk`,
    icon: SaveOff,
    title: 'Some files stay in this browser only',
  };
}

function SaveControls(): ReactNode {
  const unsaved = useUnsaved();
  const [isReviewing, setIsReviewing] = useState(false);
  const save = useCallback(
    () => savePlainEdits().then((isDone) => isDone || setIsReviewing(true)),
    [],
  );
  const commands = useMemo(
    () => [
      { title: 'Save to disk', icon: Save, run: save },
      { title: 'Review unsaved changes…', icon: GitCompareArrows, run: () => setIsReviewing(true) },
    ],
    [save],
  );
  useCommands(commands);
  useSaveKey(save);

  const { label, ...look } = lookOf(unsaved);
  return (
    <>
      <HeaderButton {...look} onClick={save}>
        {label}
      </HeaderButton>
      {isReviewing && <ReviewDialog unsaved={unsaved} onClose={() => setIsReviewing(false)} />}
    </>
  );
}

function useSaveKey(save: () => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (shortcutKey(event) !== 's') return;
      event.preventDefault();
      save();
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [save]);
}
