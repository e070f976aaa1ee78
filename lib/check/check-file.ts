// Runs the rules that need nothing but the file itself.

import { frontmatter } from '../formats/frontmatter';
import { startsItsLine } from '../formats/frontmatter/entries';
import { lineAround } from '../formats/lines';
import { LIMITS } from '../workspace/limits';
import { type Finding, SEVERITY_ORDER } from './finding';
import { contextOf, type FileContext } from './inspect/context';
import type { Report, Rule } from './rule';
import { RULES } from './rules';
import { executedHeader } from './rules/executed-header';
import type { Cost } from './weighing/cost';
import { type FormFault, weigh } from './weighing/weigh';

export interface Raised {
  rule: Rule;
  report: Report;
  /** Only a fault of form has one. */
  cost?: Cost | null;
}

/** A file with more faults of one kind than this is no definition, and more would help nobody. */
const MOST_PER_RULE = 25;

const FORM_RULES = RULES.filter((rule) => rule.checkForm);
const MEANING_RULES = RULES.filter((rule) => rule.checkMeaning);

function collect<Found>(
  rules: readonly Rule[],
  run: (rule: Rule) => Iterable<Found> | undefined,
): { rule: Rule; report: Found }[] {
  const raised: { rule: Rule; report: Found }[] = [];
  for (const rule of rules) {
    let left = MOST_PER_RULE;
    for (const report of run(rule) ?? []) {
      raised.push({ rule, report });
      if (--left === 0) break;
    }
  }
  return raised;
}

export function severityOf({ rule, report }: Raised): Finding['severity'] {
  return report.severity ?? rule.severity;
}

function givesWay(catchAll: Raised, others: readonly Raised[], text: string): boolean {
  const { yieldsTo, range } = catchAll.report;
  if (!yieldsTo) return false;
  const line = lineAround(text, range?.start ?? 0);
  return others.some((other) => {
    const start = other.report.range?.start ?? 0;
    if (other.report.yieldsTo) return false;
    if (yieldsTo === 'error') return severityOf(other) === 'error';
    const isNear = start >= line.start && start <= line.end;
    const isAsSerious = SEVERITY_ORDER[severityOf(other)] <= SEVERITY_ORDER[severityOf(catchAll)];
    return isNear && isAsSerious;
  });
}

/** Only a header can be made out however broken it is. Other formats must parse first. */
function formRulesFor({ format, declarations }: FileContext): readonly Rule[] {
  if (format === frontmatter) return FORM_RULES;
  return declarations[0].headerState === 'read' ? FORM_RULES.filter(({ formats }) => formats) : [];
}

export function checkFile(...inputs: Parameters<typeof contextOf>): Raised[] {
  const file: FileContext = contextOf(...inputs);
  // A program is no YAML, so nothing else can be said of it.
  if (file.declarations[0].headerState === 'code')
    return [{ rule: executedHeader, report: { facts: null } }];
  const faults: FormFault[] = collect(formRulesFor(file), (rule) => rule.checkForm?.(file));
  const { reports, intended } = weigh(file, faults);
  // V8 gives each `{ ...file, intended }` a shape of its own, which slows every rule that reads it.
  const withMeaning = Object.assign(file, { intended });
  const raised = [
    ...reports,
    ...collect(MEANING_RULES, (rule) => rule.checkMeaning?.(withMeaning)),
  ];
  const kept = raised.filter((entry) => !givesWay(entry, raised, file.text));

  // Fixes edit lines of text, which neither a `{ … }` header nor a file in another encoding has.
  const isPlain =
    file.format !== frontmatter ||
    file.outline.entries.every((entry) => startsItsLine(entry, file.text));
  const isShort = file.outline.bodyStart <= LIMITS.fixedHeaderText;
  const isFixable = file.source.isUtf8 && isPlain && isShort;
  return isFixable
    ? kept
    : kept.map((entry) => ({ ...entry, report: { ...entry.report, fix: null } }));
}
