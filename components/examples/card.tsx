import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { InlineText } from '@/components/ui/inline-text';
import { VIEWS } from '@/components/workspace/views';
import { type ExampleCard, TOPICS } from '@/lib/examples/example';
import { withBasePath } from '@/lib/site';

export function Card({ card, hostName }: { card: ExampleCard; hostName?: string }): ReactNode {
  const view = VIEWS.find(({ id }) => id === card.view) ?? VIEWS[0];
  return (
    <li className="relative flex flex-col gap-1.5 rounded-lg border bg-panel p-4 text-sm transition-colors hover:border-accent">
      <h3 className="text-[0.9375rem] font-semibold">
        <a href={withBasePath(`/examples/${card.slug}/`)} className="after:absolute after:inset-0">
          {card.title}
        </a>
      </h3>
      <p className="flex-1 text-pretty text-muted">
        <InlineText text={card.outcome} />
      </p>
      <p className="mt-1.5 flex items-center gap-2 text-xs text-faint">
        <Badge tone="accent">{hostName}</Badge>
        <span className="flex-1 truncate">{card.topics.map((id) => TOPICS[id]).join(', ')}</span>
        <span className="flex items-center gap-1">
          <view.icon className="size-3.5!" />
          {view.label}
        </span>
      </p>
    </li>
  );
}
