import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import { SchemaForm } from '@/components/ui/schema-form';
import { NameInput } from '@/components/ui/schema-form/name-input';
import { simulate } from '@/components/workspace/actions';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { hostOf, simulationOf, useWorkspace } from '@/components/workspace/store';
import { useLadder } from '../ladder/ladder-pane';
import { Waiting } from '../parts';
import { useSteps } from '../view-state';
import { Trace } from './trace';

export function CallPane(): ReactNode {
  const { data: inventory, error } = useEngineQuery('inventory', useSteps());
  const { data: ladder } = useLadder();
  if (!inventory || ladder === undefined) return <Waiting error={error} />;
  const names = inventory.names.agent;
  return (
    <Call names={names} usualName={ladder?.kind === 'agent' ? ladder.name : (names[0] ?? '')} />
  );
}

function Call({ names, usualName }: { names: string[]; usualName: string }): ReactNode {
  const host = useWorkspace(hostOf);
  const request = useWorkspace(simulationOf).call;
  const agent = String(request.agent ?? usualName);
  const { data, error } = useEngineQuery('callTrace', useSteps(), { ...request, agent });
  const [trace, other] = data ?? [];
  return (
    <div className="@container">
      <div className="mx-auto grid max-w-5xl gap-x-8 gap-y-6 p-4 @2xl:grid-cols-[1fr_16rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <Field
            label="Name in the call"
            hint={`Any spelling that a model might use. It is matched as ${host.name} would.`}
          >
            <NameInput
              className="font-mono"
              value={agent}
              suggestions={names}
              onChange={(typed) => simulate({ call: { ...request, agent: typed } })}
            />
          </Field>
          {trace ? <Trace trace={trace} label="The call" /> : <Waiting error={error} />}
          {other && (
            <div className="flex flex-col gap-2 border-t pt-4">
              <OtherReadingLabel reading={other.reading} />
              <Trace trace={other} label={`The call under the ${other.reading} reading`} />
            </div>
          )}
        </div>
        <section aria-labelledby="rest-of-call">
          <h2 id="rest-of-call" className="eyebrow mb-3">
            The rest of the call
          </h2>
          <SchemaForm
            schema={host.request}
            values={request}
            omit={['agent']}
            onChange={(call) => simulate({ call })}
          />
        </section>
      </div>
    </div>
  );
}
