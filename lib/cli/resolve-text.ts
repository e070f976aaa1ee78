import { contestsOf, keyOf } from '../resolve/explain/contests';
import { ladderOf } from '../resolve/explain/ladder';
import { overviewOf } from '../resolve/explain/overview';
import { gridLines, ladderLines, type Paint, type Style } from '../resolve/explain/text';
import { type WhatIf, whatIfOf } from '../resolve/explain/what-if';
import type { Resolution } from '../resolve/resolve';
import { closestName } from '../util/similar';
import { counted, spelledOut } from '../util/wording';
import { colors } from './output';

/** With more names in trouble than this, their ladders would bury the overview. */
const MOST_LADDERS = 3;

const STYLES: Record<Style, (text: string) => string> = {
  active: colors.green,
  shadowed: colors.yellow,
  skipped: colors.red,
  disabled: colors.dim,
  plain: String,
  strong: colors.bold,
  quiet: colors.dim,
};

const paint: Paint = (text, style) => STYLES[style](spelledOut(text));

function paragraphs(blocks: readonly string[][]): string[] {
  return blocks.flatMap((lines) => ['', ...lines]).slice(1);
}

function overviewText(trial: WhatIf): string[] {
  const { host, options } = trial.resolution.situation;
  const grids = overviewOf(trial);
  const rows = grids.flatMap((grid) => grid.rows);
  const troubled = rows.filter(({ hasProblem }) => hasProblem);
  const explained = troubled.length > MOST_LADDERS ? [] : troubled;
  const ladders = explained.flatMap((row) => contestsOf(trial).get(keyOf(row)) ?? []);
  const isAssumed = rows.some(({ cells }) => cells.some(({ evidence }) => evidence === 'assumed'));
  const reading = options.reading ? `, ${options.reading} reading` : '';
  return paragraphs([
    [`${host.name}${reading}. The strongest place is on the left.`],
    ...grids.map((grid) => gridLines(grid, paint)),
    ...ladders.map((contest) => ladderLines(ladderOf(trial, contest), paint)),
    [
      ...(isAssumed ? ['A ? marks an outcome that rests on an assumption.'] : []),
      `${counted(rows.length, 'name')}, ${troubled.length} with a problem. Add --name NAME for one name's ladder.`,
    ],
  ]);
}

function laddersText(trial: WhatIf, wanted: string): string[] {
  const contests = [...contestsOf(trial).values()];
  const matches = contests.filter(({ claimants }) =>
    claimants.some(({ name, identity }) => name === wanted || identity === wanted),
  );
  if (matches.length > 0) {
    return paragraphs(matches.map((contest) => ladderLines(ladderOf(trial, contest), paint)));
  }
  const closest = closestName(
    wanted,
    contests.map(({ name }) => name),
  );
  const hint = closest ? ` Did you mean "${closest}"?` : '';
  return [spelledOut(`No sub-agent or skill is called "${wanted}".${hint}`)];
}

/** The overview, or with a name, the ladder of each sub-agent and skill that has it. */
export function resolveText(resolution: Resolution, name: string | undefined): string[] {
  const trial = whatIfOf(resolution);
  return name === undefined ? overviewText(trial) : laddersText(trial, name);
}
