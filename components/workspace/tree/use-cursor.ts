import { useEffect, useMemo, useState } from 'react';
import { workspaceStore } from '../store';
import type { Row } from './rows';

interface Cursor {
  /** The row that the keys act on; -1 while that row is deleted or hidden. */
  index: number;
  /** Where the arrow keys lead. */
  above: Row | undefined;
  below: Row | undefined;
  moveTo(key: string | null): void;
}

/**
 * The cursor goes where the user puts it, and follows the open file. It never passes to another
 * row because its own was deleted, so a second Delete has nothing to act on.
 */
export function useCursor(rows: readonly Row[]): Cursor {
  const [key, moveTo] = useState(() => workspaceStore.getState().openPath);
  const index = useMemo(() => rows.findIndex((row) => row.key === key), [rows, key]);
  const [lastIndex, setLastIndex] = useState(0);
  if (index >= 0 && index !== lastIndex) setLastIndex(index);

  useEffect(
    () =>
      workspaceStore.subscribe((now, before) => {
        const isDeletion = now.loads === before.loads && now.files.size < before.files.size;
        if (now.openPath !== before.openPath && !isDeletion) moveTo(now.openPath);
      }),
    [],
  );

  if (index >= 0) return { index, above: rows[index - 1], below: rows[index + 1], moveTo };
  const gap = Math.min(lastIndex, rows.length);
  return { index, above: rows[gap - 1] ?? rows[0], below: rows[gap] ?? rows.at(-1), moveTo };
}
