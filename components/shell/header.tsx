import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProjectSlot } from '@/components/project/project-slot';
import { ShareButton, WorkspaceMenu } from '@/components/share/header-controls';
import { IconButton } from '@/components/ui/icon-button';
import { Logo } from '@/components/ui/logo';
import { NavLink, SkipLink } from '@/components/ui/nav-link';
import { Select } from '@/components/ui/select';
import { ThemeToggle } from '@/components/ui/theme-toggle';
import { setHost } from '@/components/workspace/actions';
import { useView } from '@/components/workspace/navigation';
import { openPalette } from '@/components/workspace/shortcuts';
import { useWorkspace } from '@/components/workspace/store';
import { SideTreeToggle } from '@/components/workspace/tree/side-tree';
import { VIEWS } from '@/components/workspace/views';

export function Header(): ReactNode {
  return (
    <header className="flex h-12 shrink-0 items-center gap-1 border-b px-3 sm:gap-2 xl:gap-3">
      <SkipLink />
      <Logo wordClassName="max-xl:hidden" />
      <ViewTabs />
      <HostSwitcher />
      <WorkspaceMenu />
      <div className="ml-auto flex shrink-0 items-center sm:gap-1">
        <SideTreeToggle />
        <nav aria-label="Site" className="flex max-lg:hidden">
          <NavLink href="/examples/" className="max-xl:hidden">
            Examples
          </NavLink>
          <NavLink href="/docs/">Docs</NavLink>
        </nav>
        <IconButton icon={Search} label="Files and commands (Ctrl+K)" onClick={openPalette} />
        <span className="flex max-sm:hidden">
          <ThemeToggle />
        </span>
        <ProjectSlot />
        <ShareButton />
      </div>
    </header>
  );
}

/** On a phone they sit at the foot of the screen, under the thumb. */
function ViewTabs(): ReactNode {
  const view = useView();
  return (
    <nav
      aria-label="Views"
      className="inset-x-0 bottom-0 z-30 flex items-center gap-0.5 bg-canvas max-md:fixed max-md:h-12 max-md:border-t max-md:px-2"
    >
      {VIEWS.map(({ id, label, icon: Icon, question }) => (
        <NavLink
          key={id}
          href={`/${id}/`}
          current={id === view}
          title={question}
          className="max-md:h-9 max-md:flex-1"
        >
          <Icon className="md:max-xl:hidden" />
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

function HostSwitcher(): ReactNode {
  const hosts = useWorkspace((page) => page.hosts);
  const hostId = useWorkspace((page) => page.hostId);
  return (
    <div className="flex min-w-20 items-center gap-2 max-sm:ml-1 md:shrink-0 md:border-l md:pl-3">
      <label htmlFor="host" className="text-xs font-medium text-faint max-xl:sr-only">
        Host
      </label>
      <Select
        id="host"
        className="font-medium"
        value={hostId}
        options={hosts.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setHost}
      />
    </div>
  );
}
