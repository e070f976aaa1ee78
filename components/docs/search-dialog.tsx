import { Command } from 'cmdk';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { PickerDialog } from '@/components/ui/picker-dialog';
import { createSearch, type Hit, SEARCH_ENTRIES_HREF, type Search } from '@/lib/docs/search';
import { withBasePath } from '@/lib/site';

type Index = { search: Search } | 'loading' | 'failed';

let downloaded: Search | undefined;

async function loadIndex(): Promise<Index> {
  try {
    downloaded ??= createSearch(await (await fetch(withBasePath(SEARCH_ENTRIES_HREF))).json());
    return { search: downloaded };
  } catch {
    return 'failed';
  }
}

function whyEmpty(index: Index, query: string): string {
  if (index === 'failed') return 'The search index could not be downloaded.';
  if (query.trim() === '') return 'Look for a field, a tool, a rule or a symptom.';
  return index === 'loading' ? 'Loading the index…' : 'Nothing in the manual matches.';
}

function HitText({ hit }: { hit: Hit }): ReactNode {
  const [before, match, after] = hit.excerpt;
  return (
    <>
      <span className="block truncate font-medium">
        {hit.heading !== hit.page && <span className="text-muted">{hit.page} › </span>}
        {hit.heading}
      </span>
      <span className="block truncate text-xs text-muted">
        {before}
        <mark className="bg-transparent font-semibold text-accent">{match}</mark>
        {after}
      </span>
    </>
  );
}

export default function SearchDialog({ onClose }: { onClose(): void }): ReactNode {
  const router = useRouter();
  const [index, setIndex] = useState<Index>('loading');
  const [query, setQuery] = useState('');
  const hits = typeof index === 'object' ? index.search(query) : [];

  useEffect(() => {
    if (index === 'loading') void loadIndex().then(setIndex);
  }, [index]);

  function open({ href }: Hit): void {
    onClose();
    router.push(href);
  }

  return (
    <PickerDialog
      title="Search the manual"
      label="Search the manual"
      placeholder="disable-model-invocation"
      query={query}
      onQueryChange={setQuery}
      status={
        hits.length === 0 && (
          <>
            <p>{whyEmpty(index, query)}</p>
            {index === 'failed' && <Button onClick={() => setIndex('loading')}>Try again</Button>}
          </>
        )
      }
      onClose={onClose}
    >
      {hits.map((hit) => (
        <Command.Item
          key={hit.href}
          value={hit.href}
          onSelect={() => open(hit)}
          className="cursor-pointer rounded-md px-2.5 py-1.5 aria-selected:bg-accent-soft"
        >
          <HitText hit={hit} />
        </Command.Item>
      ))}
    </PickerDialog>
  );
}
