import type { Finding } from './finding';

function keyOf({ rule, severity, path, range, facts, cost, fix }: Finding): string {
  return JSON.stringify([rule, severity, path, range, facts, cost, fix?.edits]);
}

/** Keeps one of each finding that several hosts make, and lists them all in its `hosts`. */
export function mergeAcrossHosts<Found extends { finding: Finding }>(
  found: readonly Found[],
): Found[] {
  const [first] = found;
  if (found.every(({ finding }) => finding.host === first?.finding.host)) return [...found];
  const kept: Found[] = [];
  const byKey = new Map<string, Found>();
  for (const one of found) {
    const key = keyOf(one.finding);
    const earlier = byKey.get(key);
    if (earlier && !earlier.finding.hosts.includes(one.finding.host)) {
      earlier.finding = { ...earlier.finding, hosts: [...earlier.finding.hosts, one.finding.host] };
    } else {
      const copy = { ...one };
      byKey.set(key, copy);
      kept.push(copy);
    }
  }
  return kept;
}
