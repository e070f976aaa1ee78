import type { core } from 'zod';

export type Schema = core.JSONSchema.JSONSchema;

export type Values = Readonly<Record<string, unknown>>;

export interface ControlProps {
  label: string;
  schema: Schema;
  /** The value in force: the user's, or else the default. */
  value: unknown;
  /** Names to offer while typing. */
  suggestions?: readonly string[];
  /** Only ever given a value that the schema accepts; `undefined` goes back to the default. */
  onChange(value: unknown): void;
}

export function propertiesOf({ properties = {} }: Schema): [string, Schema][] {
  return Object.entries(properties as Record<string, Schema>);
}

export function choicesOf(schema: Schema): { value: string; label: string }[] {
  return (schema.enum ?? []).map((choice) => ({ value: String(choice), label: String(choice) }));
}

export function withValue(values: Values, key: string, value: unknown): Values {
  const entries = Object.entries({ ...values, [key]: value });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}
