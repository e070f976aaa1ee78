import { Ellipsis, ListFilter, Plus } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { TextInput } from '@/components/ui/input';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Spinner } from '@/components/ui/spinner';
import type { FileGroup } from '@/lib/assist/file-groups';
import type { Tally } from '@/lib/check/tally';
import { useCommandList } from '../commands';
import { NEW_COMMANDS } from '../file-commands';
import { FileTree } from './file-tree';
import { type Row, rowsOf } from './rows';

const NO_TALLIES = new Map<string, Tally>();

interface FilesPaneProps {
  groups: readonly FileGroup[] | undefined;
  /** By path, for the files that have findings. */
  tallies: ReadonlyMap<string, Tally> | undefined;
  onOpen(path: string): void;
}

export const FilesPane = memo(function FilesPane({
  groups,
  tallies = NO_TALLIES,
  onOpen,
}: FilesPaneProps): ReactNode {
  const [filter, setFilter] = useState('');
  const [problemsOnly, setProblemsOnly] = useState(false);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const query = useDeferredValue(filter.trim().toLowerCase());

  const rows = useMemo(() => {
    function keeps(path: string): boolean {
      const tally = tallies.get(path);
      const hasProblems = Boolean(tally?.error || tally?.warning);
      return (hasProblems || !problemsOnly) && path.toLowerCase().includes(query);
    }
    return rowsOf(groups ?? [], query ? new Set() : closed, keeps);
  }, [groups, tallies, closed, query, problemsOnly]);

  function choose(row: Row): void {
    if (row.type === 'file') onOpen(row.path);
    else
      setClosed(
        new Set(row.isOpen ? [...closed, row.key] : [...closed].filter((key) => key !== row.key)),
      );
  }

  return (
    <div className="flex h-full flex-col bg-panel">
      <div className="flex h-[37px] shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <h2 className="flex-1 font-medium">Files</h2>
        <NewMenu />
        <TreeMenu />
      </div>
      <div className="flex items-center gap-1 p-1.5">
        <TextInput
          type="search"
          aria-label="Filter files"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <IconButton
          icon={ListFilter}
          label="Only files with problems"
          aria-pressed={problemsOnly}
          onClick={() => setProblemsOnly(!problemsOnly)}
        />
      </div>
      {rows.length > 0 && <FileTree rows={rows} tallies={tallies} onChoose={choose} />}
      {groups && rows.length === 0 && (
        <p className="p-6 text-center text-muted">
          {groups.length > 0 ? 'No file matches.' : 'No files yet.'}
        </p>
      )}
      {!groups && (
        <div>
          <Spinner label="Reading files" />
        </div>
      )}
    </div>
  );
});

function NewMenu(): ReactNode {
  return (
    <Menu
      trigger={
        <Button size="sm" icon={Plus}>
          New
        </Button>
      }
    >
      {NEW_COMMANDS.map(({ title, icon, run }) => (
        <MenuItem key={title} icon={icon} onSelect={run}>
          {title}
        </MenuItem>
      ))}
    </Menu>
  );
}

function TreeMenu(): ReactNode {
  const commands = useCommandList((list) => list.commands);
  return (
    <Menu trigger={<IconButton size="sm" icon={Ellipsis} label="Workspace actions" />}>
      {commands.map(
        (command) =>
          command.menu === 'tree' && (
            <MenuItem
              key={command.title}
              icon={command.icon}
              danger={command.danger}
              onSelect={command.run}
            >
              {command.title}
            </MenuItem>
          ),
      )}
    </Menu>
  );
}
