import { type ReactNode, useRef } from 'react';
import { Backdrop } from '@/components/editor/surface/backdrop';
import type { Problem } from '@/lib/sandbox/scenario/load';

interface YamlEditorProps {
  yaml: string;
  problems: readonly Problem[];
  onChange(yaml: string): void;
}

export function YamlEditor({ yaml, problems, onChange }: YamlEditorProps): ReactNode {
  const backdrop = useRef<HTMLDivElement>(null);
  const markers = problems.map(({ range }) => ({ range, finding: { severity: 'error' as const } }));
  return (
    <div className="min-h-0 flex-1 overflow-y-auto bg-canvas font-mono text-xs leading-5 focus-within:ring-2 focus-within:ring-accent focus-within:ring-inset supports-[-webkit-touch-callout:none]:text-base max-md:max-h-56 max-md:flex-none">
      <div className="relative min-h-full">
        <Backdrop ref={backdrop} text={yaml} markers={markers} />
        <textarea
          aria-label="Scenario, as YAML"
          aria-invalid={problems.length > 0}
          value={yaml}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          className="absolute inset-0 size-full resize-none overflow-hidden py-3 pr-4 pl-10 caret-accent outline-none md:pl-14"
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </div>
  );
}
