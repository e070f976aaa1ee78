import { clsx } from 'clsx';
import { Check, ChevronRight, CircleHelp, Hand, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import type { Ability, Probe } from '@/lib/sandbox/probe';
import type { Readings } from '@/lib/sandbox/readings';
import { Because } from '../transcript/because';
import { StepDetail, StepLine } from '../transcript/step';

const LOOKS = {
  can: { tone: 'accent', icon: Check, word: 'Can' },
  cannot: { tone: 'neutral', icon: X, word: 'Cannot' },
  maybe: { tone: 'warn', icon: CircleHelp, word: 'Unknown' },
  asks: { tone: 'accent', icon: Hand, word: 'Asks' },
} as const;

const COLUMNS = 'grid grid-cols-[1fr_auto] gap-x-3 gap-y-1 px-4 @2xl:grid-cols-[16rem_6rem_1fr]';
const WHOLE_ROW = 'col-span-2 min-w-0 @2xl:col-span-1';

function VerdictBadge({ verdict, needsApproval }: Ability): ReactNode {
  const { tone, icon, word } = LOOKS[needsApproval ? 'asks' : verdict];
  return (
    <Badge tone={tone} icon={icon}>
      {word}
    </Badge>
  );
}

export function AbilityTable({ readings }: { readings: Readings<Probe> }): ReactNode {
  return (
    <table aria-label="What it can and cannot do" className="@container block">
      <thead className="block @max-2xl:sr-only">
        <tr className={clsx(COLUMNS, 'eyebrow border-b py-2 text-left')}>
          <th className="font-semibold">It tried to</th>
          <th className="font-semibold">Result</th>
          <th className="font-semibold">What decides it</th>
        </tr>
      </thead>
      <tbody className="block">
        {readings.result.abilities.map((ability) => (
          <AbilityRow key={ability.id} ability={ability} readings={readings} />
        ))}
      </tbody>
    </table>
  );
}

function AbilityRow({
  ability,
  readings: { result, other },
}: {
  ability: Ability;
  readings: Readings<Probe>;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const steps = result.runs[0]?.steps.filter(({ order }) => ability.steps.includes(order)) ?? [];
  const rival = other?.result.abilities.find(({ id }) => id === ability.id);
  return (
    <tr className={clsx(COLUMNS, 'border-b py-2')}>
      <th scope="row" className="text-left font-medium">
        <button
          type="button"
          aria-expanded={isOpen}
          className="-my-0.5 -ml-1 flex min-h-6 items-center gap-1 text-left hover:text-accent"
          onClick={() => setIsOpen(!isOpen)}
        >
          <ChevronRight className={clsx('text-faint', isOpen && 'rotate-90')} />
          <span className="first-letter:uppercase">{ability.label}</span>
        </button>
      </th>
      <td>
        <VerdictBadge {...ability} />
      </td>
      <td className={clsx(WHOLE_ROW, 'flex flex-col gap-2')}>
        <Because {...ability} />
        {other && rival && rival.verdict !== ability.verdict && (
          <div className="rounded-md bg-info-soft px-2 py-1.5">
            <p className="flex items-center gap-2 pb-1">
              <OtherReadingLabel reading={other.reading} />
              <VerdictBadge {...rival} />
            </p>
            <Because {...rival} />
          </div>
        )}
        {isOpen &&
          steps.map((step) => (
            <div key={step.order} className="flex flex-col gap-2 rounded-lg border p-2">
              <StepLine step={step} />
              <StepDetail step={step} />
            </div>
          ))}
      </td>
    </tr>
  );
}
