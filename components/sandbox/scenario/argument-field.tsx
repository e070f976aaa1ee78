import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { TextArea, TextInput } from '@/components/ui/input';
import { hintOf } from '@/components/ui/schema-form/control-group';
import { choicesOf, type Schema } from '@/components/ui/schema-form/schema';
import { Select } from '@/components/ui/select';
import { parseJson } from '@/lib/util/json';

function isStructured({ type }: Schema): boolean {
  return type === 'array' || type === 'object';
}

/** What was typed, as the schema's type. Throws when it is not one. */
export function argumentFrom(name: string, schema: Schema, typed: string): unknown {
  if (schema.type === 'string' || schema.type === undefined) return typed;
  const value = parseJson(typed);
  if (value === undefined) throw new Error(`Give "${name}" as JSON.`);
  return value;
}

function exampleOf(schema: Schema): unknown {
  if (schema.type === 'array') return [exampleOf(schema.items as Schema)];
  if (schema.type !== 'object') return '…';
  return Object.fromEntries((schema.required ?? []).map((key) => [key, '…']));
}

interface ArgumentFieldProps {
  name: string;
  schema: Schema;
  isRequired: boolean;
  typed: string;
  onChange(typed: string): void;
}

/** Unlike a setting, an argument may be blank, span lines or be wrong on purpose. */
export function ArgumentField({
  name,
  schema,
  isRequired,
  typed,
  onChange,
}: ArgumentFieldProps): ReactNode {
  const choices = choicesOf(schema.type === 'boolean' ? { enum: [true, false] } : schema);
  const text = {
    value: typed,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  let control = (
    <TextInput
      type={schema.type === 'integer' ? 'number' : 'text'}
      className="font-mono"
      {...text}
    />
  );
  if (choices.length > 0) {
    control = (
      <Select
        value={typed}
        options={[{ value: '', label: 'Not set' }, ...choices]}
        onChange={onChange}
      />
    );
  } else if (isStructured(schema) || schema.contentMediaType) {
    const placeholder = isStructured(schema) ? JSON.stringify(exampleOf(schema)) : undefined;
    control = <TextArea rows={2} placeholder={placeholder} className="font-mono" {...text} />;
  }
  return (
    <Field label={isRequired ? name : `${name} (optional)`} hint={hintOf(schema)}>
      {control}
    </Field>
  );
}
