import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { VIEWS, type ViewId } from '@/components/workspace/views';

const ANSWERS: Record<ViewId, string> = {
  editor: 'Each silent failure is marked as you type, with what it costs and how to fix it.',
  resolve: 'Every scope as a ladder, with the winner and the reason that each other one lost.',
  sandbox: 'A dry run on a mock project shows each read, write and command. No key needed.',
  audit: 'Every power on every host, what runs by itself, and what a change adds.',
};

export function ViewCards(): ReactNode {
  return (
    <nav aria-label="The views" className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
      {VIEWS.map(({ id, label, icon: Icon, question }) => (
        <Link
          key={id}
          href={`/${id}/`}
          prefetch={false}
          className="group rounded-xl border p-5 transition-colors hover:border-accent"
        >
          <span className="flex items-center gap-2 text-sm font-medium text-accent">
            <Icon />
            {label}
            <ArrowRight className="ml-auto text-faint group-hover:text-accent" />
          </span>
          <span className="mt-2.5 block font-semibold tracking-tight">{question}</span>
          <span className="mt-1 block text-sm text-pretty text-muted">{ANSWERS[id]}</span>
        </Link>
      ))}
    </nav>
  );
}
