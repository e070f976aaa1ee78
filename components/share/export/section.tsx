import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  action: ReactNode;
  /** Takes the full width, under the rest. */
  below?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, below, children }: SectionProps): ReactNode {
  return (
    <section className="flex flex-wrap items-start gap-x-4 gap-y-2">
      <div className="min-w-48 flex-1">
        <h3 className="font-medium">{title}</h3>
        <p className="text-muted">{children}</p>
      </div>
      <div className="flex gap-2">{action}</div>
      {below && <div className="flex min-w-0 basis-full flex-col gap-2 empty:hidden">{below}</div>}
    </section>
  );
}
