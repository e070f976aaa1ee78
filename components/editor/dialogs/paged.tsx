import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';

const PAGE = 20;

/** A long list, drawn a page at a time so that thousands of diffs do not freeze the page. */
export function Paged<Item>({
  items,
  render,
}: {
  items: readonly Item[];
  render(item: Item): ReactNode;
}): ReactNode {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      {items.slice(0, count).map(render)}
      {items.length > count && (
        <Button className="self-center" onClick={() => setCount(count + PAGE)}>
          Show more ({(items.length - count).toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}
