// Small pieces that the audit's panes share.

import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/inline-text';
import { showInEditor } from '@/components/workspace/navigation';
import { useWorkspace } from '@/components/workspace/store';
import type { Spot } from '@/lib/audit/spots';
import { spelledOut, spelledOutLine } from '@/lib/util/wording';
import { textAt } from '@/lib/workspace/files';

/** A pane's answer, and one line on how to read the rest. */
export function Lead({ answer, children }: { answer: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h2
        data-testid="audit-headline"
        className="text-[0.9375rem] leading-6 font-semibold text-pretty"
      >
        <InlineText text={answer} />
      </h2>
      <p className="text-muted">{children}</p>
    </div>
  );
}

/** Gives the names of some hosts, from their ids. */
export function useHostNames(): (ids: readonly string[]) => string {
  const hosts = useWorkspace((page) => page.hosts);
  return (ids) => ids.map((id) => hosts.find((host) => host.id === id)?.name ?? id).join(', ');
}

/** Opens the editor at a line, or at the start of a file. */
export function SpotLink({ spot }: { spot: Pick<Spot, 'path'> & Partial<Spot> }): ReactNode {
  const { path, line, range } = spot;
  const text = useWorkspace(({ files }) => (files.has(path) ? (textAt(files, path) ?? '') : null));
  const look = 'min-w-0 text-left font-mono text-xs leading-6 wrap-anywhere';
  const label = spelledOut(line === undefined ? path : `${path}:${line}`);
  if (text === null) return <span className={`${look} text-muted`}>{label}</span>;
  return (
    <button
      type="button"
      title="Open it in the editor"
      className={`${look} text-accent underline-offset-2 hover:underline`}
      onClick={() => showInEditor(path, range)}
    >
      {label}
    </button>
  );
}

/** Users' text as it is, but with nothing in it that a reader could miss. */
export function ExactText({ text }: { text: string }): ReactNode {
  const lines = text.split(/\r?\n/).map(spelledOutLine);
  return (
    <pre className="rounded-md bg-ink/5 px-2.5 py-1.5 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap">
      {lines.join('\n')}
    </pre>
  );
}
