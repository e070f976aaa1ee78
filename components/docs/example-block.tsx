import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button-class';
import { CopyButton } from '@/components/ui/copy-button';
import { InlineText } from '@/components/ui/inline-text';
import { type Example, playgroundHref, runExample, withInvisiblesNamed } from '@/lib/docs/example';
import { extensionOf } from '@/lib/workspace/paths';
import { CodeLines } from './code-lines';
import { DocsLink } from './docs-link';
import { Verdict } from './verdict';

/** Files, each above what the engine makes of it. */
export function ExampleBlock({ example }: { example: Example }): ReactNode {
  const { setting, files } = runExample(example);
  return (
    <figure className="divide-y overflow-hidden rounded-lg border bg-panel">
      {files.map((file) => (
        <div key={file.path}>
          <div className="flex items-center justify-between gap-2 border-b py-1.5 pr-1.5 pl-3">
            <span className="font-mono text-xs wrap-anywhere text-muted">{file.path}</span>
            <CopyButton text={file.text} variant="ghost" size="sm" className="noscript:hidden" />
          </div>
          <CodeLines
            code={withInvisiblesNamed(file.text)}
            language={extensionOf(file.path).slice(1)}
            severityAt={(line) => file.findings.find((found) => found.line === line)?.severity}
          />
          <Verdict file={file} />
        </div>
      ))}
      <figcaption className="flex items-center justify-between gap-2 py-1.5 pr-1.5 pl-3 text-xs text-faint">
        <span>
          <InlineText text={`Computed for ${setting}`} />
        </span>
        <DocsLink href={playgroundHref(example)} className={buttonClass({ size: 'sm' })}>
          <Play />
          Open in playground
        </DocsLink>
      </figcaption>
    </figure>
  );
}
