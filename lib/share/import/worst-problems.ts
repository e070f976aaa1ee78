import { checkResolved } from '../../check/check';
import type { Finding } from '../../check/finding';
import { type Tally, tallyOf } from '../../check/tally';
import { loadOf } from '../../resolve/load-report';
import { definitionAt, type Resolution } from '../../resolve/resolve';

export interface Problem {
  finding: Finding;
  /** How many more findings there are of this rule and gravity. */
  others: number;
}

const MOST_SHOWN = 3;

/** An error on a definition that still runs means that it grants more than its author wrote. */
function rankOf({ severity, path }: Finding, resolution: Resolution): number {
  if (severity !== 'error') return 2;
  const definition = definitionAt(resolution, path);
  const runs = definition?.status === 'active' && !loadOf(resolution, definition).reach?.blocked;
  return runs ? 0 : 1;
}

/** The gravest problems, each of another kind and file, so that no fault crowds out the next. */
export function worstProblems(resolution: Resolution): { problems: Problem[]; tally: Tally } {
  const findings = checkResolved(resolution);
  const kinds = new Map<string, Problem & { rank: number }>();
  for (const finding of findings.filter(({ severity }) => severity !== 'note')) {
    const rank = rankOf(finding, resolution);
    const key = `${rank} ${finding.rule}`;
    const kind = kinds.get(key);
    if (kind) kind.others++;
    else kinds.set(key, { finding, rank, others: 0 });
  }
  const ranked = [...kinds.values()].sort((a, b) => a.rank - b.rank || b.others - a.others);
  const problems = ranked.filter(
    ({ finding }, index) =>
      ranked.findIndex((other) => other.finding.path === finding.path) === index,
  );
  return { problems: problems.slice(0, MOST_SHOWN), tally: tallyOf(findings) };
}
