import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Tally } from '@/lib/check/tally';
import { deleteFile, renameFile } from '../file-commands';
import { useWorkspace } from '../store';
import type { Row } from './rows';
import { FileLine, FolderLine, HEADING_HEIGHT, ROW_HEIGHT } from './tree-row';

interface FileTreeProps {
  rows: readonly Row[];
  tallies: ReadonlyMap<string, Tally>;
  /** Opens a file, or opens or closes a folder. */
  onChoose(row: Row): void;
}

export function FileTree({ rows, tallies, onChoose }: FileTreeProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const openPath = useWorkspace((session) => session.openPath);
  const [activeKey, setActiveKey] = useState(openPath);
  const [menuKey, setMenuKey] = useState<string | null>(null);
  const found = useMemo(() => rows.findIndex(({ key }) => key === activeKey), [rows, activeKey]);
  const active = Math.max(found, 0);

  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize(index) {
      const row = rows[index];
      return ROW_HEIGHT + (row?.type === 'folder' && row.heading ? HEADING_HEIGHT : 0);
    },
    initialRect: { width: 0, height: 800 },
    overscan: 6,
  });
  const items = list.getVirtualItems();

  useEffect(() => setActiveKey(openPath), [openPath]);
  useEffect(() => {
    if (found >= 0) list.scrollToIndex(found);
  }, [list, found]);

  function choose(row: Row): void {
    setActiveKey(row.key);
    onChoose(row);
  }

  function actionsOn(row: Row): Record<string, (() => void) | undefined> {
    const moveTo = (index: number) => (): void => setActiveKey(rows[index]?.key ?? row.key);
    const shared = {
      ArrowDown: moveTo(active + 1),
      ArrowUp: moveTo(active - 1),
      Home: moveTo(0),
      End: moveTo(rows.length - 1),
      Enter: () => choose(row),
      ' ': () => choose(row),
    };
    if (row.type === 'folder') {
      return { ...shared, [row.isOpen ? 'ArrowLeft' : 'ArrowRight']: shared.Enter };
    }
    return {
      ...shared,
      ArrowLeft: moveTo(active - row.position),
      F2: () => renameFile(row.key),
      Delete: () => deleteFile(row.key),
      ContextMenu: () => setMenuKey(row.key),
      F10: () => setMenuKey(row.key),
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[active];
    const action = row && actionsOn(row)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  function renderLine(row: Row, isActive: boolean): ReactNode {
    if (row.type === 'folder') return <FolderLine row={row} isActive={isActive} />;
    return (
      <FileLine
        row={row}
        tally={tallies.get(row.key)}
        isActive={isActive}
        isOpen={row.key === openPath}
        hasMenuOpen={row.key === menuKey}
        onMenuChange={(isOpen) => setMenuKey(isOpen ? row.key : null)}
      />
    );
  }

  return (
    <div
      ref={scroller}
      role="tree"
      aria-label="Files"
      aria-activedescendant={
        items.some(({ index }) => index === active) ? `${id}${active}` : undefined
      }
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="group/tree min-h-0 flex-1 overflow-y-auto pb-2 outline-none select-none"
    >
      <div className="relative" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree holds focus and takes the keys
            <div
              key={row.key}
              id={`${id}${index}`}
              role="treeitem"
              aria-level={row.type === 'folder' ? 1 : 2}
              aria-posinset={row.position}
              aria-setsize={row.siblings}
              aria-expanded={row.type === 'folder' ? row.isOpen : undefined}
              aria-selected={row.key === openPath}
              className="absolute inset-x-0"
              style={{ top: start }}
              onClick={() => choose(row)}
              onContextMenu={(event) => {
                event.preventDefault();
                setMenuKey(row.key);
              }}
            >
              {renderLine(row, index === active)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
