import type { ReactNode } from 'react';
import type { Severity } from '@/lib/check/finding';
import { highlight } from '@/lib/docs/highlight';
import './code.css';

interface CodeLinesProps {
  code: string;
  language: string;
  /** For a file: numbers its lines, and tints each one for which this gives a severity. */
  severityAt?(line: number): Severity | undefined;
}

export async function CodeLines({
  code,
  language,
  severityAt,
}: CodeLinesProps): Promise<ReactNode> {
  const lines = await highlight(code.trimEnd(), language);
  return (
    <pre className="code-lines" data-numbered={severityAt ? '' : undefined}>
      <code>
        {lines.map((tokens, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its number
          <span key={index} data-severity={severityAt?.(index + 1)}>
            {tokens.map(({ offset, color, content }) => (
              <span key={offset} style={{ color }}>
                {content}
              </span>
            ))}
            {'\n'}
          </span>
        ))}
      </code>
    </pre>
  );
}
