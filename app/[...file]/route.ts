import { publishedFiles } from '@/lib/docs/published-files';

interface Params {
  file: string[];
}

export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams(): Params[] {
  return Array.from(publishedFiles().keys(), (href) => ({ file: href.split('/').slice(1) }));
}

export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const { file } = await params;
  return new Response(publishedFiles().get(`/${file.join('/')}`)?.());
}
