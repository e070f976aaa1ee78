import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSteps } from '@/components/resolve/view-state';
import { EmptyState } from '@/components/ui/empty-state';
import { HelpLink } from '@/components/ui/help-link';
import { InlineText } from '@/components/ui/inline-text';
import { Reason } from '@/components/ui/reason';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { Probe } from '@/lib/sandbox/probe';
import type { Readings } from '@/lib/sandbox/readings';
import { AgentPicker, CallOptions, type CallProps } from '../call-form';
import { Pending } from '../pending';
import { Split } from '../split';
import { Headline } from '../transcript/headline';
import { ResultTabs } from '../transcript/result-tabs';
import { RunFacts } from '../transcript/run-facts';
import { AbilityTable } from './ability-table';
import { WidestCall } from './widest-call';

export function ProbePane(props: CallProps): ReactNode {
  const { data, error } = useEngineQuery('probeAgent', useSteps(), props.request);
  const run = data?.result.runs[0];
  const controls = (
    <div className="flex flex-col gap-4 p-3">
      <AgentPicker {...props} />
      <CallOptions />
      {run?.ok && (
        <div className="border-t pt-4 max-md:hidden">
          <RunFacts run={run} />
        </div>
      )}
    </div>
  );
  return (
    <Split size={280} controls={controls}>
      {data ? (
        <ProbeResult readings={data} {...props} />
      ) : (
        <Pending label="Probing…" error={error} />
      )}
    </Split>
  );
}

function verdictOf({ runs: [run], summary }: Probe): string {
  return run?.ok ? `\`${run.label}\` ${summary}.` : `It does not start. ${run?.reason}`;
}

function ProbeResult({
  readings,
  roster,
  request,
}: CallProps & { readings: Readings<Probe> }): ReactNode {
  const { result, other } = readings;
  const [run] = result.runs;
  const otherVerdict = other && `Under the ${other.reading} reading: ${verdictOf(other.result)}`;
  if (!run?.ok) {
    return (
      <EmptyState icon={Ban} titleAs="h2" title="This call starts no sub-agent">
        <InlineText text={`${run?.reason} ${otherVerdict ?? ''}`} />
      </EmptyState>
    );
  }
  return (
    <div className="flex h-full flex-col">
      <Headline title={verdictOf(result)}>
        <p>
          <InlineText text={`It runs on \`${run.model}\`. `} />
          Scripted calls on a copy in memory show what the host allows, not what a model would
          choose. <HelpLink page="rolecall/sandbox/">How this works</HelpLink>
        </p>
        {otherVerdict && (
          <p className="font-medium text-info">
            <InlineText text={otherVerdict} />
          </p>
        )}
        {roster.widest && <WidestCall widest={roster.widest} request={request} shown={readings} />}
      </Headline>
      <ResultTabs
        transcript={result}
        other={other}
        first={{
          label: 'Can and cannot',
          content: (
            <>
              <AbilityTable readings={readings} />
              <div className="flex flex-col gap-1.5 p-4 empty:hidden">
                {run.remarks.map((remark) => (
                  <Reason key={remark.text} why={remark} />
                ))}
              </div>
            </>
          ),
        }}
      />
    </div>
  );
}
