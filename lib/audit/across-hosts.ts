/** Keeps the first of the items with one key, and lists the hosts of them all in it. */
export function onceForAllHosts<Item extends { hosts: string[] }>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): Item[] {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const first = byKey.get(key) ?? item;
    byKey.set(key, { ...first, hosts: [...new Set([...first.hosts, ...item.hosts])] });
  }
  return [...byKey.values()];
}
