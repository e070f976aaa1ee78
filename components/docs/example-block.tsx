import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button-class';
import { CopyButton } from '@/components/ui/copy-button';
import { InlineText } from '@/components/ui/inline-text';
import { StatusIcon } from '@/components/ui/status-badge';
import { type Example, type FileOutcome, playgroundHref, runExample } from '@/lib/docs/example';
import { extensionOf } from '@/lib/workspace/paths';
import { CodeLines } from './code-lines';
import { DocsLink } from './docs-link';

function Verdict({ file }: { file: FileOutcome }): ReactNode {
  return (
    <div className="space-y-2 border-t bg-canvas px-3 py-2.5 text-sm">
      {file.loads.map(({ reading, definition, headline }) => (
        <p key={reading} className="flex gap-2">
          <StatusIcon status={definition.status} className="mt-0.5" />
          <span>
            {file.loads.length > 1 && <span className="text-muted">The {reading} reading: </span>}
            <InlineText text={`${headline}.`} />
          </span>
        </p>
      ))}
    </div>
  );
}

/** Files, each above what the engine makes of it. */
export function ExampleBlock({ example }: { example: Example }): ReactNode {
  const { hostName, files } = runExample(example);
  return (
    <figure className="divide-y overflow-hidden rounded-lg border bg-panel">
      {files.map((file) => (
        <div key={file.path}>
          <div className="flex items-center justify-between gap-2 border-b py-1.5 pr-1.5 pl-3">
            <span className="font-mono text-xs wrap-anywhere text-muted">{file.path}</span>
            <CopyButton text={file.text} variant="ghost" size="sm" className="noscript:hidden" />
          </div>
          <CodeLines
            code={file.text}
            language={extensionOf(file.path).slice(1)}
            severityAt={() => undefined}
          />
          {file.loads.length > 0 && <Verdict file={file} />}
        </div>
      ))}
      <figcaption className="flex items-center justify-between gap-2 py-1.5 pr-1.5 pl-3 text-xs text-faint">
        Computed for {hostName}
        <DocsLink href={playgroundHref(example)} className={buttonClass({ size: 'sm' })}>
          <Play />
          Open in playground
        </DocsLink>
      </figcaption>
    </figure>
  );
}
