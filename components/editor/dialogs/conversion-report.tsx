import { ChevronRight, CircleX, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { CopyButton } from '@/components/ui/copy-button';
import { DiffView } from '@/components/ui/diff-view';
import { Code, InlineText } from '@/components/ui/inline-text';
import type { ConversionPreview } from '@/lib/assist/conversions';
import type { Converted, FieldReport } from '@/lib/convert/conversion';

const FATE_TONES: Record<FieldReport['fate'], Tone> = {
  kept: 'neutral',
  translated: 'info',
  dropped: 'warn',
};

function Sentences({ sentences }: { sentences: readonly string[] }): ReactNode {
  return sentences.map((sentence) => (
    <p key={sentence}>
      <InlineText text={sentence} />
    </p>
  ));
}

/** A sentence for each thing that does not carry over, so that it shows before the details do. */
function lossesOf({ losses, fields }: Converted): string[] {
  const dropped = fields.filter(({ fate }) => fate === 'dropped').map(({ key }) => `\`${key}\``);
  return dropped.length > 0 ? [...losses, `Dropped: ${dropped.join(', ')}.`] : losses;
}

function Verdict({ conversion }: { conversion: ConversionPreview }): ReactNode {
  if (!conversion.ok) return <Badge tone="danger">Refused</Badge>;
  if (conversion.errors.length > 0) return <Badge tone="danger">Has errors</Badge>;
  if (conversion.gains.length > 0)
    return (
      <Badge tone="warn" icon={TriangleAlert}>
        With gains
      </Badge>
    );
  return lossesOf(conversion).length > 0 ? (
    <Badge tone="info">With losses</Badge>
  ) : (
    <Badge tone="ok">Nothing lost</Badge>
  );
}

export function ConversionReport({
  conversion,
  startsOpen,
}: {
  conversion: ConversionPreview;
  startsOpen: boolean;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <article className="flex flex-col items-stretch gap-2 rounded-lg border p-3">
      <div className="flex items-start justify-between gap-3">
        <h3 className="font-mono text-xs leading-5 wrap-anywhere">
          {conversion.path}
          {conversion.ok && <b className="font-semibold"> → {conversion.targetPath}</b>}
        </h3>
        <Verdict conversion={conversion} />
      </div>
      {!conversion.ok && <Sentences sentences={[conversion.reason]} />}
      {conversion.ok && conversion.errors.length > 0 && (
        <Callout tone="danger" icon={CircleX}>
          <p className="font-medium">
            Fix the original first. The result keeps what it really does, not what was intended.
          </p>
          <Sentences sentences={conversion.errors} />
        </Callout>
      )}
      {conversion.ok && conversion.gains.length > 0 && (
        <Callout tone="warn" icon={TriangleAlert}>
          <Sentences sentences={conversion.gains} />
        </Callout>
      )}
      {conversion.ok && (
        <>
          <Sentences sentences={lossesOf(conversion)} />
          <button
            type="button"
            aria-expanded={isOpen}
            className="group flex items-center gap-1 self-start rounded-sm text-muted hover:text-ink"
            onClick={() => setIsOpen(!isOpen)}
          >
            <ChevronRight className="size-3.5 group-aria-expanded:rotate-90" />
            Fields and diff
          </button>
          {isOpen && <Details conversion={conversion} before={conversion.before} />}
        </>
      )}
    </article>
  );
}

function Details({
  conversion: { fields, text },
  before,
}: {
  conversion: Converted;
  before: string | null;
}): ReactNode {
  return (
    <>
      <table aria-label="Fields" className="text-left">
        <tbody>
          {fields.map(({ key, fate, note }) => (
            <tr key={key} className="border-t align-top">
              <th scope="row" className="w-1/4 py-1.5 pr-3 font-normal">
                <Code>{key}</Code>
              </th>
              <td className="w-24 py-1.5 pr-3">
                <Badge tone={FATE_TONES[fate]}>{fate}</Badge>
              </td>
              <td className="py-1.5 text-muted">
                <InlineText text={note} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <DiffView before={before} after={text} />
      <CopyButton size="sm" className="self-start" text={text}>
        Copy the converted file
      </CopyButton>
    </>
  );
}
