// Turns the faults that a host's own reader notes into reports.

import type { Fault } from '../../model/fault';
import { existsFor } from '../../resolve/situation';
import type { Severity } from '../finding';
import type { Report, Rule } from '../rule';

export type FaultFacts = Pick<Fault, 'text' | 'remedy'>;

export function reportOfFault(
  fault: Fault,
  usual: Severity = 'warning',
): Report<FaultFacts> & { path: string } {
  const { text, remedy, origin, evidence, isSerious, fix } = fault;
  return {
    ...origin,
    facts: { text, remedy },
    severity: isSerious ? 'error' : usual,
    evidence,
    fix: fix && { title: fix.title, edits: fix.edits },
    caution: fix?.effect,
  };
}

/** The part of a rule that reports one kind of fault, in headers and in settings files. */
export function reporting(
  kind: Fault['kind'],
  usual?: Severity,
): Pick<Rule<FaultFacts>, 'id' | 'checkMeaning' | 'checkWorkspace' | 'word'> {
  return {
    id: kind,
    checkMeaning: ({ declarations: [{ faults = [] }] }) =>
      faults.filter((fault) => fault.kind === kind).map((fault) => reportOfFault(fault, usual)),
    *checkWorkspace({ faults, situation, catalog }) {
      for (const fault of faults) {
        if (fault.kind !== kind) continue;
        const { unlessExists, unlessAgent } = fault;
        const isMoot =
          (unlessExists !== undefined && existsFor(situation, unlessExists)) ||
          (unlessAgent !== undefined && catalog.agent.some(({ name }) => name === unlessAgent));
        if (!isMoot) yield reportOfFault(fault, usual);
      }
    },
    word: ({ text, remedy }) => ({ message: text, remedy }),
  };
}
