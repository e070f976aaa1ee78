import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '@/components/ui/copy-button';
import { InlineText } from '@/components/ui/inline-text';
import { usePaged } from '@/components/ui/use-paged';
import { type DigestSection, digestAsMarkdown, digestOf } from '@/lib/assist/conversion-digest';
import type { ConversionPreview } from '@/lib/assist/conversions';
import { counted } from '@/lib/util/wording';

function summaryOf(conversions: readonly ConversionPreview[]): string {
  const converted = conversions.filter((conversion) => conversion.ok);
  const gaining = converted.filter(({ gains }) => gains.length > 0).length;
  const refused = conversions.length - converted.length;
  return `${counted(conversions.length, 'definition')}: ${converted.length} can be converted, ${gaining} of them with a gain, and ${refused} refused.`;
}

export function ConversionDigest({
  conversions,
}: {
  conversions: readonly ConversionPreview[];
}): ReactNode {
  const summary = summaryOf(conversions);
  const digest = digestOf(conversions);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="font-medium">
          {summary}
        </p>
        <CopyButton size="sm" text={() => digestAsMarkdown(summary, digest)}>
          Copy the report
        </CopyButton>
      </div>
      {digest.map((section) => (
        <Section key={section.title} {...section} />
      ))}
      <h3 className="eyebrow mt-2">File by file</h3>
    </>
  );
}

function Section({ title, lines }: DigestSection): ReactNode {
  const [shown, more] = usePaged(lines);
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-1.5">{title}</h3>
      <div className="divide-y rounded-lg border">
        {shown.map(({ text, paths }) => (
          <details key={text} className="group px-3 py-1.5">
            <summary className="flex items-start gap-1.5">
              <ChevronRight className="mt-[3px] size-3.5 text-faint group-open:rotate-90" />
              <span className="min-w-0 flex-1 wrap-anywhere">
                <InlineText text={text} />
              </span>
              <span className="shrink-0 text-xs leading-5 text-muted tabular-nums">
                {counted(paths.length, 'file')}
              </span>
            </summary>
            <p className="mt-1 pl-5 font-mono text-xs whitespace-pre-line text-muted wrap-anywhere">
              {paths.join('\n')}
            </p>
          </details>
        ))}
        {more}
      </div>
    </section>
  );
}
