'use client';

import { ChevronRight, Menu } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Section } from '@/lib/docs/page';
import { DocsLink } from './docs-link';

const ROW =
  'flex items-center justify-between rounded-md px-2.5 py-1 hover:bg-hover aria-[current]:bg-accent-soft aria-[current]:text-accent';

function SectionList({ sections, pathname }: { sections: Section[]; pathname: string }): ReactNode {
  const currentIf = (href: string): 'page' | undefined => (href === pathname ? 'page' : undefined);
  return (
    <nav aria-label="Manual" className="space-y-4 text-sm">
      {sections.map(({ href, title, folded, pages }) => {
        const isOpen = !folded || pathname.startsWith(href);
        return (
          <div key={href}>
            <DocsLink href={href} aria-current={currentIf(href)} className={`${ROW} font-semibold`}>
              {title}
              {!isOpen && <ChevronRight className="text-faint" />}
            </DocsLink>
            {isOpen && (
              <ul>
                {pages.map((page) => (
                  <li key={page.href}>
                    <DocsLink
                      href={page.href}
                      aria-current={currentIf(page.href)}
                      className={`${ROW} text-muted`}
                    >
                      {page.title}
                    </DocsLink>
                  </li>
                ))}
              </ul>
            )}
          </div>
        );
      })}
    </nav>
  );
}

/** A column on a wide screen, and a menu that opens without JavaScript on a narrow one. */
export function Sidebar({ sections }: { sections: Section[] }): ReactNode {
  const pathname = usePathname();
  const column = useRef<HTMLDivElement>(null);

  // Not `scrollIntoView`, which would move the keyboard's starting point past the skip link.
  useEffect(() => {
    const link = column.current?.querySelector<HTMLElement>(`[aria-current][href$="${pathname}"]`);
    if (!column.current || !link) return;
    const { scrollTop, clientHeight } = column.current;
    const top = link.offsetTop - scrollTop;
    if (top < 0 || top + link.offsetHeight > clientHeight) {
      column.current.scrollTop = link.offsetTop - clientHeight / 2;
    }
  }, [pathname]);

  return (
    <aside className="shrink-0">
      <details key={pathname} className="border-b lg:hidden">
        <summary className="flex h-10 items-center gap-2 px-4 text-sm font-medium text-muted">
          <Menu />
          All pages
        </summary>
        <div className="px-2 pb-4">
          <SectionList sections={sections} pathname={pathname} />
        </div>
      </details>
      <div
        ref={column}
        className="sticky top-12 h-[calc(100dvh-3rem)] w-64 overflow-y-auto border-r px-3 py-6 max-lg:hidden"
      >
        <SectionList sections={sections} pathname={pathname} />
      </div>
    </aside>
  );
}
