import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { InlineText } from '@/components/ui/inline-text';
import { PathList } from '@/components/ui/path-list';
import { pathsUnder } from '@/lib/assist/skill-folder';
import { counted } from '@/lib/util/wording';
import { sampleOf } from '@/lib/workspace/path-group';
import { baseName, comparePaths } from '@/lib/workspace/paths';
import type { DialogControls } from '../dialogs';
import { removeFile, removeFolder } from '../file-changes';
import { useWorkspace } from '../store';

interface DeleteFolderProps extends DialogControls {
  folder: string;
  /** Set when the user asked to delete the skill that heads the folder. */
  skillPath?: string;
}

/** Lists what would go, since a filter or a closed folder may hide some of it in the tree. */
export function DeleteFolderDialog({ folder, skillPath, onClose }: DeleteFolderProps): ReactNode {
  const files = useWorkspace((page) => page.files);
  const paths = pathsUnder(files, folder).sort(comparePaths);

  function closeAnd(remove: (path: string) => void, path: string): void {
    onClose();
    remove(path);
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      {skillPath && (
        <Button onClick={() => closeAnd(removeFile, skillPath)}>Only {baseName(skillPath)}</Button>
      )}
      <Button autoFocus variant="danger" onClick={() => closeAnd(removeFolder, folder)}>
        Delete {counted(paths.length, 'file')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={skillPath ? 'Delete the skill with its supporting files?' : 'Delete the folder?'}
      description={<InlineText text={`These files are in \`${folder}\`.`} />}
      footer={footer}
      onClose={onClose}
    >
      <PathList {...sampleOf(paths.map((path) => path.slice(folder.length + 1)))} />
    </Dialog>
  );
}
