'use client';

import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import type { Heading } from '@/lib/docs/tree';

/** A heading counts as reached once it is this near the top of the window, in pixels. */
const READING_LINE = 120;

function isReached({ id }: Heading): boolean {
  return (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) < READING_LINE;
}

export function Contents({ headings }: { headings: Heading[] }): ReactNode {
  const [current, setCurrent] = useState<Heading>();

  useEffect(() => {
    const update = (): void => setCurrent(headings.findLast(isReached));
    update();
    window.addEventListener('scroll', update, { passive: true });
    return () => window.removeEventListener('scroll', update);
  }, [headings]);

  return (
    <nav aria-label="On this page" className="my-2 text-sm">
      {headings.map((heading) => (
        <a
          key={heading.id}
          href={`#${heading.id}`}
          aria-current={heading === current ? 'location' : undefined}
          className={clsx(
            'block border-l py-1 text-muted -outline-offset-2 hover:text-ink',
            'aria-[current]:border-accent aria-[current]:text-accent',
            heading.isMinor ? 'pl-6' : 'pl-3',
          )}
        >
          {heading.text}
        </a>
      ))}
    </nav>
  );
}
