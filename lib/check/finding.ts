import type { Range } from '../formats/field';
import type { TextEdit } from '../formats/format';
import type { Evidence } from '../model/evidence';
import type { Move } from '../workspace/moves';
import type { Cost } from './weighing/cost';

export type Severity = 'error' | 'warning' | 'note';

export interface Fix {
  title: string;
  /** Edits to the finding's file. They do not overlap. */
  edits: TextEdit[];
  /** Files or whole folders to move in turn after the edits, as part of the same step. */
  moves?: Move[];
}

export interface JudgedFix extends Fix {
  /** Why it is not safe to apply in bulk; null when it is. Text in backticks is code. */
  caution: string | null;
}

export interface Finding {
  rule: string;
  severity: Severity;
  /** The host that it is worded for, and every host that finds the same. */
  host: string;
  hosts: string[];
  path: string;
  /** The file that holds the text: `path`, unless a link leads elsewhere. */
  filePath: string;
  range: Range;
  /** Counted from 1. A byte order mark takes no column, as in an editor. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** What the rule found, as plain data. Only that rule knows its shape. */
  facts: unknown;
  /** What a fault of form costs on this host; null when nothing, and for other faults. */
  cost: Cost | null;
  evidence: Evidence;
  /** Set when this host reads the file as meant, and only stricter tools would not. */
  onlyElsewhere: boolean;
  fix: JudgedFix | null;
}

/** Text in backticks is code. */
export interface Wording {
  /** What was found and what the host will do about it. */
  message: string;
  /** What to change. */
  remedy: string;
  /** What an editor shows in the place of text that cannot be seen. */
  revealed?: string;
}

/** A finding as it is shown. */
export type WordedFinding = Omit<Finding, 'facts' | 'cost'> & Wording;

export const SEVERITY_ORDER: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

export function worstFirst(left: { severity: Severity }, right: { severity: Severity }): number {
  return SEVERITY_ORDER[left.severity] - SEVERITY_ORDER[right.severity];
}

export function hasSafeFix({ fix }: Pick<Finding, 'fix'>): boolean {
  return fix?.caution === null;
}

export function fixOf(title: string, ...edits: TextEdit[]): Fix {
  return { title, edits };
}
