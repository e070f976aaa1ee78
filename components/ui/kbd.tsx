import type { ReactNode } from 'react';

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border bg-panel px-1 font-sans text-2xs font-medium text-faint">
      {children}
    </kbd>
  );
}
