import type { Format, PrintedField, Value } from '../formats/format';
import { oncePer } from '../util/once-per';
import { specWithRole } from './field-spec';
import type { Host } from './host';
import { toolsFor } from './tool';

/** The field that limits a sub-agent's tools, and its value for these; null where there is none. */
export function limitTo(host: Host, tools: readonly string[]): [key: string, value: Value] | null {
  const fields = host.fields.agent;
  const spec = specWithRole(fields, 'tools') ?? specWithRole(fields, 'permission-map');
  return spec ? [spec.key, spec.limitTo?.(tools) ?? tools] : null;
}

const readOnlyField = oncePer((host: Host): { field: [key: string, value: Value] | null } => {
  const base = specWithRole(host.fields.agent, 'base');
  if (base?.narrowest) return { field: [base.key, base.narrowest] };
  const finding = toolsFor(host.tools, ['glob', 'list']).slice(0, 1);
  return { field: limitTo(host, [...toolsFor(host.tools, ['read', 'search']), ...finding]) };
});

/** The field that keeps a sub-agent from writing under every reading; null where no field can. */
export function readOnlyEntry(host: Host, format: Format = host.formats[0]): PrintedField | null {
  const { field } = readOnlyField(host);
  return field && [field[0], format.print(field[1], host.listStyle)];
}
