// Small pieces that the view's panes share.
import { clsx } from 'clsx';
import { CircleAlert, GitFork } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { InlineText } from '@/components/ui/inline-text';
import { Spinner } from '@/components/ui/spinner';
import { showInEditor } from '@/components/workspace/navigation';
import { useWorkspace } from '@/components/workspace/store';
import type { Ruling } from '@/lib/hosts/evidence';
import type { ReadingId } from '@/lib/hosts/host';

/** What a pane shows until the engine has answered. */
export function Waiting({ error }: { error: Error | null }): ReactNode {
  if (!error) return <Spinner label="Resolving…" />;
  return (
    <EmptyState icon={CircleAlert} title="This could not be worked out">
      {error.message}
    </EmptyState>
  );
}

/** A rule's sentence, with its evidence beside it. */
export function Reason({ why, children }: { why: Ruling; children?: ReactNode }): ReactNode {
  return (
    <p className="wrap-anywhere text-muted">
      <InlineText text={why.text} /> <EvidenceTag evidence={why.evidence} /> {children}
    </p>
  );
}

export function DocsLink({ page, children }: { page: string; children: ReactNode }): ReactNode {
  return (
    <Link prefetch={false} href={`/docs/${page}`} className="link text-xs whitespace-nowrap">
      {children}
    </Link>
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

export function OtherReadingLabel({ reading }: { reading: ReadingId | null }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 text-xs font-medium text-info">
      <GitFork className="size-3.5" />
      Under the {reading} reading
    </span>
  );
}
