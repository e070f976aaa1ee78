import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Code } from '@/components/ui/inline-text';
import type { RuleSwitch } from '@/lib/check/switches';
import { switchRule } from './finding-actions';

export function RulesOff({ switches }: { switches: readonly RuleSwitch[] }): ReactNode {
  if (switches.length === 0) return null;
  return (
    <ul aria-label="Rules that are off" className="divide-y border-b bg-panel">
      {switches.map(({ rule, path }) => (
        <li
          key={`${rule} ${path}`}
          className="flex items-center gap-2.5 py-1 pr-1.5 pl-3 text-muted"
        >
          <BellOff />
          <span className="min-w-0 flex-1">
            <Code>{rule}</Code> is off for {path === null ? 'the workspace' : <Code>{path}</Code>}
          </span>
          <Button size="sm" onClick={() => switchRule({ rule, path }, 'on')}>
            Turn on
          </Button>
        </li>
      ))}
    </ul>
  );
}
