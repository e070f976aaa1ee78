import { ClipboardPaste, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { InlineText } from '@/components/ui/inline-text';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { pasteDefinition } from '@/components/workspace/file-commands';
import { faultOfPastePath, type PasteOrigin, placePaste } from '@/components/workspace/place-paste';
import { isClaimed } from '@/components/workspace/shortcuts';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { isWholeDefinition } from '@/lib/assist/whole-definition';
import { textAt } from '@/lib/workspace/files';

interface Paste extends PasteOrigin {
  text: string;
}

/** Watches for a whole definition being pasted, into the editor or onto the page. */
export function PasteOffer(): ReactNode {
  const [paste, setPaste] = useState<Paste | null>(null);

  useEffect(() => {
    let changesSincePaste = 0;

    function onPaste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (!isWholeDefinition(text)) return;
      if (!isClaimed(event)) {
        pasteDefinition(text);
        return;
      }
      const { files, openPath: path, isStarter } = workspaceStore.getState();
      const isInEditor = event.target instanceof Element && event.target.closest('[data-surface]');
      if (!isInEditor || path === null) return;
      const content = files.get(path) ?? null;
      const edit = { path, before: textAt(files, path) ? content : null, after: content };
      changesSincePaste = 0;
      setPaste({ text, edit, wasStarter: isStarter });
    }

    // The first change is the paste itself. After a second, taking it back would lose work.
    const unsubscribe = workspaceStore.subscribe((page, previous) => {
      if (page.files !== previous.files && ++changesSincePaste === 1) {
        const after = page.files.get(page.openPath ?? '') ?? null;
        setPaste((made) => made && { ...made, edit: { ...made.edit, after } });
      }
      if (changesSincePaste > 1 || page.openPath !== previous.openPath) setPaste(null);
    });
    window.addEventListener('paste', onPaste, true);
    return () => {
      unsubscribe();
      window.removeEventListener('paste', onPaste, true);
    };
  }, []);

  return paste && <Offer paste={paste} onDismiss={() => setPaste(null)} />;
}

function Offer({ paste, onDismiss }: { paste: Paste; onDismiss(): void }): ReactNode {
  const hostId = useWorkspace((page) => page.hostId);
  const { data: guess, isLoading } = useEngineQuery('recognisePaste', paste.text, paste.wasStarter);
  if (!guess || isLoading) return null;
  if (guess.hostId === hostId && guess.path === paste.edit.path) return null;
  const isFree = faultOfPastePath(guess.path, paste) === null;
  return (
    <div
      role="status"
      className="flex flex-wrap items-center gap-2 border-b bg-accent-soft py-1.5 pr-1.5 pl-3"
    >
      <ClipboardPaste className="text-accent" />
      <p className="min-w-0 grow basis-72">
        <InlineText text={`${guess.reason} It belongs at \`${guess.path}\`.`} />
      </p>
      {isFree && (
        <Button size="sm" variant="primary" onClick={() => placePaste(paste.text, guess, paste)}>
          Put it there
        </Button>
      )}
      <Button size="sm" onClick={() => pasteDefinition(paste.text, paste)}>
        Change…
      </Button>
      <IconButton size="sm" icon={X} label="Leave it here" onClick={onDismiss} />
    </div>
  );
}
