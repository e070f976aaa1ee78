import { Check, GitCompareArrows, HardDrive, Save, TriangleAlert, Unplug } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { openProject } from '@/components/share/session/arrive';
import { useDraftStatus } from '@/components/share/session/status';
import { Button, type ButtonProps } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { useCommands } from '@/components/workspace/commands';
import { shortcutKey } from '@/components/workspace/shortcuts';
import { refreshMirror, useMirror } from './mirror';
import { ReviewDialog } from './review-dialog';
import { savePlainEdits } from './save';
import { usePolling, useUnsaved } from './use-disk';

/** On a phone the header has room for the icon alone. */
function HeaderButton({ children, ...rest }: ButtonProps): ReactNode {
  return (
    <Button className="max-lg:px-2" {...rest}>
      <span className="max-w-40 truncate max-sm:sr-only">{children}</span>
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

  const hasConflict = unsaved.some(({ isConflict }) => isConflict);
  const dirtyIcon = hasConflict ? TriangleAlert : Save;
  return (
    <>
      <HeaderButton
        variant={unsaved.length > 0 ? 'secondary' : 'ghost'}
        icon={unsaved.length > 0 ? dirtyIcon : Check}
        title={hasConflict ? 'A file that you edited has changed on disk' : 'Save to disk (Ctrl+S)'}
        onClick={save}
      >
        {unsaved.length > 0 ? `Save ${unsaved.length}` : 'Saved to disk'}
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
