import { type ReactNode, useState } from 'react';
import { formatNumber } from '@/lib/util/wording';
import { Button } from './button';

const PAGE = 40;

/** The start of a long list, and a button for more of it. */
export function usePaged<Item>(items: readonly Item[]): [shown: Item[], more: ReactNode] {
  const [count, setCount] = useState(PAGE);
  const left = items.length - count;
  const more = left > 0 && (
    <Button size="sm" variant="ghost" className="m-1" onClick={() => setCount(count * 3)}>
      Show more ({formatNumber(left)} left)
    </Button>
  );
  return [items.slice(0, count), more];
}
