import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { Tally } from '@/lib/check/tally';
import { deleteFile, deleteFolder, renameFile } from '../file-commands';
import { useWorkspace } from '../store';
import { RowMenu } from './row-menu';
import type { Row } from './rows';
import { HEADING_HEIGHT, ROW_HEIGHT, RowLine } from './tree-row';
import { useCursor } from './use-cursor';

interface FileTreeProps {
  rows: readonly Row[];
  tallies: ReadonlyMap<string, Tally>;
  /** Opens a file, or opens or closes a folder. */
  onChoose(row: Row): void;
}

type KeyActions = Record<string, (() => void) | undefined>;

/** The project root can be neither moved nor deleted. */
function canChange({ path }: Row): boolean {
  return path !== '';
}

export function FileTree({ rows, tallies, onChoose }: FileTreeProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const openPath = useWorkspace((page) => page.openPath);
  const cursor = useCursor(rows);
  const [menuKey, setMenuKey] = useState<string | null>(null);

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

  useEffect(() => {
    if (cursor.index >= 0) list.scrollToIndex(cursor.index);
  }, [list, cursor.index]);

  function choose(row: Row): void {
    cursor.moveTo(row.key);
    onChoose(row);
  }

  function showMenu(row: Row): void {
    cursor.moveTo(row.key);
    setMenuKey(row.key);
  }

  function goTo(key: string | null | undefined): () => void {
    return () => key && cursor.moveTo(key);
  }

  function actionsOn(row: Row): KeyActions {
    const isFolder = row.type === 'folder';
    const choosing = {
      Enter: () => choose(row),
      ' ': () => choose(row),
      ArrowLeft: isFolder && row.isOpen ? () => choose(row) : goTo(row.parentKey),
      ArrowRight: isFolder && !row.isOpen ? () => choose(row) : undefined,
    };
    if (!canChange(row)) return choosing;
    return {
      ...choosing,
      F2: () => renameFile(row.path),
      Delete: () => (isFolder ? deleteFolder(row.path) : deleteFile(row.path)),
      ContextMenu: () => showMenu(row),
      F10: () => showMenu(row),
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[cursor.index];
    const actions: KeyActions = {
      ArrowDown: goTo(cursor.below?.key),
      ArrowUp: goTo(cursor.above?.key),
      Home: goTo(rows[0]?.key),
      End: goTo(rows.at(-1)?.key),
      ...(row && actionsOn(row)),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  function menuOf(row: Row): ReactNode {
    if (!canChange(row)) return null;
    return (
      <RowMenu
        row={row}
        open={row.key === menuKey}
        onOpenChange={(isOpen) => (isOpen ? showMenu(row) : setMenuKey(null))}
      />
    );
  }

  return (
    <div
      ref={scroller}
      role="tree"
      aria-label="Files"
      aria-activedescendant={
        items.some(({ index }) => index === cursor.index) ? `${id}${cursor.index}` : undefined
      }
      tabIndex={0}
      onKeyDown={onKeyDown}
      className={clsx(
        'group/tree min-h-0 flex-1 overflow-y-auto pb-2 -outline-offset-2 select-none',
        cursor.index >= 0 && 'outline-none',
      )}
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
              aria-level={row.level}
              aria-posinset={row.position}
              aria-setsize={row.siblings}
              aria-expanded={row.type === 'folder' ? row.isOpen : undefined}
              aria-selected={row.key === openPath}
              className="absolute inset-x-0"
              style={{ top: start }}
              onClick={() => choose(row)}
              onContextMenu={(event) => {
                event.preventDefault();
                if (canChange(row)) showMenu(row);
              }}
            >
              <RowLine
                row={row}
                tally={tallies.get(row.key)}
                hasCursor={index === cursor.index}
                isOpenFile={row.key === openPath}
                menu={menuOf(row)}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}
