import { clsx } from 'clsx';
import type { ComponentType, ReactNode } from 'react';
import { ListControl, MapControl } from './collection-controls';
import { ControlGroup } from './control-group';
import { type ControlProps, propertiesOf, type Schema, type Values, withValue } from './schema';
import { ChoiceControl, IntegerControl, SwitchControl, TextControl } from './simple-controls';

interface SchemaFormProps {
  /** An object's JSON Schema, such as a host summary's `options` or `request`. */
  schema: Schema;
  /** Only the keys that the user has set. */
  values: Values;
  onChange(values: Values): void;
  /** Keys that the caller has controls of its own for. */
  omit?: readonly string[];
  /** By key: names to offer while typing. */
  suggestions?: Readonly<Record<string, readonly string[]>>;
  /** The form is a grid of one column unless this says otherwise. */
  className?: string;
}

/** One control for each key of a schema. It reports only values that the schema accepts. */
export function SchemaForm({
  schema,
  values,
  onChange,
  omit = [],
  suggestions,
  className,
}: SchemaFormProps): ReactNode {
  const shown = propertiesOf(schema).filter(([key]) => !omit.includes(key));
  return (
    <div className={clsx('grid gap-4', className)}>
      {shown.map(([key, property]) => {
        const Control = controlFor(property);
        return (
          <Control
            key={key}
            label={property.title ?? key}
            schema={property}
            value={values[key] ?? property.default}
            suggestions={suggestions?.[key]}
            onChange={(value) =>
              onChange(withValue(values, key, value === property.default ? undefined : value))
            }
          />
        );
      })}
    </div>
  );
}

function ObjectControl({ label, schema, value = {}, onChange }: ControlProps): ReactNode {
  return (
    <ControlGroup label={label} schema={schema}>
      <SchemaForm
        schema={schema}
        values={value as Values}
        onChange={onChange}
        className="gap-y-2 border-l pl-3"
      />
    </ControlGroup>
  );
}

function controlFor(schema: Schema): ComponentType<ControlProps> {
  if (schema.enum) return ChoiceControl;
  // Of several types, the control offers the first.
  switch (schema.type ?? schema.anyOf?.[0]?.type) {
    case 'boolean':
      return SwitchControl;
    case 'integer':
      return IntegerControl;
    case 'array':
      return ListControl;
    case 'object':
      return schema.properties ? ObjectControl : MapControl;
    default:
      return TextControl;
  }
}
