import { publishedCase, readExample, readExamples } from '@/lib/examples/load';

export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams(): { slug: string }[] {
  return readExamples().map(({ slug }) => ({ slug }));
}

export async function GET(
  _: Request,
  { params }: { params: Promise<{ slug: string }> },
): Promise<Response> {
  return Response.json(await publishedCase(readExample((await params).slug)));
}
