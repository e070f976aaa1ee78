// Lays out the findings for a terminal, so that a large project's report can still be read.

import { worstFirst } from '../../check/finding';
import { hostNames } from '../../hosts/registry';
import { addToGroup } from '../../util/groups';
import { counted, formatNumber, spelledOut } from '../../util/wording';
import { colors } from '../output';
import type { Located } from './located';
import { describeFinding, PAINT } from './text';

/** A rule that fires more often than the first of these is folded, unless the report is still too long. */
const FOLDS_ABOVE = [5, 2, 1];
const MOST_LINES = 240;
const PLACES_OF_FOLD = 3;

type Group = [Located, ...Located[]];

function hostNamesOf(findings: readonly Located[]): string {
  return hostNames([...new Set(findings.flatMap(({ hosts }) => hosts))]);
}

function groupsOf(findings: readonly Located[]): Group[] {
  const groups = new Map<string, Located[]>();
  for (const finding of findings)
    addToGroup(groups, `${finding.severity} ${finding.rule}`, finding);
  return [...groups.values()] as Group[];
}

function describeFold(group: Group): string[] {
  const [first] = group;
  const byFile = new Map(group.toReversed().map((finding) => [finding.shownPath, finding]));
  const others = group.filter(
    (finding) => finding !== first && byFile.get(finding.shownPath) === finding,
  );
  const places = others
    .slice(0, PLACES_OF_FOLD)
    .map(({ shownPath, line }) => spelledOut(`${shownPath}:${line}`));
  const amount = `${counted(group.length, 'time')} in ${counted(byFile.size, 'file')}`;
  const more = others.length > places.length ? ', …' : '';
  const also = places.length > 0 ? `, also ${places.join(', ')}${more}` : '';
  return describeFinding(first, hostNamesOf(group)).toSpliced(
    -1,
    0,
    `  ${colors.bold(amount)}${also}`,
  );
}

function linesFoldingAbove(findings: readonly Located[], most: number): string[] {
  const folds = new Map(
    groupsOf(findings)
      .filter((group) => group.length > most)
      .flatMap((group) => group.map((finding) => [finding, group] as const)),
  );
  return findings.flatMap((finding) => {
    const fold = folds.get(finding);
    if (!fold) return describeFinding(finding, hostNamesOf([finding]));
    return fold[0] === finding ? describeFold(fold) : [];
  });
}

function countsByRule(findings: readonly Located[]): string[] {
  const groups = groupsOf(findings).sort(
    (left, right) => worstFirst(left[0], right[0]) || right.length - left.length,
  );
  return groups.map(
    ({ 0: { severity, rule }, length }) =>
      `${formatNumber(length).padStart(6)}  ${PAINT[severity](severity.padEnd(7))}  ${rule}`,
  );
}

/** `findings` are worst first. */
export function findingLines(findings: readonly Located[], isVerbose: boolean): string[] {
  if (findings.length === 0) return [];
  let [lines, most] = [[] as string[], 0];
  for (most of isVerbose ? [findings.length] : FOLDS_ABOVE) {
    lines = linesFoldingAbove(findings, most);
    if (lines.length <= MOST_LINES) break;
  }
  const isFolded = groupsOf(findings).some((group) => group.length > most);
  const hint = isFolded
    ? ['A rule that fires many times is shown once. --verbose lists every finding.']
    : [];
  return [...lines, ...countsByRule(findings), '', ...hint];
}
