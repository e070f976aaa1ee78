import { GitFork } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReadingId } from '@/lib/model/call';

export function OtherReadingLabel({ reading }: { reading: ReadingId | null }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 text-xs font-medium text-info">
      <GitFork className="size-3.5" />
      Under the {reading} reading
    </span>
  );
}
