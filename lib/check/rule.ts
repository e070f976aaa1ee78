import type { Range } from '../formats/field';
import type { TextEdit } from '../formats/format';
import type { Definition } from '../model/definition';
import type { Evidence } from '../model/evidence';
import type { Host } from '../model/host';
import type { Resolution } from '../resolve/resolve';
import type { Example, Sample } from './examples/sample';
import type { Fix, Severity, Wording } from './finding';
import type { FileContext, MeaningContext } from './inspect/context';

export interface Report<Facts = unknown> {
  /** All that `word` needs, as plain data; null where the rule always says the same. */
  facts: Facts;
  /** Left out for a fault of the fence, the path or a missing key, which goes on line 1. */
  range?: Range;
  /** Where they differ from the rule's own. */
  severity?: Severity;
  evidence?: Evidence;
  onlyElsewhere?: boolean;
  fix?: Fix | null;
  /** What a fix changes, where trying it cannot show that. Such a fix is never safe. */
  caution?: string;
  /** The name that the fix gives the definition. The fix is withheld when that name is taken. */
  renames?: string;
  /** Set when it holds only unless another definition supplies this key. */
  unlessInherited?: string;
  /** Set on a catch-all, which gives way to a finding as serious on its line, or to any error. */
  yieldsTo?: 'line' | 'error';
}

/** Harmless here, and a warning because other tools lose the header over it. */
export const STRICTER_HOSTS = 'stricter-hosts';

/** The checker reads the file with and without a fault of form, and adds its cost and severity. */
export interface FormReport<Facts = unknown> extends Omit<Report<Facts>, 'severity' | 'yieldsTo'> {
  /** Edits that take the fault away, where there is no fix to do so. They are never offered. */
  repair?: TextEdit[];
  /** How to report it when this host reads the file the same either way; null for not at all. */
  whenHarmless: 'warning' | 'note' | typeof STRICTER_HOSTS | null;
}

export interface Rule<Facts = unknown> {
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
  checkForm?(file: FileContext): Iterable<FormReport<Facts>>;
  /** The formats that `checkForm` suits: by default frontmatter, and `any` if it is about keys and values. */
  formats?: 'any';
  /** What one file says, once its faults of form are set aside. */
  checkMeaning?(file: MeaningContext): Iterable<Report<Facts>>;
  /** How one definition stands among the others. */
  checkStanding?(definition: Definition, resolution: Resolution): Iterable<Report<Facts>>;
  /** Files that are not definitions. */
  checkWorkspace?(
    resolution: Resolution,
    ruleIds: readonly string[],
  ): Iterable<Report<Facts> & { path: string }>;

  /** For a fault of form, `message` says only what was found. Its cost follows, or else `harmless`. */
  word(facts: Facts, host: Host): Wording & { harmless?: string };
}
