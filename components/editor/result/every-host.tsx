import {
  Ban,
  CircleAlert,
  CircleCheck,
  FileText,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Code, InlineText } from '@/components/ui/inline-text';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { Spinner } from '@/components/ui/spinner';
import { useLazyEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace } from '@/components/workspace/store';
import type { HostGlance } from '@/lib/convert/every-host';
import { describeReason } from '@/lib/model/reason';
import type { Power } from '@/lib/resolve/powers';
import { ToolNames } from './facts';
import { PowerItem } from './power-list';
import { READING_LABELS } from './verdict';

const VERDICTS: Record<HostGlance['verdict'], { label: string; tone: Tone; icon: LucideIcon }> = {
  loads: { label: 'Loads', tone: 'ok', icon: CircleCheck },
  loses: { label: 'Loads with losses', tone: 'warn', icon: TriangleAlert },
  skipped: { label: 'Skipped', tone: 'danger', icon: Ban },
};

const COMPARED_POWERS: Power[] = ['read', 'write', 'shell', 'network'];
const NOTHING = <span className="text-faint">–</span>;

function nameCell({ report }: HostGlance): ReactNode {
  return <Code>{report.definition.name}</Code>;
}

function modelCell({ report: { definition, access } }: HostGlance): ReactNode {
  const model = access?.model ?? definition.model;
  return model ? <Code>{model}</Code> : NOTHING;
}

function toolsCell({ report: { definition, access } }: HostGlance): ReactNode {
  const tools = access?.grant.tools ?? definition.tools;
  return tools ? <ToolNames tools={tools} /> : NOTHING;
}

function powersCell({ report: { levels } }: HostGlance): ReactNode {
  if (!levels) return NOTHING;
  return (
    <ul className="grid w-fit grid-cols-[auto_auto] gap-x-3">
      {COMPARED_POWERS.map((power) => (
        <PowerItem key={power} power={power} level={levels[power]}>
          {power}
        </PowerItem>
      ))}
    </ul>
  );
}

function lossesCell({
  verdict,
  losses,
  report: { definition, otherReading },
}: HostGlance): ReactNode {
  if (verdict === 'loads' && !otherReading) return NOTHING;
  return (
    <div className="flex flex-col gap-1.5 text-muted">
      {losses.length === 0 && verdict === 'skipped' && (
        <p>
          <InlineText text={describeReason(definition.reason)} />
        </p>
      )}
      {losses.map(({ rule, range, severity, message }) => (
        <p key={`${rule} ${range.start}`}>
          <SeverityIcon severity={severity} className="mr-1 inline size-3.5 align-text-bottom" />
          <InlineText text={message} />
        </p>
      ))}
      {otherReading?.reading && (
        <p>
          <InlineText text={`${READING_LABELS[otherReading.reading]}: ${otherReading.headline}.`} />
        </p>
      )}
    </div>
  );
}

const ROWS = [
  { label: 'Can', cell: powersCell, needsLoad: true },
  { label: 'Name', cell: nameCell, needsLoad: true },
  { label: 'Model', cell: modelCell, needsLoad: true },
  { label: 'Tools', cell: toolsCell, needsLoad: true },
  { label: 'Losses', cell: lossesCell, needsLoad: false },
];

/** The open file as each host would read it, unchanged, in that host's own folder. */
export function EveryHost(): ReactNode {
  const path = useWorkspace((page) => page.openPath);
  const { data: glances, error } = useLazyEngineQuery('everyHost', path ?? '');
  if (error)
    return (
      <EmptyState icon={CircleAlert} title="The hosts could not be compared">
        {error.message}
      </EmptyState>
    );
  if (glances === undefined) return <Spinner label="Reading it as each host" />;
  if (glances === null)
    return <EmptyState icon={FileText} title="Open a sub-agent or a skill to compare hosts" />;
  return (
    <table className="w-full min-w-[56rem] table-fixed text-left text-xs leading-5">
      <caption className="sr-only">This file, unchanged, in each host’s own folder</caption>
      <thead>
        <tr>
          <td className="w-16" />
          {glances.map((glance) => (
            <HostHeading key={glance.hostId} glance={glance} />
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ label, cell, needsLoad }) => (
          <tr key={label} className="border-t align-top">
            <th scope="row" className="sticky left-0 bg-canvas px-3 py-1.5 font-normal text-faint">
              {label}
            </th>
            {glances.map((glance) => (
              <td key={glance.hostId} className="border-l px-3 py-1.5">
                {needsLoad && glance.verdict === 'skipped' ? NOTHING : cell(glance)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function HostHeading({ glance: { hostName, path, verdict } }: { glance: HostGlance }): ReactNode {
  const { label, tone, icon } = VERDICTS[verdict];
  return (
    <th scope="col" title={`As ${path}`} className="border-l px-3 py-2 align-top">
      <span className="block text-sm font-semibold">{hostName}</span>
      <Badge tone={tone} icon={icon}>
        {label}
      </Badge>
    </th>
  );
}
