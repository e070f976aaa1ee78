import type { ReactNode } from 'react';
import { SearchButton } from '@/components/docs/search-button';
import { Sidebar } from '@/components/docs/sidebar';
import { SiteHeader } from '@/components/ui/site-header';
import { manual } from '@/lib/docs/manual';

export default function DocsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SiteHeader current="docs">
        <SearchButton />
      </SiteHeader>
      <div className="mx-auto max-w-[90rem] lg:flex">
        <Sidebar sections={manual().sections} />
        {children}
      </div>
    </>
  );
}
