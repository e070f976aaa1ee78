// Gives each fault of form its consequence and severity on this host.

import { applyEdits, compatible } from '../../formats/edits';
import type { TextEdit } from '../../formats/format';
import type { Reading } from '../../model/declaration';
import { type Outcome, outcomeOf, type Setting } from '../../resolve/assessment';
import { textFile } from '../../workspace/files';
import type { FileContext, MeaningContext } from '../inspect/context';
import { type FormReport, type Report, type Rule, STRICTER_HOSTS } from '../rule';
import { type Consequence, consequenceOf } from './consequence';

export interface Fault {
  rule: Rule;
  report: FormReport;
}

type Outcomes = MeaningContext['meant'];

/** Each fault costs one more read of the header. Past this much text, the rest share one verdict. */
const REREAD_BUDGET = 100_000;

const ONCE_READ = 'That is once the header can be read at all.';

function repairOf({ report }: Fault): TextEdit[] {
  return report.repair ?? report.fix?.edits ?? [];
}

function outcomesWithout(file: FileContext, faults: readonly Fault[]): Outcomes {
  const edits = compatible(faults, repairOf).flatMap(repairOf);
  const content = edits.length > 0 ? textFile(applyEdits(file.text, edits)) : null;
  return file.settings.map((setting, index) => {
    const reading = content
      ? file.host.read({ ...file.source, content }, setting.options)
      : (file.readings[index] as Reading);
    return outcomeOf(setting, file.kind, reading);
  }) as Outcomes;
}

function subjectOf({ host, options }: Setting): string {
  return options.reading === 'source'
    ? `${host.name}'s published source`
    : `As documented, ${host.name}`;
}

function verdictOf(file: FileContext, actual: Outcomes, meant: Outcomes): Consequence | null {
  const [own, other] = actual.map((outcome, index) =>
    consequenceOf(outcome, meant[index] as Outcome),
  );
  const [ownSetting, otherSetting] = file.settings;
  if (!otherSetting || own?.text === other?.text) {
    return own ? { ...own, text: `${file.host.name} ${own.text}.` } : null;
  }
  const sentences = [
    own && `${subjectOf(ownSetting)} ${own.text}.`,
    other && `${subjectOf(otherSetting)} ${other.text}.`,
  ];
  // The reading that was not chosen makes an error only where it is what the product really does.
  const isError =
    own?.severity === 'error' ||
    (other?.severity === 'error' && otherSetting.options.reading === 'source');
  return { severity: isError ? 'error' : 'warning', text: sentences.filter(Boolean).join(' ') };
}

function verdictsOf(
  file: FileContext,
  faults: readonly Fault[],
  meant: Outcomes,
): (Consequence | null)[] {
  const affordable = Math.max(1, REREAD_BUDGET / (file.outline.bodyStart + 1));
  const separable = new Set(compatible(faults, repairOf).slice(0, affordable));
  let together: Consequence | null | undefined;
  return faults.map((fault) => {
    if (separable.has(fault)) {
      const others = faults.filter((other) => other !== fault);
      const alone = outcomesWithout(file, others);
      const verdict = verdictOf(file, alone, meant);
      const isMasked =
        file.readings[0].headerState !== 'read' && alone[0].reading.headerState === 'read';
      return verdict && isMasked ? { ...verdict, text: `${verdict.text} ${ONCE_READ}` } : verdict;
    }
    together ??= verdictOf(file, outcomesWithout(file, []), meant);
    return fault.report.whenHarmless ? together : null;
  });
}

export interface Weighed {
  reports: { rule: Rule; report: Report }[];
  meant: Outcomes;
}

export function weigh(file: FileContext, faults: readonly Fault[]): Weighed {
  const meant = outcomesWithout(file, faults);
  const verdicts = verdictsOf(file, faults, meant);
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
  return { reports, meant };
}
