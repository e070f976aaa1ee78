import type { MetadataRoute } from 'next';
import { manual } from '@/lib/docs/manual';
import { PUBLIC_URL } from '@/lib/site';

export const dynamic = 'force-static';

const MAIN_PAGES = ['/', '/editor/', '/resolve/', '/sandbox/', '/examples/'];

export default function sitemap(): MetadataRoute.Sitemap {
  const hrefs = [...MAIN_PAGES, ...manual().pages.map(({ href }) => href)];
  return hrefs.map((href) => ({ url: `${PUBLIC_URL}${href}` }));
}
