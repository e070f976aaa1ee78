import type { ReactNode } from 'react';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { InlineText } from '@/components/ui/inline-text';
import { showInEditor } from '@/components/workspace/navigation';
import type { Step } from '@/lib/sandbox/result';
import { baseName } from '@/lib/workspace/paths';

type BecauseProps = Pick<Step, 'reason' | 'evidence' | 'citation'>;

/** A reason, with its evidence and a link to the line that decides it. */
export function Because({ reason, evidence, citation }: BecauseProps): ReactNode {
  return (
    <p className="wrap-anywhere text-muted">
      <InlineText text={reason} /> {evidence && <EvidenceTag evidence={evidence} />}{' '}
      {citation && (
        <button
          type="button"
          title={citation.text}
          className="link text-left font-mono text-xs"
          onClick={() => showInEditor(citation.path, citation.range)}
        >
          {baseName(citation.path)}:{citation.line}
        </button>
      )}
    </p>
  );
}
