import { Command } from 'cmdk';
import {
  BookOpen,
  Cpu,
  FileText,
  LayoutGrid,
  type LucideIcon,
  Redo2,
  SunMoon,
  Undo2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PickerDialog } from '@/components/ui/picker-dialog';
import { toggleTheme } from '@/components/ui/theme';
import { baseName } from '@/lib/workspace/paths';
import { setHost, stepHistory } from './actions';
import { useCommandList } from './commands';
import type { DialogControls } from './dialogs';
import { goTo, showInEditor } from './navigation';
import { type PageState, useWorkspace } from './store';
import { VIEWS } from './views';

const MOST_PER_GROUP = 30;

interface PaletteItem {
  title: string;
  icon: LucideIcon;
  hint?: string;
  run(): void;
}

const PAGES: PaletteItem[] = [
  ...VIEWS.map(({ id, label, icon, question }) => ({
    title: label,
    icon,
    hint: question,
    run: () => goTo(id),
  })),
  { title: 'Examples', icon: LayoutGrid, run: () => goTo('examples') },
  { title: 'Docs', icon: BookOpen, run: () => goTo('docs') },
];

const GENERAL: PaletteItem[] = [
  { title: 'Undo', icon: Undo2, run: () => stepHistory('undo') },
  { title: 'Redo', icon: Redo2, run: () => stepHistory('redo') },
  { title: 'Switch between light and dark theme', icon: SunMoon, run: toggleTheme },
];

function useActions({ openPath }: PageState): PaletteItem[] {
  const commands = useCommandList((list) => list.commands);
  const offered = commands.flatMap((command): PaletteItem[] => {
    if (command.menu !== 'file') return [command];
    if (openPath === null) return [];
    return [{ ...command, hint: baseName(openPath), run: () => command.run(openPath) }];
  });
  return [...offered, ...GENERAL];
}

function filesOf({ files }: PageState): PaletteItem[] {
  return Array.from(files.keys(), (path) => ({
    title: path,
    icon: FileText,
    run: () => showInEditor(path),
  }));
}

function hostsOf({ hosts, hostId }: PageState): PaletteItem[] {
  return hosts
    .filter(({ id }) => id !== hostId)
    .map(({ id, name }) => ({
      title: `Switch host to ${name}`,
      icon: Cpu,
      run: () => setHost(id),
    }));
}

/** Filtered here, since cmdk would first render an element for each of thousands of files. */
function matching(entries: PaletteItem[], query: string): PaletteItem[] {
  const words = query.toLowerCase().split(/\s+/);
  return entries
    .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)))
    .slice(0, MOST_PER_GROUP);
}

export function Palette({ onClose }: DialogControls): ReactNode {
  const page = useWorkspace((whole) => whole);
  const [query, setQuery] = useState('');
  const all = {
    'Go to': PAGES,
    Actions: useActions(page),
    Hosts: hostsOf(page),
    Files: filesOf(page),
  };
  const groups = Object.entries(all)
    .map(([heading, entries]) => ({ heading, entries: matching(entries, query) }))
    .filter(({ entries }) => entries.length > 0);

  function choose(entry: PaletteItem): void {
    onClose();
    entry.run();
  }

  return (
    <PickerDialog
      title="Files and commands"
      label="Search files and commands"
      placeholder="Type a file, a host, a view or an action"
      query={query}
      onQueryChange={setQuery}
      status={groups.length === 0 && 'Nothing matches.'}
      onClose={onClose}
    >
      {groups.map(({ heading, entries }) => (
        <Command.Group
          key={heading}
          value={heading}
          heading={<span className="eyebrow block px-2 pt-2 pb-1">{heading}</span>}
        >
          {entries.map((entry) => (
            <Command.Item
              key={entry.title}
              value={`${heading}:${entry.title}`}
              onSelect={() => choose(entry)}
              className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 aria-selected:bg-accent-soft"
            >
              <entry.icon className="text-faint" />
              <span className="flex-1 truncate">{entry.title}</span>
              <span className="truncate text-xs text-faint">{entry.hint}</span>
            </Command.Item>
          ))}
        </Command.Group>
      ))}
    </PickerDialog>
  );
}
