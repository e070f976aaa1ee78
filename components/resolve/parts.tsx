// Small pieces that the view's panes share.
import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Spinner } from '@/components/ui/spinner';
import { showInEditor } from '@/components/workspace/navigation';
import { useWorkspace } from '@/components/workspace/store';

/** What a pane shows until the engine has answered. */
export function Waiting({ error }: { error: Error | null }): ReactNode {
  if (!error) return <Spinner label="Resolving…" />;
  return (
    <EmptyState icon={CircleAlert} title="This could not be worked out">
      {error.message}
    </EmptyState>
  );
}

interface FileLinkProps {
  /** Null for a built-in. */
  path: string | null;
  className?: string;
  children?: ReactNode;
}

/** Opens the editor. A file that exists only in the what-if is plain text until that is kept. */
export function FileLink({ path, className, children = path }: FileLinkProps): ReactNode {
  const exists = useWorkspace(({ files }) => path !== null && files.has(path));
  const look = clsx('min-w-0 text-left font-mono text-xs leading-6 wrap-anywhere', className);
  if (path === null || !exists) return <span className={look}>{children}</span>;
  return (
    <button
      type="button"
      title={`Open ${path} in the editor`}
      className={clsx(look, 'underline-offset-2 hover:text-accent hover:underline')}
      onClick={() => showInEditor(path)}
    >
      {children}
    </button>
  );
}
