import type { ReactNode } from 'react';
import { Code } from '@/components/ui/inline-text';
import type { Ruling } from '@/lib/model/evidence';
import { conditionalToolsOf, type Grant } from '@/lib/model/policy';
import type { Load } from '@/lib/resolve/load-report';
import { counted } from '@/lib/util/wording';
import { RulingText } from './verdict';

const MOST_TOOLS_IN_VIEW = 8;

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-faint">{label}</dt>
      <dd className="flex min-w-0 flex-col items-start gap-1 wrap-anywhere">{children}</dd>
    </>
  );
}

function Disclosure({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="rounded-sm text-muted hover:text-ink">{summary}</summary>
      <div className="mt-1 flex flex-col gap-1.5">{children}</div>
    </details>
  );
}

export function ToolNames({
  tools,
  noun = 'tool',
}: {
  tools: readonly string[];
  noun?: string;
}): ReactNode {
  if (tools.length === 0) return 'None';
  const names = (
    <p className="flex flex-wrap gap-1">
      {[...new Set(tools)].map((tool) => (
        <Code key={tool}>{tool}</Code>
      ))}
    </p>
  );
  return tools.length > MOST_TOOLS_IN_VIEW ? (
    <Disclosure summary={counted(tools.length, noun)}>{names}</Disclosure>
  ) : (
    names
  );
}

function ConditionalTools({ grant }: { grant: Grant }): ReactNode {
  const groups = grant.withheld.filter(({ isConditional }) => isConditional);
  if (groups.length === 0) return null;
  return (
    <Disclosure summary={counted(conditionalToolsOf(grant).length, 'conditional tool')}>
      {groups.map(({ tools, ruling }) => (
        <div key={ruling.text} className="flex flex-col gap-1">
          <ToolNames tools={tools} />
          <RulingText ruling={ruling} />
        </div>
      ))}
    </Disclosure>
  );
}

function Tools({ grant }: { grant: Grant }): ReactNode {
  const { basis, rules, fallbacks = [], mode } = grant.policy;
  const conditions = [...rules, ...fallbacks]
    .filter(({ effect, pattern, decision }) => effect || pattern || decision !== 'deny')
    .map(({ decision, ruling }) => (decision === 'ask' && mode ? mode.ruling : ruling));
  const withheld = grant.withheld.filter(({ isConditional }) => !isConditional);
  const all = [basis, ...withheld.map(({ ruling }) => ruling), ...conditions];
  const reasons = new Map(all.map((ruling) => [ruling.text, ruling]));
  return (
    <Fact label="Tools">
      <ToolNames tools={[...grant.tools, ...(grant.policy.serverTools ?? [])]} />
      <ConditionalTools grant={grant} />
      <Disclosure summary="Why these">
        {[...reasons.values()].map((ruling) => (
          <RulingText key={ruling.text} ruling={ruling} />
        ))}
      </Disclosure>
    </Fact>
  );
}

function Listing({
  label,
  isListed,
  whyNot,
}: {
  label: string;
  isListed: boolean;
  whyNot: Ruling | null;
}): ReactNode {
  return (
    <Fact label={label}>
      {isListed ? 'Listed' : 'Not listed'}
      {!isListed && whyNot && <RulingText ruling={whyNot} />}
    </Fact>
  );
}

export function Facts({ load: { definition, access } }: { load: Load }): ReactNode {
  const model = access?.model ?? definition.model;
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
      <Fact label="Description">
        <span className="line-clamp-4">{definition.description || 'None'}</span>
      </Fact>
      {(access || model) && (
        <Fact label="Model">
          <span>
            {model && <Code>{model}</Code>}
            {definition.model === null && <span className="text-muted"> not set in the file</span>}
          </span>
        </Fact>
      )}
      {access && <Tools grant={access.grant} />}
      {!access && definition.tools && (
        <Fact label="Tools">
          <ToolNames tools={definition.tools} />
        </Fact>
      )}
      {definition.kind === 'skill' && (
        <>
          <Listing
            label="In the / menu"
            isListed={definition.userInvocable}
            whyNot={definition.hiddenFromUser}
          />
          <Listing
            label="For the model"
            isListed={definition.modelInvocable}
            whyNot={definition.hiddenFromModel}
          />
        </>
      )}
    </dl>
  );
}
