import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { TokenShare } from '@/lib/resolve/explain/opening';
import { formatNumber } from '@/lib/util/wording';
import { Card } from './card';

const GROUPS = [
  { title: 'Up front', isUpFront: true, fills: ['bg-accent', 'bg-accent/70', 'bg-accent/45'] },
  { title: 'On demand', isUpFront: false, fills: ['bg-faint/55', 'bg-faint/25'] },
];

function about(tokens: number): string {
  return `≈ ${formatNumber(tokens)}`;
}

export function TokenBar({ shares }: { shares: readonly TokenShare[] }): ReactNode {
  const groups = GROUPS.map(({ title, isUpFront, fills }) => {
    const parts = shares
      .filter((share) => share.isUpFront === isUpFront)
      .map((share, index) => ({ ...share, fill: fills[index] }));
    return { title, parts, total: parts.reduce((sum, { tokens }) => sum + tokens, 0) };
  });
  const drawn = groups.flatMap(({ parts }) => parts).filter(({ tokens }) => tokens > 0);
  return (
    <Card title="Tokens" note="estimated">
      <div className="flex flex-col gap-3 p-3">
        <div aria-hidden className="flex h-3 gap-px overflow-hidden rounded empty:bg-line">
          {drawn.map(({ label, tokens, fill }) => (
            <span key={label} className={clsx('min-w-0.5', fill)} style={{ flexGrow: tokens }} />
          ))}
        </div>
        <div className="grid grid-cols-2 gap-x-6">
          {groups.map(({ title, parts, total }) => (
            <div key={title}>
              <p className="mb-1 flex justify-between font-semibold">
                {title} <span>{about(total)}</span>
              </p>
              {parts.map(({ label, tokens, fill }) => (
                <p key={label} className="flex items-center gap-1.5 text-xs leading-5 text-muted">
                  <span className={clsx('size-2 shrink-0 rounded-xs', fill)} />
                  {label} <span className="ml-auto">{formatNumber(tokens)}</span>
                </p>
              ))}
            </div>
          ))}
        </div>
        <p className="text-xs text-faint">
          At four characters a token. The host’s own prompt and its built-ins’ bodies are not
          counted, and a built-in’s description here is Rolecall’s summary.
        </p>
      </div>
    </Card>
  );
}
