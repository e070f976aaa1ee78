import { type ReactNode, useEffect, useState } from 'react';
import type { FileReport } from '@/lib/assist/reports';
import { describeTally, tallyOf } from '@/lib/check/tally';

/** Long enough that a half-typed word is not read out as a problem. */
const QUIET_MS = 800;

function summaryOf({ load, markers }: FileReport): string {
  const findings = markers.map(({ finding }) => finding);
  const [worst] = findings;
  const problems = worst
    ? `${describeTally(tallyOf(findings))}. Line ${worst.line}: ${worst.message}`
    : 'No problems.';
  return (load ? `${load.headline}. ${problems}` : problems).replaceAll('`', '');
}

/** Tells a screen reader the verdict and the worst finding whenever they change. */
export function Announcer({ report }: { report: FileReport | undefined }): ReactNode {
  const summary = report ? summaryOf(report) : '';
  const [spoken, setSpoken] = useState(summary);
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(summary), QUIET_MS);
    return () => clearTimeout(timer);
  }, [summary]);
  return (
    <p role="status" aria-label="Findings" className="sr-only">
      {spoken}
    </p>
  );
}
