import { ChevronDown, FolderClosed, FolderOpen, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDraftStatus } from '@/components/drafts/status';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem, MenuLabel } from '@/components/ui/menu';
import { openFolder, share, WORKSPACE_COMMANDS } from './commands';

export function WorkspaceMenu(): ReactNode {
  const name = useDraftStatus((status) => status.name);
  const isSaved = useDraftStatus(({ isStored, failure }) => isStored && failure === null);
  return (
    <div className="flex min-w-8 items-center gap-1">
      <Menu
        trigger={
          <Button
            variant="ghost"
            icon={FolderClosed}
            aria-label={`Workspace: ${name}`}
            className="min-w-8 shrink! px-2!"
          >
            <span className="max-w-48 truncate max-lg:hidden">{name}</span>
            <ChevronDown className="size-3.5! text-faint max-lg:hidden" />
          </Button>
        }
      >
        <MenuLabel>{isSaved ? 'Saved in this browser' : 'Not saved yet'}</MenuLabel>
        {WORKSPACE_COMMANDS.map(({ title, icon, run }) => (
          <MenuItem key={title} icon={icon} onSelect={run}>
            {title}
          </MenuItem>
        ))}
      </Menu>
      <Button
        variant="ghost"
        icon={FolderOpen}
        className="px-2! max-[87.5rem]:hidden"
        onClick={openFolder}
      >
        Open folder
      </Button>
    </div>
  );
}

export function ShareButton(): ReactNode {
  return (
    <Button variant="primary" icon={Share2} className="ml-1" onClick={share}>
      Share
    </Button>
  );
}
