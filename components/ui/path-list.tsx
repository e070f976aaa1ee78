import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '@/lib/util/wording';
import type { PathGroup, PathSample } from '@/lib/workspace/path-group';
import { InlineText } from './inline-text';

export function PathList({ count, paths }: PathSample): ReactNode {
  return (
    <ul className="font-mono text-xs leading-5 wrap-anywhere text-muted">
      {paths.map((path) => (
        <li key={path}>{path}</li>
      ))}
      {count > paths.length && <li>and {formatNumber(count - paths.length)} more</li>}
    </ul>
  );
}

interface PathGroupsProps {
  title: string;
  groups: readonly PathGroup[];
}

/** Each group's label and count, with its paths one click below. */
export function PathGroups({ title, groups }: PathGroupsProps): ReactNode {
  if (groups.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1 wrap-anywhere">{title}</h3>
      {groups.map(({ label, isUrgent, count, paths }) => (
        <details key={label} open={isUrgent} className="group">
          <summary className="-mx-1.5 flex min-h-7 items-center gap-1.5 rounded-md px-1.5 hover:bg-hover">
            <ChevronRight className="text-faint group-open:rotate-90" />
            <span className="flex-1">
              <InlineText text={label} />
            </span>
            <span className="text-muted tabular-nums">{formatNumber(count)}</span>
          </summary>
          <div className="pb-2 pl-5.5">
            <PathList count={count} paths={paths} />
          </div>
        </details>
      ))}
    </section>
  );
}
