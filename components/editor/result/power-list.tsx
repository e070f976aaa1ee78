import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { POWER_LABELS, POWERS, type Power, type Powers } from '@/lib/resolve/powers';

/** The powers that can change things, which stand out when they are held. */
const WEIGHTY: readonly Power[] = ['write', 'shell'];

export function PowerMark({ power, powers }: { power: Power; powers: Powers }): ReactNode {
  if (!powers.can.includes(power))
    return <X role="img" aria-label="Cannot" className="size-3.5 text-faint" />;
  const tone = WEIGHTY.includes(power) ? 'text-warn' : 'text-ok';
  return <Check role="img" aria-label="Can" className={clsx('size-3.5 stroke-[2.5]', tone)} />;
}

export function PowerList({ powers }: { powers: Powers }): ReactNode {
  return (
    <ul
      aria-label="Powers"
      className="grid grid-flow-col grid-cols-[auto_auto] grid-rows-3 gap-x-3 gap-y-1 rounded-lg border bg-canvas px-3 py-2"
    >
      {POWERS.map((power) => (
        <li
          key={power}
          className={clsx(
            'flex items-center gap-1.5',
            powers.can.includes(power) ? 'font-medium' : 'text-faint',
          )}
        >
          <PowerMark power={power} powers={powers} />
          <span className="first-letter:uppercase">{POWER_LABELS[power]}</span>
        </li>
      ))}
    </ul>
  );
}
