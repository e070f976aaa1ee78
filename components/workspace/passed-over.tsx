import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/inline-text';

/** Names the files that look like definitions and were not checked. */
export function PassedOver({
  sentences,
  className = '',
}: {
  sentences: readonly string[];
  className?: string;
}): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <ul aria-label="Not checked" className={`flex flex-col gap-1 text-muted ${className}`}>
      {sentences.map((sentence) => (
        <li key={sentence} className="flex gap-2 wrap-anywhere">
          <EyeOff className="mt-0.5 text-faint" />
          <span className="min-w-0">
            <InlineText text={sentence} />
          </span>
        </li>
      ))}
    </ul>
  );
}
