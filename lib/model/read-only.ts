import type { Format, Value } from '../formats/format';
import { oncePer } from '../util/once-per';
import { specWithRole } from './field-spec';
import type { Host } from './host';
import { toolsFor } from './tool';

const readOnlyField = oncePer((host: Host): [key: string, value: Value] => {
  const base = specWithRole(host.fields.agent, 'base');
  if (base?.narrowest) return [base.key, base.narrowest];
  const key = specWithRole(host.fields.agent, 'tools')?.key ?? 'tools';
  const finding = toolsFor(host.tools, ['glob', 'list']).slice(0, 1);
  return [key, [...toolsFor(host.tools, ['read', 'search']), ...finding]];
});

/** The key and value that keep a sub-agent from writing on this host, under every reading. */
export function readOnlyEntry(
  host: Host,
  format: Format = host.formats[0],
): [key: string, source: string] {
  const [key, value] = readOnlyField(host);
  return [key, format.print(value, host.listStyle)];
}
