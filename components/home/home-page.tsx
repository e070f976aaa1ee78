import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { DocsLink } from '@/components/docs/docs-link';
import { ExampleBlock } from '@/components/docs/example-block';
import { SearchButton } from '@/components/docs/search-button';
import { ButtonLink } from '@/components/ui/button';
import { SiteHeader } from '@/components/ui/site-header';
import { homeExample } from '@/lib/docs/home-example';
import { docsHref } from '@/lib/docs/page';
import { HOSTS } from '@/lib/hosts/registry';
import { ViewCards } from './view-cards';

function Pitch(): ReactNode {
  return (
    <div>
      <h1 className="text-4xl leading-[1.08] font-semibold tracking-[-0.03em] text-balance sm:text-5xl">
        Know what your sub-agents and skills <span className="text-accent">really do</span>
      </h1>
      <p className="mt-5 max-w-lg text-lg text-pretty text-muted">
        AI coding tools fail in silence: a file is dropped, another one wins, or a read-only agent
        can write. Rolecall reads your files the way they do, and tells you first.
      </p>
      <div className="mt-7 flex flex-wrap gap-2">
        <ButtonLink href="/editor/" variant="primary" size="lg">
          Check a file
          <ArrowRight />
        </ButtonLink>
        <ButtonLink href="/docs/" size="lg">
          Read the manual
        </ButtonLink>
      </div>
      <nav aria-label="Hosts" className="mt-7 flex flex-wrap gap-x-4 gap-y-1 text-sm">
        <span className="text-faint">For</span>
        {HOSTS.map(({ id, name }) => (
          <DocsLink key={id} href={docsHref('hosts', id)} className="font-medium hover:link">
            {name}
          </DocsLink>
        ))}
      </nav>
    </div>
  );
}

export function HomePage(): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <SiteHeader>
        <SearchButton />
      </SiteHeader>
      <main
        id="main"
        className="mx-auto flex w-full max-w-6xl flex-1 flex-col justify-center gap-[clamp(1.5rem,5vh,4rem)] px-4 py-6 sm:px-8"
      >
        <div className="grid items-center gap-x-14 gap-y-8 lg:grid-cols-2">
          <Pitch />
          <section aria-label="A silent failure, caught" className="rounded-lg shadow-pop">
            <ExampleBlock example={homeExample()} />
          </section>
        </div>
        <ViewCards />
      </main>
      <footer className="px-4 pb-4 text-center text-xs text-faint">
        It runs in your browser, and your files stay in the tab. Open source, and independent of
        these tools’ makers.
      </footer>
    </div>
  );
}
