import {
  Ban,
  ChevronRight,
  CircleAlert,
  CircleCheck,
  FileText,
  type LucideIcon,
  OctagonX,
  ShieldAlert,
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
import type { Power } from '@/lib/model/power';
import { describeReason } from '@/lib/model/reason';
import { listInWords } from '@/lib/util/wording';
import { ToolNames } from './facts';
import { PowerItem } from './power-list';
import { READING_LABELS } from './verdict';

const VERDICTS: Record<HostGlance['verdict'], { label: string; tone: Tone; icon: LucideIcon }> = {
  loads: { label: 'Loads', tone: 'ok', icon: CircleCheck },
  loses: { label: 'Loads with losses', tone: 'warn', icon: TriangleAlert },
  gains: { label: 'Gains power', tone: 'danger', icon: ShieldAlert },
  fails: { label: 'Never starts', tone: 'danger', icon: Ban },
  skipped: { label: 'Skipped', tone: 'danger', icon: Ban },
  stops: { label: 'Stops the host', tone: 'danger', icon: OctagonX },
};

const COMPARED_POWERS: Power[] = ['read', 'write', 'shell', 'network'];

/** The one thing to know of this host. */
function summaryOf({ verdict, gained, losses, report }: HostGlance): string {
  if (verdict === 'gains') return `Here it can also ${listInWords(gained)}.`;
  if (verdict === 'loads') return `${report.headline}.`;
  if (verdict === 'fails') return report.access?.blocked?.text ?? '';
  const isMisplaced = report.definition.locationId === null;
  return (!isMisplaced && losses[0]?.message) || describeReason(report.definition.reason);
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-faint">{label}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </>
  );
}

function LoadedFacts({ report: { definition, access, levels } }: HostGlance): ReactNode {
  const model = access?.model ?? definition.model;
  const tools = access?.grant.tools ?? definition.tools;
  return (
    <>
      {levels && (
        <Fact label="Can">
          <ul className="flex flex-wrap gap-x-4">
            {COMPARED_POWERS.map((power) => (
              <PowerItem key={power} power={power} level={levels[power]}>
                {power}
              </PowerItem>
            ))}
          </ul>
        </Fact>
      )}
      <Fact label="Name">
        <Code>{definition.name}</Code>
      </Fact>
      {model && (
        <Fact label="Model">
          <Code>{model}</Code>
        </Fact>
      )}
      {tools && (
        <Fact label="Tools">
          <ToolNames tools={tools} />
        </Fact>
      )}
    </>
  );
}

function Detail({ glance }: { glance: HostGlance }): ReactNode {
  const { path, losses, report } = glance;
  const { definition, otherReading } = report;
  return (
    <dl className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 pr-3 pb-3 pl-8 text-xs leading-5">
      <Fact label="As">
        <Code>{path}</Code>
      </Fact>
      {definition.status === 'active' && <LoadedFacts {...glance} />}
      {losses.length > 0 && (
        <Fact label="Problems">
          {losses.map(({ rule, range, severity, message }) => (
            <p key={`${rule} ${range.start}`} className="text-muted">
              <SeverityIcon
                severity={severity}
                className="mr-1 inline size-3.5 align-text-bottom"
              />
              <InlineText text={message} />
            </p>
          ))}
        </Fact>
      )}
      {otherReading?.reading && (
        <Fact label="Otherwise">
          <InlineText text={`${READING_LABELS[otherReading.reading]}: ${otherReading.headline}.`} />
        </Fact>
      )}
    </dl>
  );
}

function HostRow({ glance }: { glance: HostGlance }): ReactNode {
  const { label, tone, icon } = VERDICTS[glance.verdict];
  return (
    <li aria-label={glance.hostName}>
      <details className="group">
        <summary className="grid cursor-pointer list-none grid-cols-[auto_9rem_minmax(0,1fr)] items-start gap-x-2 px-3 py-1.5 -outline-offset-2 hover:bg-panel md:grid-cols-[auto_9rem_6rem_minmax(0,1fr)]">
          <ChevronRight aria-hidden className="mt-1 size-3.5 text-faint group-open:rotate-90" />
          <span>
            <Badge tone={tone} icon={icon}>
              {label}
            </Badge>
          </span>
          <span className="font-semibold">{glance.hostName}</span>
          <span className="text-muted wrap-anywhere max-md:col-span-2 max-md:col-start-2 md:not-group-open:truncate">
            <InlineText text={summaryOf(glance)} />
          </span>
        </summary>
        <Detail glance={glance} />
      </details>
    </li>
  );
}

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
    <ul aria-label="This file, unchanged, in each host’s own folder" className="divide-y">
      {glances.map((glance) => (
        <HostRow key={glance.hostId} glance={glance} />
      ))}
    </ul>
  );
}
