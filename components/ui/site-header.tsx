import type { ReactNode } from 'react';
import { Logo } from './logo';
import { NavLink, SkipLink } from './nav-link';
import { ThemeToggle } from './theme-toggle';

interface SiteHeaderProps {
  current?: 'examples' | 'docs';
  /** Controls at the right, such as search. */
  children?: ReactNode;
}

/** The header of the pages outside the playground, 3 rem high. It loads no playground code. */
export function SiteHeader({ current, children }: SiteHeaderProps): ReactNode {
  return (
    <header className="sticky top-0 z-30 flex h-12 shrink-0 items-center gap-2 border-b bg-canvas px-3 sm:gap-4">
      <SkipLink />
      <Logo wordClassName="max-sm:hidden" />
      <nav aria-label="Site" className="flex items-center sm:gap-0.5">
        <NavLink href="/editor/">Editor</NavLink>
        <NavLink href="/resolve/" className="max-sm:hidden">
          Resolve
        </NavLink>
        <NavLink href="/sandbox/" className="max-sm:hidden">
          Sandbox
        </NavLink>
        <NavLink href="/examples/" current={current === 'examples'}>
          Examples
        </NavLink>
        <NavLink href="/docs/" current={current === 'docs'}>
          Docs
        </NavLink>
      </nav>
      <div className="ml-auto flex items-center gap-1">
        {children}
        <ThemeToggle />
      </div>
    </header>
  );
}
