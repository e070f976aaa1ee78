import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { HelpLink } from '@/components/ui/help-link';
import { SchemaForm } from '@/components/ui/schema-form';
import { propertiesOf } from '@/components/ui/schema-form/schema';
import { setOptions } from '@/components/workspace/actions';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { hostOf, optionsOf, useWorkspace } from '@/components/workspace/store';
import type { Inventory, Meter } from '@/lib/resolve/explain/inventory';
import { useSteps } from './view-state';

export function SituationPane(): ReactNode {
  const host = useWorkspace(hostOf);
  const options = useWorkspace(optionsOf);
  const { data: inventory } = useEngineQuery('inventory', useSteps());
  const suggestions = Object.fromEntries(
    propertiesOf(host.options).map(([key, { suggests }]) => [
      key,
      inventory?.names[suggests as keyof Inventory['names']] ?? [],
    ]),
  );
  return (
    <section aria-labelledby="situation" className="flex flex-col gap-4 px-3 pb-4">
      <h2 id="situation" className="-mb-2 flex h-9 items-center font-semibold">
        {host.name}’s situation
      </h2>
      <SchemaForm
        schema={host.options}
        values={options}
        suggestions={suggestions}
        onChange={setOptions}
      />
      {inventory?.meters.map((meter) => (
        <LimitMeter key={meter.label} {...meter} />
      ))}
      <p className="flex flex-col items-start gap-2 border-t pt-3">
        <HelpLink page={`hosts/${host.id}/#locations`}>Where {host.name} looks</HelpLink>
        <HelpLink page="concepts/scopes-and-precedence/">Scopes and precedence</HelpLink>
      </p>
    </section>
  );
}

function LimitMeter({ label, count, limit, evidence }: Meter): ReactNode {
  const over = count - limit;
  return (
    <div className="flex flex-col gap-1 text-xs">
      <p className="flex justify-between gap-2 font-medium text-muted">
        {label}
        <span className={clsx('whitespace-nowrap tabular-nums', over > 0 && 'text-danger')}>
          {count} of {limit}
        </span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: browsers draw `meter` in colours of their own */}
      <div
        role="meter"
        aria-label={label}
        aria-valuenow={Math.min(count, limit)}
        aria-valuemin={0}
        aria-valuemax={limit}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div
          className={clsx('h-full', over > 0 ? 'bg-danger' : 'bg-accent')}
          style={{ width: `${Math.min(count / limit, 1) * 100}%` }}
        />
      </div>
      {over > 0 && (
        <p className="text-danger">
          {over === 1 ? '1 does' : `${over} do`} not load. Which:{' '}
          <EvidenceTag evidence={evidence} />
        </p>
      )}
    </div>
  );
}
