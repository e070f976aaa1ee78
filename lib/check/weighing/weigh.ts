// Gives each fault of form its consequence and severity on this host.

import { applyEdits, compatible } from '../../formats/edits';
import type { TextEdit } from '../../formats/format';
import type { Declaration } from '../../model/declaration';
import { type Assessment, assessmentOf, type Reader } from '../../resolve/assessment';
import { textFile } from '../../workspace/files';
import type { FileContext, MeaningContext } from '../inspect/context';
import { type FormReport, type Report, type Rule, STRICTER_HOSTS } from '../rule';
import { type Consequence, consequenceOf } from './consequence';

export interface Fault {
  rule: Rule;
  report: FormReport;
}

type Assessments = MeaningContext['intended'];

/** Each fault costs one more read of the header. Past this much text, the rest share one verdict. */
const REREAD_BUDGET = 100_000;

const ONCE_READ = 'That is once the header can be read at all.';

function repairOf({ report }: Fault): TextEdit[] {
  return report.repair ?? report.fix?.edits ?? [];
}

function assessmentsWithout(file: FileContext, faults: readonly Fault[]): Assessments {
  const edits = compatible(faults, repairOf).flatMap(repairOf);
  const content = edits.length > 0 ? textFile(applyEdits(file.text, edits)) : null;
  return file.readers.map((reader, index) => {
    const declaration = content
      ? file.host.read({ ...file.source, content }, reader.options)
      : (file.declarations[index] as Declaration);
    return assessmentOf(reader, file.kind, declaration);
  }) as Assessments;
}

function subjectOf({ host, options }: Reader): string {
  return options.reading === 'source'
    ? `${host.name}'s published source`
    : `As documented, ${host.name}`;
}

function verdictOf(
  file: FileContext,
  actual: Assessments,
  intended: Assessments,
): Consequence | null {
  const [own, other] = actual.map((assessment, index) =>
    consequenceOf(assessment, intended[index] as Assessment),
  );
  const [ownReader, otherReader] = file.readers;
  if (!otherReader || own?.text === other?.text) {
    return own ? { ...own, text: `${file.host.name} ${own.text}.` } : null;
  }
  const sentences = [
    own && `${subjectOf(ownReader)} ${own.text}.`,
    other && `${subjectOf(otherReader)} ${other.text}.`,
  ];
  // The reading that was not chosen makes an error only where it is what the product really does.
  const isError =
    own?.severity === 'error' ||
    (other?.severity === 'error' && otherReader.options.reading === 'source');
  return { severity: isError ? 'error' : 'warning', text: sentences.filter(Boolean).join(' ') };
}

function verdictsOf(
  file: FileContext,
  faults: readonly Fault[],
  intended: Assessments,
): (Consequence | null)[] {
  const affordable = Math.max(1, REREAD_BUDGET / (file.outline.bodyStart + 1));
  const separable = new Set(compatible(faults, repairOf).slice(0, affordable));
  let together: Consequence | null | undefined;
  return faults.map((fault) => {
    if (separable.has(fault)) {
      const others = faults.filter((other) => other !== fault);
      const alone = assessmentsWithout(file, others);
      const verdict = verdictOf(file, alone, intended);
      const isMasked =
        file.declarations[0].headerState !== 'read' && alone[0].declaration.headerState === 'read';
      return verdict && isMasked ? { ...verdict, text: `${verdict.text} ${ONCE_READ}` } : verdict;
    }
    together ??= verdictOf(file, assessmentsWithout(file, []), intended);
    return fault.report.whenHarmless ? together : null;
  });
}

export interface Weighed {
  reports: { rule: Rule; report: Report }[];
  intended: Assessments;
}

export function weigh(file: FileContext, faults: readonly Fault[]): Weighed {
  const intended = assessmentsWithout(file, faults);
  const verdicts = verdictsOf(file, faults, intended);
  const relevant = faults.filter(({ report }, index) => verdicts[index] ?? report.whenHarmless);
  // A harmless quirk can still decide how the host recovers from another fault, so it stays put.
  if (relevant.length < faults.length) return weigh(file, relevant);

  const reports = faults.map(({ rule, report }, index) => {
    const { severity, text } = (verdicts[index] ?? report.whenHarmless) as Consequence;
    const message = `${report.message} ${text}`;
    const onlyElsewhere = !verdicts[index] && report.whenHarmless === STRICTER_HOSTS;
    const evidence = report.evidence ?? file.host.readerEvidence;
    return { rule, report: { ...report, message, severity, evidence, onlyElsewhere } };
  });
  return { reports, intended };
}
