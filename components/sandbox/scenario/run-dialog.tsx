import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { TextInput } from '@/components/ui/input';
import { SchemaForm } from '@/components/ui/schema-form';
import { NameInput } from '@/components/ui/schema-form/name-input';
import type { Values } from '@/components/ui/schema-form/schema';
import { Select } from '@/components/ui/select';
import type { DialogControls } from '@/components/workspace/dialogs';
import { callEngine } from '@/components/workspace/engine/client';
import { hostOf, useWorkspace } from '@/components/workspace/store';
import type { Run } from '@/lib/sandbox/result';
import type { Roster } from '../engine-methods';
import { nameOfRun } from '../transcript/rows';
import { AdditionDialog } from './addition-dialog';

interface RunDialogProps extends DialogControls {
  yaml: string;
  runs: readonly Run[];
  roster: Roster;
}

export function RunDialog({ yaml, runs, roster, onClose }: RunDialogProps): ReactNode {
  const host = useWorkspace(hostOf);
  const [name, setName] = useState('');
  const [task, setTask] = useState('');
  const [after, setAfter] = useState('');
  const [keys, setKeys] = useState<Values>({});

  function extend(): Promise<string> {
    const typed = name.trim() || roster.usual;
    return callEngine('scenarioWithRun', yaml, {
      request: { ...(/^[/@]/.test(typed) ? { slash: typed } : { agent: typed }), ...keys },
      task: task.trim() || undefined,
      after: after === '' ? undefined : Number(after),
    });
  }

  const starts = [
    { value: '', label: 'At once, in parallel' },
    ...runs.map((_, index) => ({ value: String(index), label: `After ${nameOfRun(runs, index)}` })),
  ];
  return (
    <AdditionDialog title="Add run" extend={extend} onClose={onClose}>
      <Field
        label="Sub-agent, or what you type"
        hint="A sub-agent’s name, or a slash and a skill’s name with its arguments."
      >
        <NameInput
          value={name}
          placeholder={roster.usual}
          suggestions={[...roster.agents.map((agent) => agent.name), ...roster.commands]}
          onChange={setName}
        />
      </Field>
      <Field label="Task">
        <TextInput value={task} onChange={({ target }) => setTask(target.value)} />
      </Field>
      <Field label="Starts">
        <Select value={after} options={starts} onChange={setAfter} />
      </Field>
      <SchemaForm
        schema={host.request}
        values={keys}
        omit={['agent', 'path']}
        onChange={setKeys}
        className="border-t pt-4 sm:grid-cols-2"
      />
    </AdditionDialog>
  );
}
