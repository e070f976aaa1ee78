import { hasSafeFix, type Severity } from '../../check/finding';
import { SEVERITIES, tallyOf } from '../../check/tally';
import { pathList } from '../../check/wording';
import { bomLength, lineAround, withoutLoneReturns } from '../../formats/lines';
import { addToGroup } from '../../util/groups';
import { counted, spelledOut } from '../../util/wording';
import { colors } from '../output';
import type { Located } from './located';

export const PAINT: Record<Severity, (text: string) => string> = {
  error: colors.red,
  warning: colors.yellow,
  note: colors.blue,
};

const FRAME_WIDTH = 100;
const SHOWN_BEFORE = 30;
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF00-\uFF60]/g;

function shown(text: string): string {
  return spelledOut(text.replaceAll('\t', '  '));
}

/** Chinese, Japanese and Korean characters take two columns of a terminal. */
function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

function frameOf({ text, range, line, severity }: Located): string[] {
  if (!text || text.includes('\0')) return [];
  const source = lineAround(
    withoutLoneReturns(text.slice(0, range.start + FRAME_WIDTH + 1)),
    range.start,
  );
  const start = range.start < bomLength(text) ? 0 : source.start;
  const from =
    range.start - start > FRAME_WIDTH - SHOWN_BEFORE ? range.start - SHOWN_BEFORE : start;
  const to = Math.min(source.end, from + FRAME_WIDTH);
  const before = `${from > start ? '…' : ''}${shown(text.slice(from, range.start))}`;
  const marked = shown(text.slice(range.start, Math.min(range.end, to)));
  const after = `${shown(text.slice(Math.min(range.end, to), to))}${to < source.end ? '…' : ''}`;
  const carets = PAINT[severity]('^'.repeat(Math.max(1, widthOf(marked))));
  const gutter = String(line).padStart(4);
  return [
    `${colors.dim(`${gutter} │`)} ${before}${marked}${after}`,
    `${colors.dim(`${' '.repeat(gutter.length)} │`)} ${' '.repeat(widthOf(before))}${carets}`,
  ];
}

export function isFixedByFlag(finding: Located): boolean {
  return hasSafeFix(finding) && finding.obstacle === null;
}

export function describeFinding(finding: Located, hostName: string): string[] {
  const { shownPath, line, column, severity, rule, message, remedy } = finding;
  const place = `${colors.bold(spelledOut(shownPath))}:${line}:${column}`;
  const heading = `${place} ${PAINT[severity](severity)} ${colors.dim(`${rule} (${hostName})`)}`;
  if (severity === 'note') return [heading, `  ${spelledOut(message)}`, ''];
  const fixable = isFixedByFlag(finding) ? colors.dim(' (--fix does this)') : '';
  const advice = `  ${colors.green('→')} ${spelledOut(remedy)}${fixable}`;
  const caution = finding.fix?.caution;
  const consequence = caution ? [`    ${colors.dim(spelledOut(caution))}`] : [];
  return [heading, `  ${spelledOut(message)}`, ...frameOf(finding), advice, ...consequence, ''];
}

/** One line for each reason why files that have fixes were not changed. */
export function describeLeftAlone(findings: readonly Located[]): string[] {
  const byObstacle = new Map<string, string[]>();
  for (const { obstacle, shownPath } of findings) {
    if (obstacle !== null) addToGroup(byObstacle, obstacle, shownPath);
  }
  return [...byObstacle].map(([obstacle, paths]) =>
    spelledOut(`Left alone (${obstacle}): ${pathList([...new Set(paths)])}.`),
  );
}

export function summarise(findings: readonly Located[], whenNone = 'no problems'): string {
  const tally = tallyOf(findings);
  const counts = SEVERITIES.filter((severity) => tally[severity] > 0).map((severity) =>
    PAINT[severity](counted(tally[severity], severity)),
  );
  const safe = findings.filter(isFixedByFlag).length;
  const unsafe = findings.filter(({ fix, obstacle }) => fix?.caution && !obstacle).length;
  const offer = [
    safe > 0 ? ` --fix corrects ${safe}.` : '',
    unsafe > 0
      ? ` ${unsafe}${safe > 0 ? ' more' : ''} can be fixed with --fix --unsafe; --diff shows how.`
      : '',
  ].join('');
  return `${counts.join(', ') || colors.green(whenNone)}.${offer}`;
}
