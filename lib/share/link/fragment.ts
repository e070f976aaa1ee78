/**
 * A link's fragment is `v<format>.<data>.end`. The closing word shows that the link is whole, and
 * keeps a chat tool from taking a last `-` or `_` of the data for punctuation.
 */
export const LINK_FORMAT = 1;

interface FragmentParts {
  format: number;
  /** base64url, unless the link is damaged. */
  data: string;
  isWhole: boolean;
}

export function joinFragment(data: string): string {
  return `v${LINK_FORMAT}.${data}.end`;
}

/** Null when the fragment is not a link's. White space, as a mail program adds it, is dropped. */
export function splitFragment(fragment: string): FragmentParts | null {
  const match = /^v(\d+)(?:$|\.([^.]*)(\.end)?)/.exec(fragment.replace(/\s|%20|%0A|%0D/gi, ''));
  if (!match) return null;
  const [, format, data = '', end] = match;
  return { format: Number(format), data, isWhole: end !== undefined };
}
