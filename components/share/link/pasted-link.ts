import { splitFragment } from '@/lib/share/link/fragment';

/** The fragment of a link made on any copy of the site, alone or as copied for a bug report. */
export function fragmentIn(text: string): string | null {
  const fragment = /^\s*(?:\[.*\]\(|<)?(?:https?:\/\/[^\s#]*)?#(v.*)$/s.exec(text)?.[1];
  return fragment !== undefined && splitFragment(fragment) ? fragment : null;
}
