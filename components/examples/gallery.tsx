'use client';

import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { type ExampleCard, SHELVES, TOPICS } from '@/lib/examples/example';
import { Card } from './card';

type Choices = readonly (readonly [id: string, label: string])[];

interface GalleryProps {
  cards: readonly ExampleCard[];
  hosts: Choices;
}

const NO_FILTER = { host: '', topic: '' };
type Filter = typeof NO_FILTER;

/** The filter lives in the address too, so that Back from an example returns to it. */
function useFilter(): [Filter, (filter: Filter) => void] {
  const [filter, setFilter] = useState(NO_FILTER);
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    setFilter({ host: query.get('host') ?? '', topic: query.get('topic') ?? '' });
  }, []);

  function change(chosen: Filter): void {
    const query = new URLSearchParams(Object.entries(chosen).filter(([, id]) => id !== ''));
    history.replaceState(null, '', query.size > 0 ? `?${query}` : location.pathname);
    setFilter(chosen);
  }
  return [filter, change];
}

export function Gallery({ cards, hosts }: GalleryProps): ReactNode {
  const [filter, setFilter] = useFilter();
  const hostNames = new Map(hosts);
  const shown = cards.filter(
    ({ host, topics }) =>
      ['', host].includes(filter.host) && ['', ...topics].includes(filter.topic),
  );

  return (
    <>
      <div className="mt-6 flex flex-col gap-2">
        <Chips
          label="Host"
          choices={hosts}
          value={filter.host}
          onChange={(host) => setFilter({ ...filter, host })}
        />
        <Chips
          label="Topic"
          choices={Object.entries(TOPICS)}
          value={filter.topic}
          onChange={(topic) => setFilter({ ...filter, topic })}
        />
      </div>
      <p role="status" className="sr-only">
        {shown.length} of {cards.length} examples
      </p>
      {Object.entries(SHELVES).map(([id, { title, blurb }]) => {
        const onShelf = shown.filter(({ shelf }) => shelf === id);
        if (onShelf.length === 0) return null;
        return (
          <section key={id} className="mt-9">
            <div className="flex flex-wrap items-baseline gap-x-3">
              <h2 className="text-lg font-semibold">{title}</h2>
              <p className="text-sm text-muted">{blurb}</p>
            </div>
            <ul className="mt-3 grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
              {onShelf.map((card) => (
                <Card key={card.slug} card={card} hostName={hostNames.get(card.host)} />
              ))}
            </ul>
          </section>
        );
      })}
      {shown.length === 0 && (
        <div className="mt-12">
          <EmptyState
            icon={SearchX}
            title="No example has both that host and that topic"
            actions={<Button onClick={() => setFilter(NO_FILTER)}>Show all</Button>}
          />
        </div>
      )}
    </>
  );
}

interface ChipsProps {
  label: string;
  choices: Choices;
  value: string;
  onChange(value: string): void;
}

function Chips({ label, choices, value, onChange }: ChipsProps): ReactNode {
  return (
    <fieldset aria-label={label} className="flex gap-2">
      <span aria-hidden className="eyebrow w-12 shrink-0 pt-2">
        {label}
      </span>
      <div className="flex flex-wrap gap-0.5">
        {[['', 'All'] as const, ...choices].map(([id, name]) => (
          <Button key={id} variant="ghost" aria-pressed={id === value} onClick={() => onChange(id)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
