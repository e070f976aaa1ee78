import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { PaneDivider } from '@/components/ui/panes';

export type PaneId = 'files' | 'edit' | 'result' | 'problems';

interface EditorLayoutProps {
  panes: Record<PaneId, ReactNode>;
  /** The one pane that a phone shows. */
  shown: PaneId;
}

/**
 * On a phone the resizable frames drop out of the layout. One tree of elements then serves every
 * width, and the prerendered page is right before any script has run.
 */
const FRAMES_DROP_OUT =
  'max-md:[&_:is([data-group],[data-panel],[data-panel]>div)]:contents! max-md:[&_[data-separator]]:hidden';

export function EditorLayout({ panes, shown }: EditorLayoutProps): ReactNode {
  function pane(id: PaneId): ReactNode {
    return (
      <div className={clsx('h-full min-w-0', id !== shown && 'max-md:hidden')}>{panes[id]}</div>
    );
  }

  return (
    <div className={clsx('min-h-0 flex-1', FRAMES_DROP_OUT)}>
      <Group>
        <Panel defaultSize="18%" minSize={190} collapsible>
          {pane('files')}
        </Panel>
        <PaneDivider label="Width of the file tree" />
        <Panel defaultSize="82%" minSize="50%">
          <Group orientation="vertical">
            <Panel defaultSize="66%" minSize={140}>
              <Group>
                <Panel defaultSize="66%" minSize={260}>
                  {pane('edit')}
                </Panel>
                <PaneDivider label="Width of the editor" />
                <Panel defaultSize="34%" minSize={240} collapsible>
                  {pane('result')}
                </Panel>
              </Group>
            </Panel>
            <PaneDivider label="Height of the editor" />
            <Panel defaultSize="34%" minSize={37}>
              {pane('problems')}
            </Panel>
          </Group>
        </Panel>
      </Group>
    </div>
  );
}
