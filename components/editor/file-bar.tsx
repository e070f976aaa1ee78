import { ArrowLeftRight, Ellipsis, Redo2, Undo2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CopyButton } from '@/components/ui/copy-button';
import { IconButton } from '@/components/ui/icon-button';
import { REPEATABLE } from '@/components/ui/use-single-press';
import { stepHistory } from '@/components/workspace/actions';
import { FileMenu } from '@/components/workspace/file-menu';
import { workspaceStore } from '@/components/workspace/store';
import { textAt } from '@/lib/workspace/files';
import { baseName, folderOf } from '@/lib/workspace/paths';
import { openConvert } from './commands';

interface FileBarProps {
  path: string;
  isText: boolean;
  isDefinition: boolean;
}

export const FileBar = memo(function FileBar({
  path,
  isText,
  isDefinition,
}: FileBarProps): ReactNode {
  const folder = folderOf(path);
  return (
    <div className="flex h-[37px] shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
      <h2 title={path} className="flex min-w-0 flex-1 font-mono text-xs">
        {folder && <span className="shrink-[99] truncate text-faint">{folder}/</span>}
        <span className="truncate font-semibold">{baseName(path)}</span>
      </h2>
      {isText && (
        <>
          <IconButton
            size="sm"
            icon={Undo2}
            {...REPEATABLE}
            label="Undo in this file"
            onClick={() => stepHistory('undo', path)}
          />
          <IconButton
            size="sm"
            icon={Redo2}
            {...REPEATABLE}
            label="Redo in this file"
            onClick={() => stepHistory('redo', path)}
          />
          <CopyButton
            size="sm"
            variant="ghost"
            text={() => textAt(workspaceStore.getState().files, path) ?? ''}
          />
        </>
      )}
      {isDefinition && (
        <Button
          size="sm"
          variant="ghost"
          icon={ArrowLeftRight}
          className="max-lg:hidden"
          onClick={() => openConvert(path)}
        >
          Convert…
        </Button>
      )}
      <FileMenu path={path}>
        <IconButton size="sm" icon={Ellipsis} label="File actions" />
      </FileMenu>
    </div>
  );
});
