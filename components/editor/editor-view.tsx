'use client';

import { type ReactNode, useCallback, useDeferredValue, useEffect, useState } from 'react';
import { openFile } from '@/components/workspace/actions';
import { useCommands } from '@/components/workspace/commands';
import { useEngineQuery, useLazyEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { FilesPane } from '@/components/workspace/tree/files-pane';
import type { FileGroup } from '@/lib/assist/file-groups';
import type { FileReport, WorkspaceProblems } from '@/lib/assist/reports';
import { EDITOR_COMMANDS } from './commands';
import { EditorLayout, type PaneId } from './editor-layout';
import { FilePane } from './file-pane';
import { AnswerStrip, PaneTabs } from './phone-bars';
import { Announcer } from './problems/announcer';
import { ProblemsPane } from './problems/problems-pane';
import { QueryFailure } from './query-failure';
import { ResultPane } from './result/result-pane';

/** The engine's answers on the starter, computed when the site is built. */
export interface FirstAnswers {
  report: FileReport;
  groups: FileGroup[];
  problems: WorkspaceProblems;
}

export function EditorView({ first }: { first: FirstAnswers }): ReactNode {
  const path = useWorkspace((page) => page.openPath);
  const fits = useWorkspace(
    ({ isStarter, openPath }) => isStarter && openPath === first.report.path,
  );
  const known = fits ? first : undefined;

  const fileQuery = useEngineQuery('fileReport', path ?? '');
  const report = fileQuery.data ?? known?.report;
  const groups = useDeferredValue(useLazyEngineQuery('fileGroups').data) ?? known?.groups;
  const problems =
    useDeferredValue(useLazyEngineQuery('workspaceProblems').data) ?? known?.problems;

  useCommands(EDITOR_COMMANDS);
  const [shown, setShown] = useState<PaneId>('edit');
  useEffect(
    () =>
      workspaceStore.subscribe((page, previous) => {
        if (page.reveal || page.openPath !== previous.openPath) setShown('edit');
      }),
    [],
  );
  const open = useCallback((chosen: string) => {
    openFile(chosen);
    setShown('edit');
  }, []);

  return (
    <div className="flex h-full flex-col">
      <QueryFailure error={fileQuery.error} />
      <PaneTabs shown={shown} report={report} onShow={setShown} />
      <EditorLayout
        shown={shown}
        panes={{
          files: <FilesPane groups={groups} tallies={problems?.tallies} onOpen={open} />,
          edit: <FilePane report={report} isEngineReady={fileQuery.data !== undefined} />,
          result: <ResultPane report={report} />,
          problems: <ProblemsPane report={report} problems={problems} />,
        }}
      />
      {shown === 'edit' && <AnswerStrip report={report} onShow={setShown} />}
      <Announcer report={report} />
    </div>
  );
}
