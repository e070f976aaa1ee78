import { PanelLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '@/components/ui/button';
import { useLazyEngineQuery } from '../engine/use-engine-query';
import { showInEditor, useView } from '../navigation';
import { FilesPane } from './files-pane';

const useSideTree = create(() => ({ isShown: false }));

/** The editor always has the tree. The other views need their width, so there it is optional. */
export function SideTreeToggle(): ReactNode {
  const { isShown } = useSideTree();
  if (useView() === 'editor') return null;
  return (
    <Button
      variant="ghost"
      icon={PanelLeft}
      aria-pressed={isShown}
      className="max-lg:hidden"
      onClick={() => useSideTree.setState({ isShown: !isShown })}
    >
      Files
    </Button>
  );
}

export function SideTree(): ReactNode {
  const { isShown } = useSideTree();
  return useView() !== 'editor' && isShown && <CheckedFiles />;
}

function CheckedFiles(): ReactNode {
  const groups = useLazyEngineQuery('fileGroups').data;
  const problems = useLazyEngineQuery('workspaceProblems').data;
  return (
    <div className="w-64 shrink-0 border-r max-lg:hidden">
      <FilesPane groups={groups} tallies={problems?.tallies} onOpen={showInEditor} />
    </div>
  );
}
