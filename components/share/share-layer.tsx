import { type ReactNode, useEffect } from 'react';
import { useCommands } from '@/components/workspace/commands';
import { isClaimed } from '@/components/workspace/shortcuts';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { loadArrival, useArrival } from './arrival/use-arrival';
import { Banners } from './banners';
import { SHARE_COMMANDS } from './commands';
import { DropTarget } from './import/drop-target';
import { fragmentIn } from './link/pasted-link';

/** A link pasted onto the page opens. In a field or a file, it is text like any other. */
function onPaste(event: ClipboardEvent): void {
  const fragment = fragmentIn(event.clipboardData?.getData('text/plain') ?? '');
  if (fragment === null || isClaimed(event)) return;
  void withDownloaded(loadArrival, ({ openSource }) => openSource(fragment));
}

/** Everything by which work comes into the playground and is kept there. */
export function ShareLayer(): ReactNode {
  useArrival();
  useCommands(SHARE_COMMANDS);
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  return (
    <>
      <Banners />
      <DropTarget />
    </>
  );
}
