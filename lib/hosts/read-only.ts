import { list } from '../frontmatter/write';
import { oncePer } from '../workspace/once-per';
import { specWithRole } from './field-spec';
import type { Host } from './host';
import { toolsFor } from './tool';

/** The key and value that keep a sub-agent from writing on this host, under every reading. */
export const readOnlyEntry = oncePer((host: Host): [key: string, value: string] => {
  const base = specWithRole(host.fields.agent, 'base');
  if (base?.narrowest) return [base.key, base.narrowest];
  const key = specWithRole(host.fields.agent, 'tools')?.key ?? 'tools';
  const finding = toolsFor(host.tools, ['glob', 'list']).slice(0, 1);
  return [key, list([...toolsFor(host.tools, ['read', 'search']), ...finding], host.listStyle)];
});
