import type { ReactNode } from 'react';
import { useLazyEngineQuery } from '../engine/use-engine-query';
import { FilesPane } from './files-pane';

/** The tree, for a view that does not check the workspace itself. */
export function CheckedFiles({ onOpen }: { onOpen(path: string): void }): ReactNode {
  const groups = useLazyEngineQuery('fileGroups').data;
  const problems = useLazyEngineQuery('workspaceProblems').data;
  return <FilesPane groups={groups} tallies={problems?.tallies} onOpen={onOpen} />;
}
