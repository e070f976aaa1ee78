import type { ReactNode } from 'react';

export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className="rounded bg-ink/6 box-decoration-clone px-1 py-px font-mono text-[0.92em] wrap-anywhere">
      {children}
    </code>
  );
}

/** One of the engine's sentences: text in backticks is code, and nothing else is markup. */
export function InlineText({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have only their order
    index % 2 === 1 ? <Code key={index}>{part}</Code> : part,
  );
}
