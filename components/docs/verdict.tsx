import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { InlineText } from '@/components/ui/inline-text';
import { SEVERITY_LOOKS, SeverityIcon } from '@/components/ui/severity-icon';
import { StatusIcon } from '@/components/ui/status-badge';
import type { WordedFinding } from '@/lib/check/finding';
import type { FileOutcome } from '@/lib/docs/example';
import { docsHref } from '@/lib/docs/page';
import { DocsLink } from './docs-link';

function FindingRow({ finding }: { finding: WordedFinding }): ReactNode {
  const { rule, severity, line, message, remedy, evidence } = finding;
  return (
    <li className="flex gap-2">
      <SeverityIcon severity={severity} className="mt-0.5" />
      <div className="min-w-0">
        <InlineText text={message} />{' '}
        <strong className="font-medium">
          <InlineText text={remedy} />
        </strong>
        <p className="mt-1 text-xs text-faint">
          {SEVERITY_LOOKS[severity].label} on line {line} ·{' '}
          <DocsLink href={docsHref('rules', rule)} className="link">
            {rule}
          </DocsLink>
          {evidence === 'assumed' && <EvidenceTag evidence={evidence} className="ml-2" />}
        </p>
      </div>
    </li>
  );
}

/** What the engine says of one file: its findings, then how it loads. */
export function Verdict({ file }: { file: FileOutcome }): ReactNode {
  const { headlines, findings } = file;
  if (headlines.length === 0 && findings.length === 0) return null;
  // A green tick beside a finding would read as approval.
  const isFaulty = findings.some(({ severity }) => severity !== 'note');
  return (
    <ul className="space-y-2.5 border-t bg-canvas p-3 text-sm">
      {findings.map((finding) => (
        <FindingRow key={`${finding.rule}:${finding.range.start}`} finding={finding} />
      ))}
      {headlines.map(({ status, text }) => (
        <li key={text} className={clsx('flex gap-2', isFaulty && 'text-muted')}>
          <StatusIcon status={status} className={clsx('mt-0.5', isFaulty && 'grayscale')} />
          <span className="min-w-0">
            <InlineText text={text} />
          </span>
        </li>
      ))}
    </ul>
  );
}
