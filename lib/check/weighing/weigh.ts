// Gives each fault of form its consequence and severity on this host.

import { applyEdits, compatible } from '../../formats/edits';
import type { TextEdit } from '../../formats/format';
import type { Declaration } from '../../model/declaration';
import { type Assessment, assessmentOf } from '../../resolve/assessment';
import { textFile } from '../../workspace/files';
import type { Severity } from '../finding';
import type { FileContext, MeaningContext } from '../inspect/context';
import { type FormReport, type Report, type Rule, STRICTER_HOSTS } from '../rule';
import { consequenceOf, isSerious } from './consequence';
import type { Cost } from './cost';

export interface FormFault {
  rule: Rule;
  report: FormReport;
}

type Assessments = MeaningContext['intended'];

/** Each fault costs one more read of the header. Past this much text, the rest share one cost. */
const REREAD_BUDGET = 100_000;

function repairOf({ report }: FormFault): TextEdit[] {
  return report.repair ?? report.fix?.edits ?? [];
}

function assessmentsWithout(file: FileContext, faults: readonly FormFault[]): Assessments {
  const edits = compatible(faults, repairOf).flatMap(repairOf);
  const content = edits.length > 0 ? textFile(applyEdits(file.text, edits)) : null;
  return file.readers.map((reader, index) => {
    const declaration = content
      ? file.host.read({ ...file.source, content }, reader.options)
      : (file.declarations[index] as Declaration);
    return assessmentOf(reader, file.kind, declaration);
  }) as Assessments;
}

function costOf(file: FileContext, actual: Assessments, intended: Assessments): Cost | null {
  const readings = actual.map((assessment, index) => ({
    reading: file.readers[index]?.options.reading,
    consequence: consequenceOf(assessment, intended[index] as Assessment),
  }));
  const isMasked =
    file.declarations[0].headerState !== 'read' && actual[0].declaration.headerState === 'read';
  return readings.some(({ consequence }) => consequence) ? { readings, isMasked } : null;
}

function costsOf(
  file: FileContext,
  faults: readonly FormFault[],
  intended: Assessments,
): (Cost | null)[] {
  const affordable = Math.max(1, REREAD_BUDGET / (file.outline.bodyStart + 1));
  const separable = new Set(compatible(faults, repairOf).slice(0, affordable));
  let together: Cost | null | undefined;
  return faults.map((fault) => {
    if (separable.has(fault)) {
      const others = faults.filter((other) => other !== fault);
      return costOf(file, assessmentsWithout(file, others), intended);
    }
    together ??= costOf(file, assessmentsWithout(file, []), intended);
    return fault.report.whenHarmless ? together : null;
  });
}

function severityFromCost(cost: Cost | null, { whenHarmless }: FormReport): Severity {
  if (!cost) return whenHarmless === 'note' ? 'note' : 'warning';
  // The reading that was not chosen makes an error only where it is what the product really does.
  const isError = cost.readings.some(
    ({ reading, consequence }, index) =>
      isSerious(consequence) && (index === 0 || reading === 'source'),
  );
  return isError ? 'error' : 'warning';
}

export interface Weighed {
  reports: { rule: Rule; report: Report; cost: Cost | null }[];
  intended: Assessments;
}

export function weigh(file: FileContext, faults: readonly FormFault[]): Weighed {
  const intended = assessmentsWithout(file, faults);
  const costs = costsOf(file, faults, intended);
  const relevant = faults.filter(({ report }, index) => costs[index] ?? report.whenHarmless);
  // A harmless quirk can still decide how the host recovers from another fault, so it stays put.
  if (relevant.length < faults.length) return weigh(file, relevant);

  const reports = faults.map(({ rule, report }, index) => {
    const cost = costs[index] ?? null;
    const severity = severityFromCost(cost, report);
    const onlyElsewhere = !cost && report.whenHarmless === STRICTER_HOSTS;
    const evidence = report.evidence ?? file.host.readerEvidence;
    return { rule, report: { ...report, severity, evidence, onlyElsewhere }, cost };
  });
  return { reports, intended };
}
