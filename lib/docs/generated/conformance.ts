import { readFileSync } from 'node:fs';
import type { Host } from '../../model/host';
import { formatNumber } from '../../util/wording';
import { docsHref } from '../page';
import { table } from './markdown';

/** `npm run conformance` writes it. */
export const RESULTS_FILE = 'content/conformance.json';

const PARTS = {
  cases: 'Written cases',
  headers: 'Generated headers',
  calls: 'Generated calls under generated rules',
  probes: 'Steps of the probe',
  files: 'Published definitions',
  conversions: 'The same, converted: each loads and starts, with no new write tool or shell',
};

export type ConformancePart = keyof typeof PARTS;

export interface Score {
  agreed: number;
  of: number;
  /** In how many Rolecall shows less than the real agent has. */
  understated: number;
}

export interface HostResults {
  version: string;
  seed: string;
  scores: Partial<Record<ConformancePart, Score>>;
}

export function conformanceOf({ id, name }: Host): string {
  const all: Record<string, HostResults> = JSON.parse(readFileSync(RESULTS_FILE, 'utf8'));
  const results = all[id];
  if (!results) return `Rolecall has not been checked against a running ${name}.`;
  const scores = Object.entries(results.scores);
  const total = (key: keyof Score): string =>
    formatNumber(scores.reduce((sum, [, score]) => sum + score[key], 0));
  const rows = scores.map(([part, { agreed, of, understated }]) => [
    PARTS[part as ConformancePart],
    `${formatNumber(agreed)} of ${formatNumber(of)}`,
    String(understated),
  ]);
  return [
    `[Checked against ${name} ${results.version}](${docsHref('rolecall', 'conformance')}): ${total('agreed')} of ${total('of')}.`,
    table(['Compared', 'Agree', 'Rolecall shows less power'], rows),
  ].join('\n\n');
}
