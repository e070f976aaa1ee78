import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { TONE_TEXT } from '@/components/ui/badge';
import { SEVERITY_LOOKS } from '@/components/ui/severity-icon';
import { lineAndColumn } from '@/lib/assist/saved-text';
import type { Severity } from '@/lib/check/finding';
import type { Range } from '@/lib/formats/field';
import { spelledOut } from '@/lib/util/wording';

interface Marker {
  finding: { severity: Severity; revealed?: string };
  range: Range;
}

/** Lines after these are drawn as one block without numbers, so that a huge file stays fluid. */
const NUMBERED_LINES = 1500;

const UNDERLINES: Record<Severity, string> = {
  error: 'decoration-danger decoration-wavy',
  warning: 'decoration-warn decoration-wavy',
  note: 'decoration-info decoration-dotted',
};

interface BackdropProps {
  ref: Ref<HTMLDivElement>;
  text: string;
  /** Worst first. */
  markers: readonly Marker[];
}

/** An invisible copy of the text, which wraps as the text area does and gives it its height. */
export function Backdrop({ ref, text, markers }: BackdropProps): ReactNode {
  const lines = text.split('\n');
  const rest = lines.splice(NUMBERED_LINES).join('\n');
  let next = 0;
  return (
    <div
      ref={ref}
      aria-hidden
      className="py-3 pr-4 pl-10 wrap-break-word whitespace-pre-wrap text-transparent select-none md:pl-14"
    >
      {lines.map((line, index) => {
        const start = next;
        next += line.length + 1;
        const touching = markers.filter(
          ({ range }) => range.start < next && Math.max(range.end, range.start + 1) > start,
        );
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its number
        return <Line key={index} number={index + 1} text={line} start={start} markers={touching} />;
      })}
      {rest && `${rest}\n`}
    </div>
  );
}

interface LineProps {
  number: number;
  text: string;
  start: number;
  markers: readonly Marker[];
}

function Line({ number, text, start, markers }: LineProps): ReactNode {
  const worst = markers[0]?.finding.severity;
  const hidden = markers.flatMap(({ finding }) => finding.revealed ?? []);
  const edges = markers.flatMap(({ range }) => [range.start - start, range.end - start]);
  const cuts = [...new Set([0, ...edges.filter((edge) => edge > 0 && edge < text.length)])].sort(
    (left, right) => left - right,
  );
  return (
    <div className="relative min-h-lh">
      <span
        data-number={number}
        className={clsx(
          'absolute right-full mr-3 whitespace-nowrap before:content-[attr(data-number)] md:mr-6',
          worst ? `font-bold ${TONE_TEXT[SEVERITY_LOOKS[worst].tone]}` : 'text-faint',
        )}
      />
      {hidden.length > 0 && (
        <span className="revealed-text absolute top-full right-0 z-1 max-w-full truncate rounded bg-danger-soft px-1 text-xs text-danger">
          Hidden: {spelledOut(hidden.join(' '))}
        </span>
      )}
      {cuts.map((cut, index) => {
        const part = text.slice(cut, cuts[index + 1]);
        const severity = markers.find(
          ({ range }) => range.start <= start + cut && start + cut < range.end,
        )?.finding.severity;
        if (!severity) return part;
        return (
          <span
            key={cut}
            data-marker={severity}
            className={clsx(
              'underline underline-offset-4 [text-decoration-skip-ink:none]',
              UNDERLINES[severity],
            )}
          >
            {part}
          </span>
        );
      })}
    </div>
  );
}

export function scrollToOffset(backdrop: HTMLElement, text: string, offset: number): void {
  const index = Math.min(lineAndColumn(text, offset).line, NUMBERED_LINES) - 1;
  backdrop.children[index]?.scrollIntoView({ block: 'nearest' });
}
