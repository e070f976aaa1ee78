import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { Reason } from '@/components/ui/reason';
import { usePaged } from '@/components/ui/use-paged';
import type { InstructionFile } from '@/lib/model/instructions';
import { FileLink } from '../parts';
import { Card, Excerpt } from './card';

export function Instructions({ files }: { files: readonly InstructionFile[] }): ReactNode {
  const [shown, more] = usePaged(files);
  return (
    <Card title="Instruction files" note={files.length}>
      {files.length === 0 && <p className="px-3 py-2 text-muted">None that this host reads.</p>}
      <ol className="divide-y">
        {shown.map(({ path, text, evidence, loss }) => (
          <li key={path} className="flex flex-col gap-1 px-3 py-2">
            <p className="flex flex-wrap items-center gap-x-2">
              <FileLink path={path} className="font-medium" />
              {loss ? (
                <Badge tone="warn">{text === '' ? 'Not read' : 'Cut'}</Badge>
              ) : (
                <EvidenceTag evidence={evidence} />
              )}
            </p>
            {loss && <Reason why={loss} />}
            {text !== '' && <Excerpt text={text} />}
          </li>
        ))}
      </ol>
      {more}
    </Card>
  );
}
