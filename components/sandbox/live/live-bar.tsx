import { LoaderCircle, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { stopLive, useLive } from './live-store';

function Elapsed({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - since) / 1000));
  return (
    <span role="timer" className="tabular-nums text-muted">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

/** A live run costs money for as long as it lasts, so every view can stop it. */
export function LiveBar(): ReactNode {
  const startedAt = useLive(({ order, end, startedAt }) => (order && !end ? startedAt : null));
  const model = useLive((live) => live.model);
  if (startedAt === null) return null;
  return (
    <section
      aria-label="Live run"
      className="flex items-center gap-2 border-b bg-accent-soft px-3 py-1.5"
    >
      <LoaderCircle className="text-accent motion-safe:animate-spin" />
      <p className="min-w-0 truncate">{model} is working</p>
      <Elapsed since={startedAt} />
      <Button size="sm" icon={Square} className="ml-auto" onClick={stopLive}>
        Stop the run
      </Button>
    </section>
  );
}
