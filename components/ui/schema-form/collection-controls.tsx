import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { parseJson } from '@/lib/util/json';
import { IconButton } from '../icon-button';
import { Select } from '../select';
import { Chips, ControlGroup } from './control-group';
import { NameInput } from './name-input';
import { type ControlProps, choicesOf, type Schema, type Values, withValue } from './schema';

export function ListControl(props: ControlProps): ReactNode {
  const { label, schema, value = [], suggestions, onChange } = props;
  const items = value as string[];
  const [typed, setTyped] = useState('');

  function add(): void {
    if (typed.trim() !== '') onChange([...new Set([...items, typed.trim()])]);
    setTyped('');
  }

  function remove(index: number): void {
    onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined);
  }

  return (
    <ControlGroup label={label} schema={schema}>
      <Chips items={items} onRemove={remove} />
      <div className="flex gap-1">
        <NameInput
          aria-label={label}
          placeholder="Add one"
          value={typed}
          suggestions={suggestions}
          onChange={setTyped}
          onEnter={add}
        />
        <IconButton icon={Plus} label={`Add to ${label}`} variant="secondary" onClick={add} />
      </div>
    </ControlGroup>
  );
}

/** What was typed, as a value of `schema`; undefined when it is none. */
function entryValue(schema: Schema, typed: string): unknown {
  if (schema.type !== 'object') return typed.trim() || undefined;
  const value = parseJson(typed);
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
}

function entryLabel([name, value]: [string, unknown]): string {
  return `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;
}

/** A map whose keys the user names. */
export function MapControl({ label, schema, value = {}, onChange }: ControlProps): ReactNode {
  const entries = Object.entries(value as Values);
  const entrySchema = schema.additionalProperties as Schema;
  const choices = choicesOf(entrySchema);
  const expected = entrySchema.type === 'object' ? 'JSON object' : 'value';
  const blank = { name: '', typed: choices[0]?.value ?? '', isRefused: false };
  const [draft, setDraft] = useState(blank);

  function add(): void {
    const added = draft.name.trim() === '' ? undefined : entryValue(entrySchema, draft.typed);
    setDraft(added === undefined ? { ...draft, isRefused: true } : blank);
    if (added !== undefined) onChange(withValue(value as Values, draft.name.trim(), added));
  }

  const valueProps = {
    'aria-label': `${label}: ${expected}`,
    value: draft.typed,
    onChange: (typed: string) => setDraft({ ...draft, typed }),
  };
  return (
    <ControlGroup label={label} schema={schema}>
      <Chips
        items={entries.map(entryLabel)}
        onRemove={(index) => onChange(Object.fromEntries(entries.toSpliced(index, 1)))}
      />
      <div className="grid grid-cols-[1fr_1fr_auto] gap-1">
        <NameInput
          aria-label={`${label}: name`}
          placeholder="name"
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
          onEnter={add}
        />
        {choices.length > 0 ? (
          <Select options={choices} {...valueProps} />
        ) : (
          <NameInput placeholder={expected} onEnter={add} {...valueProps} />
        )}
        <IconButton icon={Plus} label={`Add to ${label}`} variant="secondary" onClick={add} />
      </div>
      {draft.isRefused && (
        <p role="alert" className="text-xs text-danger">
          Give a name and a {expected}.
        </p>
      )}
    </ControlGroup>
  );
}
