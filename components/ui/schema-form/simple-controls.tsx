import { type ReactNode, useId, useState } from 'react';
import { Field } from '../field';
import { TextInput } from '../input';
import { Select } from '../select';
import { Switch } from '../toggles';
import { hintOf } from './control-group';
import { NameInput } from './name-input';
import { type ControlProps, choicesOf } from './schema';

export function SwitchControl({ label, schema, value, onChange }: ControlProps): ReactNode {
  const hintId = useId();
  return (
    <div className="min-w-0">
      <Switch checked={value === true} onChange={onChange} aria-describedby={hintId}>
        {label}
      </Switch>
      <p id={hintId} className="text-xs text-faint">
        {hintOf(schema)}
      </p>
    </div>
  );
}

export function ChoiceControl({ label, schema, value, onChange }: ControlProps): ReactNode {
  const unset = schema.default === undefined ? [{ value: '', label: 'Not set' }] : [];
  return (
    <Field label={label} hint={hintOf(schema)}>
      <Select
        value={String(value ?? '')}
        options={[...unset, ...choicesOf(schema)]}
        onChange={(choice) => onChange(choice || undefined)}
      />
    </Field>
  );
}

export function TextControl(props: ControlProps): ReactNode {
  const { label, schema, value, suggestions, onChange } = props;
  // An emptied field shows its default as a placeholder, instead of springing back to it.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label} hint={hintOf(schema)}>
      <NameInput
        value={typed ?? String(value ?? '')}
        placeholder={String(schema.default || 'Not set')}
        suggestions={suggestions}
        onBlur={() => setTyped(null)}
        onChange={(text) => {
          setTyped(text);
          onChange(text || undefined);
        }}
      />
    </Field>
  );
}

export function IntegerControl({ label, schema, value, onChange }: ControlProps): ReactNode {
  const [rejected, setRejected] = useState<string | null>(null);
  return (
    <Field
      label={label}
      hint={hintOf(schema)}
      error={rejected && `Enter a whole number from ${schema.minimum} up.`}
    >
      <TextInput
        type="number"
        required
        min={schema.minimum}
        max={schema.maximum}
        value={rejected ?? String(value ?? '')}
        onBlur={() => setRejected(null)}
        onChange={({ target }) => {
          setRejected(target.validity.valid ? null : target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
    </Field>
  );
}
