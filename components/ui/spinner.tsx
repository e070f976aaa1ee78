import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

/** A loading state that fills its pane. */
export function Spinner({ label }: { label: string }): ReactNode {
  return (
    <div
      role="status"
      className="flex min-h-full items-center justify-center gap-2 p-6 text-sm text-faint"
    >
      <LoaderCircle className="motion-safe:animate-spin" />
      {label}
    </div>
  );
}
