import { clsx } from 'clsx';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button-class';
import { InlineText } from '@/components/ui/inline-text';
import type { Manual } from '@/lib/docs/manual';
import { markdownHref, type Page, type PageLink } from '@/lib/docs/page';
import { elementsIn, headingOf, treeOf } from '@/lib/docs/tree';
import { HOSTS } from '@/lib/hosts/registry';
import { Contents } from './contents';
import { DocsLink } from './docs-link';
import { HostPicker } from './host-picker';
import { Prose } from './prose';

function Neighbour({ page, rel }: { page?: PageLink; rel: 'prev' | 'next' }): ReactNode {
  if (!page) return <span />;
  return (
    <DocsLink
      href={page.href}
      rel={rel}
      className={clsx(
        'rounded-lg border px-4 py-3 text-sm font-medium transition-colors hover:border-accent',
        rel === 'next' && 'text-right',
      )}
    >
      <span className="block text-xs font-normal text-faint">
        {rel === 'next' ? 'Next' : 'Previous'}
      </span>
      <InlineText text={page.title} />
    </DocsLink>
  );
}

export function Article({ page, manual }: { page: Page; manual: Manual }): ReactNode {
  const tree = treeOf(page);
  const headings = elementsIn(tree).flatMap((block) => headingOf(block) ?? []);
  const section = manual.sections.find(({ pages }) => pages.some(({ href }) => href === page.href));
  const position = manual.pages.findIndex(({ href }) => href === page.href);

  return (
    <main id="main" className="flex min-w-0 flex-1 justify-center gap-12 px-4 sm:px-10">
      <article className={clsx('min-w-0 flex-1 pt-7 pb-16', !page.wide && 'max-w-3xl')}>
        <header>
          <div className="flex items-center justify-between">
            <p className="eyebrow">{section?.title ?? 'Manual'}</p>
            <DocsLink
              href={markdownHref(page.href)}
              className={buttonClass({ variant: 'ghost', size: 'sm' })}
            >
              <FileText />
              View as Markdown
            </DocsLink>
          </div>
          <h1 className="mt-1 text-3xl font-semibold tracking-tight text-balance">
            <InlineText text={page.title} />
          </h1>
          <p className="mt-3 text-lg text-pretty text-muted">
            <InlineText text={page.description} />
          </p>
        </header>
        {headings.length > 1 && (
          <details className={clsx('mt-5 rounded-lg border px-3 py-2', !page.wide && 'xl:hidden')}>
            <summary className="text-sm font-medium text-muted">On this page</summary>
            <Contents headings={headings} />
          </details>
        )}
        {page.comparesHosts && <HostPicker hosts={HOSTS.map(({ id, name }) => ({ id, name }))} />}
        <Prose tree={tree} />
        <nav aria-label="Previous and next" className="mt-14 grid grid-cols-2 gap-3">
          <Neighbour rel="prev" page={manual.pages[position - 1]} />
          <Neighbour rel="next" page={manual.pages[position + 1]} />
        </nav>
      </article>
      {!page.wide && (
        <div className="sticky top-12 max-h-[calc(100dvh-3rem)] w-52 shrink-0 self-start overflow-y-auto py-8 max-xl:hidden">
          {headings.length > 0 && (
            <>
              <p className="eyebrow">On this page</p>
              <Contents headings={headings} />
            </>
          )}
        </div>
      )}
    </main>
  );
}
