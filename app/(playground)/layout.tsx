import type { ReactNode } from 'react';
import { OPENING_SCRIPT } from '@/components/drafts/opening';
import { Shell } from '@/components/shell/shell';
import { starterFor } from '@/lib/assist/starter';
import { HOSTS } from '@/lib/hosts/registry';
import { summaryOf } from '@/lib/model/summary';

export default function PlaygroundLayout({ children }: { children: ReactNode }): ReactNode {
  const hosts = HOSTS.map(summaryOf);
  const starters = Object.fromEntries(HOSTS.map((host) => [host.id, starterFor(host)]));
  return (
    <>
      <script>{OPENING_SCRIPT}</script>
      <Shell setup={{ hosts, starters }}>{children}</Shell>
    </>
  );
}
