import { HOSTS } from '../../hosts/registry';
import type { Host } from '../../model/host';
import { code, codeList, table } from './markdown';

const runtimes = new Map(
  await Promise.all(HOSTS.map(async (host) => [host.id, await host.loadRuntime()] as const)),
);

/** The arguments that the sandbox checks a call against. */
export function argumentsTable(host: Host): string {
  const specs = [...(runtimes.get(host.id)?.runtime.tools ?? [])];
  const rows = specs.map(([name, { args, toAction }]) => {
    const keys = Object.entries(args.shape).map(([key, schema]) =>
      schema.safeParse(undefined).success ? `${key}?` : key,
    );
    return [code(name), codeList(keys), toAction ? 'Yes' : 'No'];
  });
  return table(['Tool', 'Arguments (`?` is optional)', 'Simulated'], rows);
}
