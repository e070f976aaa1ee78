import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { PaneDivider } from '@/components/ui/panes';
import { useIsWide } from '@/components/workspace/use-is-wide';

interface SplitProps {
  controls: ReactNode;
  /** The width of the controls, on a wide screen. */
  size: number | string;
  children: ReactNode;
}

/** Controls beside their result, or above it on a phone. */
export function Split({ controls, size, children }: SplitProps): ReactNode {
  if (!useIsWide()) {
    return (
      <>
        <div className="border-b bg-panel">{controls}</div>
        {children}
      </>
    );
  }
  return (
    <Group>
      <Panel defaultSize={size} minSize={240} maxSize="60%" className="bg-panel">
        {controls}
      </Panel>
      <PaneDivider label="Resize the controls" />
      <Panel minSize={320}>{children}</Panel>
    </Group>
  );
}
