import { clsx } from 'clsx';
import { Check, CircleHelp, Hand, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Level, POWER_LABELS, POWERS, type Power } from '@/lib/model/power';
import type { Powers } from '@/lib/resolve/powers';

/** The powers that can change things, which stand out when they are held. */
const WEIGHTY: readonly Power[] = ['write', 'shell'];

const MARKS = {
  yes: { icon: Check, label: 'Can', word: null },
  asks: { icon: Hand, label: 'Can', word: 'asks' },
  no: { icon: X, label: 'Cannot', word: null },
  unknown: { icon: CircleHelp, label: 'Unknown', word: 'unknown' },
} as const;

function toneOf(power: Power, level: Level): string {
  if (level === 'no') return 'text-faint';
  return level !== 'yes' || WEIGHTY.includes(power) ? 'text-warn' : 'text-ok';
}

interface PowerItemProps {
  power: Power;
  level: Level;
  children: ReactNode;
}

export function PowerItem({ power, level, children }: PowerItemProps): ReactNode {
  const { icon: Icon, label, word } = MARKS[level];
  return (
    <li className={clsx('flex items-center gap-1.5', level === 'no' && 'text-faint')}>
      <Icon role="img" aria-label={label} className={clsx('size-3.5', toneOf(power, level))} />
      <span>
        {children}
        {word && <span className="text-xs font-normal text-muted"> {word}</span>}
      </span>
    </li>
  );
}

export function PowerList({ levels }: Pick<Powers, 'levels'>): ReactNode {
  return (
    <ul
      aria-label="Powers"
      className="grid grid-flow-col grid-cols-[auto_auto] grid-rows-3 gap-x-3 gap-y-1 rounded-lg border bg-canvas px-3 py-2"
    >
      {POWERS.map((power) => (
        <PowerItem key={power} power={power} level={levels[power]}>
          <span
            className={clsx(
              'inline-block first-letter:uppercase',
              levels[power] !== 'no' && 'font-medium',
            )}
          >
            {POWER_LABELS[power]}
          </span>
        </PowerItem>
      ))}
    </ul>
  );
}
