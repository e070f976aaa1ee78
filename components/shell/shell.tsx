'use client';

import type { ReactNode } from 'react';
import { LiveBar } from '@/components/sandbox/live/live-bar';
import { ShareLayer } from '@/components/share/share-layer';
import { Toaster } from '@/components/ui/toast';
import { useSinglePress } from '@/components/ui/use-single-press';
import { useCommands } from '@/components/workspace/commands';
import { DialogOutlet } from '@/components/workspace/dialogs';
import { provideEngine } from '@/components/workspace/engine/client';
import { EngineBanner } from '@/components/workspace/engine/engine-banner';
import { FILE_COMMANDS } from '@/components/workspace/file-commands';
import { useLendRouter, useView } from '@/components/workspace/navigation';
import { useShortcuts } from '@/components/workspace/shortcuts';
import { type Setup, startPage } from '@/components/workspace/store';
import { SideTree } from '@/components/workspace/tree/side-tree';
import { VIEWS } from '@/components/workspace/views';
import { Header } from './header';

provideEngine(() => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }));

/** What the views share. A view fills `main`, and does its own scrolling. */
export function Shell({ setup, children }: { setup: Setup; children: ReactNode }): ReactNode {
  startPage(setup);
  useLendRouter();
  useShortcuts();
  useSinglePress();
  useCommands(FILE_COMMANDS);
  const view = useView();
  return (
    <div className="flex h-dvh flex-col text-sm max-md:pb-12">
      <Header />
      <EngineBanner />
      <LiveBar />
      <ShareLayer />
      <main id="main" className="relative flex min-h-0 flex-1">
        <h1 className="sr-only">{VIEWS.find(({ id }) => id === view)?.label}</h1>
        <SideTree />
        <div className="relative min-w-0 flex-1">{children}</div>
      </main>
      <DialogOutlet />
      <Toaster />
    </div>
  );
}
