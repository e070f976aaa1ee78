import { useWorkspace } from '@/components/workspace/store';
import { textAt } from '@/lib/workspace/files';

/** The open file's saved text; null when it is not a text file. */
export function useOpenText(): string | null {
  return useWorkspace(({ files, openPath }) =>
    openPath === null ? null : textAt(files, openPath),
  );
}
