import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/inline-text';
import { readExample, readExamples } from '@/lib/examples/load';
import { withBasePath } from '@/lib/site';

interface Props {
  params: Promise<{ slug: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { slug: string }[] {
  return readExamples().map(({ slug }) => ({ slug }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, outcome } = readExample((await params).slug);
  return { title, description: outcome.replaceAll('`', '') };
}

/** The example's lasting address. It leads straight on to the view that shows its point. */
export default async function ExamplePage({ params }: Props): Promise<ReactNode> {
  const { slug, title, outcome, view } = readExample((await params).slug);
  const href = withBasePath(`/${view}/#example=${slug}`);
  return (
    <main id="main" className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-2 p-6">
      <meta httpEquiv="refresh" content={`0;url=${href}`} />
      <h1 className="text-lg font-semibold">{title}</h1>
      <p className="text-sm text-muted">
        <InlineText text={outcome} />
      </p>
      <a href={href} className="link text-sm">
        Open in the playground
      </a>
    </main>
  );
}
