import { Bot, SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { TextInput } from '@/components/ui/input';
import { Checkbox } from '@/components/ui/toggles';
import { usePaged } from '@/components/ui/use-paged';
import type { AuditRow } from '@/lib/audit/audit';
import type { Level } from '@/lib/model/power';
import { counted, formatNumber } from '@/lib/util/wording';
import { Lead } from './parts';
import { PowersTable } from './powers-table';

function headlineOf(rows: readonly AuditRow[]): string {
  const count = (isCounted: (row: AuditRow) => boolean): number =>
    new Set(rows.filter(isCounted).map(({ path }) => path)).size;
  const changing = (level: Level): number =>
    count(({ cells: { write, shell } }) => write.level === level || shell.level === level);
  const total = counted(
    count(() => true),
    'definition',
  );
  const found = (
    [
      ['yes', 'can write or run commands without asking'],
      ['unknown', 'may write or run commands in a way that Rolecall cannot see into'],
      ['asks', 'can write or run commands if you approve'],
    ] as const
  ).find(([level]) => changing(level) > 0);
  if (!found) return `Of ${total}, none can write or run commands with its tools.`;
  return `Of ${total}, ${formatNumber(changing(found[0]))} ${found[1]}.`;
}

export function PowersPane({ rows }: { rows: readonly AuditRow[] }): ReactNode {
  const [search, setSearch] = useState('');
  const [withBuiltIns, setWithBuiltIns] = useState(false);
  const wanted = useDeferredValue(search).trim().toLowerCase();
  const own = rows.filter(({ isBuiltIn }) => !isBuiltIn);
  const matching = (withBuiltIns ? rows : own).filter(({ name, path }) =>
    `${name} ${path}`.toLowerCase().includes(wanted),
  );
  const [shown, more] = usePaged(matching);

  return (
    <>
      {own.length > 0 && (
        <Lead answer={headlineOf(own)}>
          Riskiest first. Choose any cell to see the line that decides it.
        </Lead>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <TextInput
          type="search"
          aria-label="Search names and paths"
          placeholder="Search names and paths"
          className="flex-1 basis-56 md:max-w-80"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Checkbox checked={withBuiltIns} onChange={setWithBuiltIns}>
          Main agent and built-ins
        </Checkbox>
      </div>
      {shown.length > 0 && <PowersTable rows={shown} />}
      {shown.length === 0 && wanted !== '' && (
        <EmptyState icon={SearchX} title="No name or path matches" />
      )}
      {shown.length === 0 && wanted === '' && (
        <EmptyState icon={Bot} title="No sub-agent or skill to audit">
          Drop a project, a plugin or a skill’s zip on this page.
        </EmptyState>
      )}
      {more}
    </>
  );
}
