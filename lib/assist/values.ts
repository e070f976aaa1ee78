import type { FieldRole, FieldSpec } from '../model/field-spec';
import type { Host } from '../model/host';
import { POWER_LABELS } from '../model/power';
import { powerOfTool } from '../resolve/powers';

/** A value that a field is known to take. */
export interface KnownValue {
  text: string;
  /** A few words on what it is; empty when the value speaks for itself. */
  meaning: string;
}

const TOOL_LISTS: readonly (FieldRole | undefined)[] = [
  'tools',
  'denied-tools',
  'unenforced-tools',
];

export function listsTools(spec: FieldSpec): boolean {
  return TOOL_LISTS.includes(spec.role);
}

/** The field's own aliases, and then each tool that a list may name. */
function toolValues(host: Host, { choices = [] }: FieldSpec): KnownValue[] {
  const matched = (entry: string): readonly string[] => host.toolSyntax?.match(entry) ?? [entry];
  const aliases = choices.map((text) => ({ text, meaning: `gives ${matched(text).join(', ')}` }));
  const tools = host.tools
    .filter(({ name }) => matched(name).length > 0 && !choices.includes(name))
    .map((tool) => {
      const power = powerOfTool(tool);
      const meaning = [power && `can ${POWER_LABELS[power]}`, tool.only && `only ${tool.only}`];
      return { text: tool.name, meaning: meaning.filter(Boolean).join(', ') };
    });
  return [...aliases, ...tools];
}

function modelValues({ models }: Host): KnownValue[] {
  return [
    ...(models.inherit === null ? [] : [{ text: models.inherit, meaning: 'the parent’s model' }]),
    ...models.aliases.map(({ name, target }) => ({
      text: name,
      meaning: name === target ? 'alias' : `alias of ${target}`,
    })),
    ...models.examples.map((text) => ({ text, meaning: '' })),
  ];
}

export function knownValues(host: Host, spec: FieldSpec): KnownValue[] {
  if (listsTools(spec) || spec.role === 'permission-rules') return toolValues(host, spec);
  if (spec.role === 'model') return modelValues(host);
  const takes = (value: unknown): boolean => spec.schema.safeParse(value).success;
  const isFlag = takes(true) && takes(false) && !takes('some text');
  const choices = spec.choices ?? (isFlag ? ['true', 'false'] : []);
  return choices.map((text) => ({ text, meaning: text === spec.narrowest ? 'cannot write' : '' }));
}
