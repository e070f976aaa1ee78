import { Binary, Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Code } from '@/components/ui/inline-text';
import { openFile } from '@/components/workspace/actions';
import { useWorkspace } from '@/components/workspace/store';
import { counted } from '@/lib/util/wording';
import type { BinaryFile, LinkFile } from '@/lib/workspace/files';

const BYTES_SHOWN = 16;

export function BinaryContent({ file: { bytes } }: { file: BinaryFile }): ReactNode {
  const start = Array.from(bytes.subarray(0, BYTES_SHOWN), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  return (
    <EmptyState icon={Binary} title="Not UTF-8 text">
      <p>
        Its {counted(bytes.length, 'byte')} cannot be edited here, and are kept exactly as they are.
        They start with:
      </p>
      <p className="mt-2">
        <Code>{start.join(' ')}</Code>
      </p>
    </EmptyState>
  );
}

/** `leadsTo` is the file at the end of the link, where the engine has followed it. */
export function LinkContent({
  file,
  leadsTo,
}: {
  file: LinkFile;
  leadsTo: string | null;
}): ReactNode {
  const target = useWorkspace(({ files, openPath }) =>
    leadsTo && leadsTo !== openPath && files.has(leadsTo) ? leadsTo : null,
  );
  return (
    <EmptyState
      icon={Link2}
      title="A symbolic link"
      actions={target && <Button onClick={() => openFile(target)}>Open its target</Button>}
    >
      It leads to <Code>{file.target}</Code>.
    </EmptyState>
  );
}
