import { EyeOff, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Reason } from '@/components/ui/reason';
import { usePaged } from '@/components/ui/use-paged';
import type { List, ListItem } from '@/lib/resolve/explain/lists';
import { FileLink } from '../parts';

const MOST_NAMES = 12;

export function NameList({ list, prefix }: { list: List; prefix: string }): ReactNode {
  const [items, moreItems] = usePaged(list.items);
  const [hidden, moreHidden] = usePaged(list.hidden);
  return (
    <>
      {list.overflow && (
        <div className="border-b bg-warn-soft px-3 py-2">
          <Reason why={list.overflow} />
        </div>
      )}
      {items.length === 0 && <p className="px-3 py-2 text-muted">Nothing is listed.</p>}
      <ul className="py-1 empty:hidden">
        {items.map((item) => (
          <Item key={`${item.kind} ${item.path}`} item={item} prefix={prefix} />
        ))}
      </ul>
      {moreItems}
      {hidden.length > 0 && (
        <div className="flex flex-col gap-2 border-t bg-panel px-3 py-2">
          <p className="eyebrow flex items-center gap-1.5">
            <EyeOff className="size-3.5" /> Left out
          </p>
          {hidden.map(({ why, names }) => (
            <div key={why.text}>
              <p className="font-mono text-xs leading-5 font-medium wrap-anywhere">
                {names.slice(0, MOST_NAMES).join(', ')}
                {names.length > MOST_NAMES && ` and ${names.length - MOST_NAMES} more`}
              </p>
              <Reason why={why} />
            </div>
          ))}
          {moreHidden}
        </div>
      )}
    </>
  );
}

function Item({ item, prefix }: { item: ListItem; prefix: string }): ReactNode {
  const { name, text, filePath, isCut } = item;
  return (
    <li className="grid items-baseline gap-x-3 px-3 py-0.5 sm:grid-cols-[9.5rem_1fr]">
      <FileLink path={filePath} className="font-medium">
        {prefix}
        {name}
      </FileLink>
      <p className="wrap-anywhere text-muted">
        {text}{' '}
        {isCut && (
          <Badge tone="warn" icon={Scissors}>
            {text === '' ? 'Name only' : 'Cut'}
          </Badge>
        )}
      </p>
    </li>
  );
}
