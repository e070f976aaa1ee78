import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Article } from '@/components/docs/article';
import { manual } from '@/lib/docs/manual';
import { docsHref, markdownHref, type Page, slugOfPage } from '@/lib/docs/page';
import { PUBLIC_URL } from '@/lib/site';

interface Params {
  slug?: string[];
}

interface Props {
  params: Promise<Params>;
}

export const dynamicParams = false;

export function generateStaticParams(): Params[] {
  return manual().pages.map((page) => ({ slug: slugOfPage(page) }));
}

async function pageFor({ params }: Props): Promise<Page> {
  const { slug = [] } = await params;
  return manual().pages.find(({ href }) => href === docsHref(...slug)) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { href, title, description } = await pageFor(props);
  return {
    title: title.replaceAll('`', ''),
    description: description.replaceAll('`', ''),
    alternates: {
      canonical: PUBLIC_URL ? `${PUBLIC_URL}${href}` : null,
      types: { 'text/markdown': `${PUBLIC_URL}${markdownHref(href)}` },
    },
  };
}

export default async function DocsPage(props: Props): Promise<ReactNode> {
  return <Article page={await pageFor(props)} manual={manual()} />;
}
