import { ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Field } from '@/components/ui/field';
import { InlineText } from '@/components/ui/inline-text';
import { TextInput } from '@/components/ui/input';
import { SchemaForm } from '@/components/ui/schema-form';
import { withValue } from '@/components/ui/schema-form/schema';
import { Select } from '@/components/ui/select';
import { openFile } from '@/components/workspace/actions';
import { goTo } from '@/components/workspace/navigation';
import { choose, useChoice } from '@/components/workspace/sandbox-choice';
import { hostOf, useWorkspace } from '@/components/workspace/store';
import type { SpawnRequest } from '@/lib/model/call';
import type { Roster } from './engine-methods';

export interface CallProps {
  roster: Roster;
  request: SpawnRequest;
}

export function AgentPicker({ roster: { agents, passedOver }, request }: CallProps): ReactNode {
  const chosen = useChoice().request;
  const name = String(request.agent);

  /** An agent with a file is chosen by opening it, so that the editor follows. */
  function pick(value: string): void {
    const filePath = agents.find((agent) => agent.name === value)?.filePath;
    if (filePath) openFile(filePath);
    choose({ request: withValue(chosen, 'agent', filePath ? undefined : value) });
  }

  const options = new Map(
    agents.map((agent) => [agent.name, agent.filePath ? agent.name : `${agent.name} (built in)`]),
  );
  if (!options.has(name)) options.set(name, name);
  return (
    <>
      <Field
        label="Sub-agent"
        hint={agents.length === 0 && 'None is active. Type the name of a call.'}
      >
        {agents.length === 0 ? (
          <TextInput value={name} onChange={({ target }) => pick(target.value)} />
        ) : (
          <Select
            value={name}
            options={[...options].map(([value, label]) => ({ value, label }))}
            onChange={pick}
          />
        )}
      </Field>
      {passedOver && chosen.agent === undefined && (
        <Callout
          tone="warn"
          icon={TriangleAlert}
          actions={
            <Button size="sm" onClick={() => goTo('editor')}>
              See it in the editor
            </Button>
          }
        >
          <InlineText
            text={`The open file, \`${passedOver.path}\`, does not run. ${passedOver.reason}`}
          />
        </Callout>
      )}
    </>
  );
}

/** The host's further keys of a call, as controls. */
export function CallOptions(): ReactNode {
  const host = useWorkspace(hostOf);
  const { request } = useChoice();
  const changed = Object.keys(request).filter((key) => key !== 'agent').length;
  return (
    <details className="group">
      <summary className="flex min-h-6 list-none items-center gap-1 font-medium">
        <ChevronRight className="text-faint group-open:rotate-90" />
        How it is called
        {changed > 0 && <span className="font-normal text-faint">({changed} set)</span>}
      </summary>
      <SchemaForm
        schema={host.request}
        values={request}
        omit={['agent', 'path']}
        onChange={(values) => choose({ request: values })}
        className="pt-3"
      />
    </details>
  );
}
