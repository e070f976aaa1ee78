import type { Finding, WordedFinding } from '../check/finding';
import { type Tally, tallyOf } from '../check/tally';
import { worded } from '../check/worded';
import { hostById } from '../hosts/registry';
import { loadOf } from '../resolve/load-report';
import { definitionAt, type Resolution } from '../resolve/resolve';
import { findingsIn, noticesOf, type Session } from '../session/session';

interface Problem {
  finding: WordedFinding;
  /** How many more findings there are of this rule and gravity. */
  others: number;
}

export interface Shortlist {
  problems: Problem[];
  /** Of all the findings. */
  tally: Tally;
  /** Sentences that name what was not checked. */
  passedOver: string[];
}

const MOST_SHOWN = 3;

/** An error on a definition that still runs means that it grants more than its author wrote. */
function rankOf({ severity, path }: Finding, resolution: Resolution): number {
  if (severity !== 'error') return 2;
  const definition = definitionAt(resolution, path);
  const runs = definition?.status === 'active' && !loadOf(resolution, definition).access?.blocked;
  return runs ? 0 : 1;
}

/** The gravest problems, each of another kind and file, so that no fault crowds out the next. */
export function worstProblems(session: Session): Shortlist {
  const found = findingsIn(session);
  const kinds = new Map<string, { rank: number; alike: Finding[] }>();
  for (const { finding, part } of found) {
    if (finding.severity === 'note') continue;
    const rank = rankOf(finding, part.resolution);
    const key = `${rank} ${finding.rule}`;
    const kind = kinds.get(key) ?? { rank, alike: [] };
    kind.alike.push(finding);
    kinds.set(key, kind);
  }
  const ranked = [...kinds.values()].sort(
    (left, right) => left.rank - right.rank || right.alike.length - left.alike.length,
  );
  const problems: Problem[] = [];
  for (const { alike } of ranked) {
    if (problems.length === MOST_SHOWN) break;
    const finding = alike.find(({ path }) => problems.every((one) => one.finding.path !== path));
    if (finding)
      problems.push({ finding: worded(finding, hostById(finding.host)), others: alike.length - 1 });
  }
  const tally = tallyOf(found.map(({ finding }) => finding));
  return { problems, tally, passedOver: noticesOf(session) };
}
