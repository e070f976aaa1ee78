import { FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem, MenuLabel } from '@/components/ui/menu';
import { toast } from '@/components/ui/toast';
import { applyChanges } from '@/components/workspace/actions';
import { workspaceStore } from '@/components/workspace/store';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { planMockProject } from '@/lib/assist/mock-addition';
import { listInWords } from '@/lib/util/wording';
import { MOCK_PROJECTS, type MockProject } from '@/lib/workspace/mock-projects';

function add({ title, load }: MockProject): Promise<void> {
  return withDownloaded(load, (project) => {
    const { changes, passedOver } = planMockProject(workspaceStore.getState().files, project);
    const names = listInWords(passedOver.map((path) => `\`${path}\``));
    const notice = names && ` Its ${names} stayed out, to leave yours in place.`;
    if (changes.length === 0) toast(`${title} has nothing more to add.${notice}`);
    applyChanges(changes, { message: `Added ${title}. Edit it in the file tree.${notice}` });
  });
}

export function MockProjectMenu(): ReactNode {
  return (
    <Menu
      align="end"
      trigger={
        <Button size="sm" icon={FolderPlus}>
          Mock project
        </Button>
      }
    >
      <MenuLabel>Add files to work on</MenuLabel>
      {MOCK_PROJECTS.map((project) => (
        <MenuItem key={project.id} onSelect={() => add(project)}>
          <span className="block font-medium">{project.title}</span>
          <span className="block max-w-72 text-xs whitespace-normal text-muted">
            {project.description}
          </span>
        </MenuItem>
      ))}
    </Menu>
  );
}
