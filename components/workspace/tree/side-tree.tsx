import { PanelLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { showDialog } from '../dialogs';
import { showInEditor, useView } from '../navigation';
import { CheckedFiles } from './checked-files';

const useSideTree = create(() => ({ isShown: false }));

/**
 * The editor always has the tree. The other views need their width, so there it is optional, and
 * on a narrow screen it comes in a dialog.
 */
export function SideTreeToggle(): ReactNode {
  const { isShown } = useSideTree();
  if (useView() === 'editor') return null;
  return (
    <>
      <Button
        variant="ghost"
        icon={PanelLeft}
        aria-pressed={isShown}
        className="max-lg:hidden"
        onClick={() => useSideTree.setState({ isShown: !isShown })}
      >
        Files
      </Button>
      <IconButton
        icon={PanelLeft}
        label="Files"
        className="lg:hidden"
        onClick={() => showDialog(async () => (await import('./files-dialog')).FilesDialog, {})}
      />
    </>
  );
}

export function SideTree(): ReactNode {
  const { isShown } = useSideTree();
  if (useView() === 'editor' || !isShown) return null;
  return (
    <div className="w-64 shrink-0 border-r max-lg:hidden">
      <CheckedFiles onOpen={showInEditor} />
    </div>
  );
}
