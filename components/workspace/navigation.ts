import { usePathname, useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { Range } from '@/lib/formats/field';
import { openFile } from './actions';
import { VIEWS, type ViewId } from './views';

let navigate: ((href: string, how: 'push' | 'replace') => void) | undefined;

export function useView(): ViewId {
  const pathname = usePathname();
  return VIEWS.find(({ id }) => pathname.startsWith(`/${id}`))?.id ?? 'editor';
}

/** The shell lends its router, so that commands can change page from outside React. */
export function useLendRouter(): void {
  const router = useRouter();
  const pathname = usePathname();
  useEffect(() => {
    navigate = (href, how) => {
      if (href !== pathname) router[how](href);
    };
  }, [router, pathname]);
}

export function goTo(page: ViewId | 'examples' | 'docs'): void {
  navigate?.(`/${page}/`, 'push');
}

/** Changes view without adding to the browser's history. */
export function replaceView(view: ViewId): void {
  navigate?.(`/${view}/`, 'replace');
}

export function showInEditor(path: string, range?: Range): void {
  openFile(path, range);
  goTo('editor');
}
