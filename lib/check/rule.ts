import type { Range } from '../formats/field';
import type { TextEdit } from '../formats/format';
import type { Definition } from '../model/definition';
import type { Evidence } from '../model/evidence';
import type { Resolution } from '../resolve/resolve';
import type { Example, Sample } from './examples/sample';
import type { Fix, Severity } from './finding';
import type { FileContext, MeaningContext } from './inspect/context';

export interface Report {
  /** Left out for a fault of the fence, the path or a missing key, which goes on line 1. */
  range?: Range;
  message: string;
  remedy: string;
  /** Where they differ from the rule's own. */
  severity?: Severity;
  evidence?: Evidence;
  onlyElsewhere?: boolean;
  fix?: Fix | null;
  /** The name that the fix gives the definition. The fix is withheld when that name is taken. */
  renames?: string;
  /** Set on a catch-all, which gives way to a finding as serious on its line, or to any error. */
  yieldsTo?: 'line' | 'error';
}

/**
 * A fault in how the header is written. Its message says only what was found: the checker reads
 * the file with and without the fault, as the host would, and adds the consequence and severity.
 */
export interface FormReport extends Omit<Report, 'severity' | 'yieldsTo'> {
  /** Edits that take the fault away, where there is no fix to do so. They are never offered. */
  repair?: TextEdit[];
  /** What to say when this host reads the file the same either way; null to say nothing. */
  whenHarmless: { severity: Severity; text: string } | null;
}

export const STRICTER_HOSTS: FormReport['whenHarmless'] = {
  severity: 'warning',
  text: 'It changes nothing here, but other tools that read this file can lose the whole header.',
};

export interface Rule {
  /** Names the fault. It is also the rule's file name and the last part of its docs URL. */
  id: string;
  title: string;
  /** The worst that it reports. */
  severity: Severity;
  /** Markdown: what it finds, and why that matters. */
  explanation: string;
  evidence: Evidence;
  /** A workspace with the fault and one without; null where the host cannot have the fault. */
  example(sample: Sample): Example | null;

  /** How one file's header is written. */
  checkForm?(file: FileContext): Iterable<FormReport>;
  /** The formats that `checkForm` suits: by default frontmatter, and `any` if it is about keys and values. */
  formats?: 'any';
  /** What one file says, once its faults of form are set aside. */
  checkMeaning?(file: MeaningContext): Iterable<Report>;
  /** How one definition stands among the others. */
  checkStanding?(definition: Definition, resolution: Resolution): Iterable<Report>;
  /** Files that are not definitions. */
  checkWorkspace?(
    resolution: Resolution,
    ruleIds: readonly string[],
  ): Iterable<Report & { path: string }>;
}
