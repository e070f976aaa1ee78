import { ArrowLeftRight, ArrowUpToLine, FileText, FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { tryToWin } from '@/components/resolve/view-state';
import { Button } from '@/components/ui/button';
import { openFile, setHost } from '@/components/workspace/actions';
import { applyMove } from '@/components/workspace/file-changes';
import { goTo } from '@/components/workspace/navigation';
import { hostOf, useWorkspace } from '@/components/workspace/store';
import type { FileReport } from '@/lib/assist/reports';
import type { Definition } from '@/lib/model/definition';
import { openConvert } from '../commands';

async function showHowToWin(definition: Definition): Promise<void> {
  await tryToWin(definition.path, definition);
  goTo('resolve');
}

interface RemediesProps {
  definition: Definition;
  owner: FileReport['owner'];
}

/** What can be done about a file that the host passes over. */
export function Remedies({ definition, owner }: RemediesProps): ReactNode {
  const { path, belongsAt, shadowedBy } = definition;
  const host = useWorkspace(hostOf);
  const winner = useWorkspace(({ files }) =>
    shadowedBy && files.has(shadowedBy) ? shadowedBy : null,
  );
  if (!owner && !belongsAt && !shadowedBy) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {owner && (
        <Button variant="primary" icon={ArrowLeftRight} onClick={() => openConvert(path)}>
          Convert for {host.name}…
        </Button>
      )}
      {belongsAt && (
        <Button
          variant={owner ? 'secondary' : 'primary'}
          icon={FolderInput}
          title={belongsAt}
          onClick={() => applyMove(path, belongsAt)}
        >
          {owner ? 'Move it unchanged' : 'Move it into place'}
        </Button>
      )}
      {owner && <Button onClick={() => setHost(owner.id)}>Switch to {owner.name}</Button>}
      {shadowedBy && (
        <Button variant="primary" icon={ArrowUpToLine} onClick={() => showHowToWin(definition)}>
          Make it win…
        </Button>
      )}
      {winner && (
        <Button icon={FileText} onClick={() => openFile(winner)}>
          Open the winner
        </Button>
      )}
    </div>
  );
}
