import type { ReactNode } from 'react';

interface CardProps {
  title: string;
  /** Set at the right of the title. */
  note?: ReactNode;
  children: ReactNode;
}

export function Card({ title, note, children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className="overflow-hidden rounded-lg border">
      <div className="flex h-9 items-center justify-between gap-2 border-b bg-panel px-3">
        <h3 className="font-semibold">{title}</h3>
        <span className="text-xs text-faint tabular-nums">{note}</span>
      </div>
      {children}
    </section>
  );
}

export function Excerpt({ text }: { text: string }): ReactNode {
  return (
    <pre
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="max-h-80 overflow-y-auto rounded-md bg-panel p-2.5 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap"
    >
      {text}
    </pre>
  );
}
