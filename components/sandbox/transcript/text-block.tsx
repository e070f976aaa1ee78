import type { ReactNode } from 'react';
import { ScrollArea } from './scroll-area';

interface TextBlockProps {
  label: string;
  /** Set at the right of the label. */
  note?: ReactNode;
  text: string;
}

/** Text exactly as an agent or a tool has it. */
export function TextBlock({ label, note, text }: TextBlockProps): ReactNode {
  return (
    <figure className="min-w-0 overflow-hidden rounded-lg border bg-panel">
      <figcaption className="flex justify-between gap-2 border-b px-2.5 py-1 text-xs wrap-anywhere text-muted">
        <span className="font-medium">{label}</span>
        {note}
      </figcaption>
      <ScrollArea className="max-h-64 px-2.5 py-2 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap">
        {text}
      </ScrollArea>
    </figure>
  );
}
