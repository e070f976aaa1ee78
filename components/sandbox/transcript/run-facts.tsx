import type { ReactNode } from 'react';
import { Code } from '@/components/ui/inline-text';
import type { Run } from '@/lib/sandbox/result';

/** The model, settings and tools that a run really gets. */
export function RunFacts({ run }: { run: Run }): ReactNode {
  const facts = Object.entries({ model: run.model, ...run.details }).filter(
    ([, value]) => value !== null,
  );
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
      {facts.map(([key, value]) => (
        <div key={key} className="contents">
          <dt className="text-muted">{key}</dt>
          <dd>
            <Code>{value}</Code>
          </dd>
        </div>
      ))}
      <dt className="col-span-2 text-muted">tools</dt>
      <dd className="col-span-2 flex flex-wrap gap-1">
        {run.tools.length === 0 ? 'none' : run.tools.map((tool) => <Code key={tool}>{tool}</Code>)}
      </dd>
    </dl>
  );
}
