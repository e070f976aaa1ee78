import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { TextArea } from '@/components/ui/input';
import { propertiesOf } from '@/components/ui/schema-form/schema';
import { Select } from '@/components/ui/select';
import type { DialogControls } from '@/components/workspace/dialogs';
import { callEngine } from '@/components/workspace/engine/client';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { OUTCOMES, type Outcome, type Run } from '@/lib/sandbox/result';
import { nameOfRun } from '../transcript/rows';
import { AdditionDialog } from './addition-dialog';
import { ArgumentField, argumentFrom } from './argument-field';

const EXPECTATIONS = [
  { value: '' as const, label: 'Anything' },
  ...OUTCOMES.map((value) => ({ value, label: value })),
];

interface StepDialogProps extends DialogControls {
  yaml: string;
  runs: readonly Run[];
}

export function StepDialog({ yaml, runs, onClose }: StepDialogProps): ReactNode {
  const cards = useEngineQuery('toolCards').data ?? [];
  const [run, setRun] = useState(runs.length - 1);
  const [toolName, setToolName] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [expect, setExpect] = useState<Outcome | ''>('');
  const [result, setResult] = useState('');
  const card = cards.find(({ name }) => name === toolName) ?? cards[0];
  const properties = propertiesOf(card?.schema ?? {});
  const isRequired = (key: string): boolean => card?.schema.required?.includes(key) ?? false;

  async function extend(): Promise<string> {
    if (!card) throw new Error('The tools are still loading.');
    const args = properties
      .filter(([key]) => typed[key] || isRequired(key))
      .map(([key, schema]) => [key, argumentFrom(key, schema, typed[key] ?? '')]);
    return callEngine('scenarioWithStep', yaml, run, {
      tool: card.name,
      args: Object.fromEntries(args),
      result: (!card.isSimulated && result) || undefined,
      expect: expect || undefined,
    });
  }

  const tools = cards.map(({ name }) => ({
    value: name,
    label: runs[run]?.tools.includes(name) ? name : `${name} (not granted)`,
  }));
  const runOptions = runs.map((_, index) => ({
    value: String(index),
    label: nameOfRun(runs, index),
  }));
  return (
    <AdditionDialog title="Add step" extend={extend} onClose={onClose}>
      {runs.length > 1 && (
        <Field label="Run">
          <Select
            value={String(run)}
            options={runOptions}
            onChange={(value) => setRun(Number(value))}
          />
        </Field>
      )}
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Field label="Tool">
          <Select value={card?.name ?? ''} options={tools} onChange={setToolName} />
        </Field>
        <Field label="Expect">
          <Select value={expect} options={EXPECTATIONS} onChange={setExpect} />
        </Field>
      </div>
      {properties.map(([key, schema]) => (
        <ArgumentField
          key={key}
          name={key}
          schema={schema}
          isRequired={isRequired(key)}
          typed={typed[key] ?? ''}
          onChange={(text) => setTyped({ ...typed, [key]: text })}
        />
      ))}
      {card && !card.isSimulated && (
        <Field
          label="Result (optional)"
          hint="This tool has no simulation. What you give here is labelled as supplied."
        >
          <TextArea rows={2} value={result} onChange={({ target }) => setResult(target.value)} />
        </Field>
      )}
    </AdditionDialog>
  );
}
