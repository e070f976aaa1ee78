import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SearchButton } from '@/components/docs/search-button';
import { Gallery } from '@/components/examples/gallery';
import { SiteHeader } from '@/components/ui/site-header';
import { readExamples } from '@/lib/examples/load';
import { HOSTS } from '@/lib/hosts/registry';

export const metadata: Metadata = {
  title: 'Examples',
  description:
    'Sub-agents and skills to start from, and puzzles that show how hosts really behave.',
};

export default function ExamplesPage(): ReactNode {
  const cards = readExamples().map(({ expect: _expect, ...card }) => card);
  const hosts = HOSTS.filter(({ id }) => cards.some(({ host }) => host === id));
  return (
    <>
      <SiteHeader current="examples">
        <SearchButton />
      </SiteHeader>
      <main id="main" className="mx-auto max-w-6xl px-4 pt-8 pb-16 sm:px-8">
        <h1 className="text-3xl font-semibold tracking-tight">Examples</h1>
        <p className="mt-2 text-muted">
          Each opens in the view that shows its point, as a workspace of its own. Your drafts stay
          as they are.
        </p>
        <Gallery cards={cards} hosts={hosts.map(({ id, name }) => [id, name])} />
      </main>
    </>
  );
}
