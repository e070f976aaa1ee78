import type { Range } from '../field';
import type { Line } from '../lines';

/** A line that its author meant as `key: value`, whether or not YAML agrees. */
export interface KeyLine {
  key: string;
  keyRange: Range;
  /** The colon, and anything that stands in for the space after it. */
  separator: Range;
  isSeparated: boolean;
  isIndented: boolean;
}

const KEY =
  /^([ \t]*)(["']?[\p{L}\p{N}\p{Cf}_$][\p{L}\p{N}\p{Cf}_.-]*["']?)[ \t]*([:：=][\u00A0\u3000\p{Cf}]*)/u;

/** Keys that mark text as a header on every host, for telling a broken one from prose. */
const COMMON_KEY =
  /^(name|description|model|base|color|license|permissionMode|test_files_only)$|^[\w-]*(tool|invoca)[\w-]*\p{Cf}*$/iu;

export function keyLineOf({ text, start }: Line): KeyLine | null {
  const [whole, indent = '', key = '', separator = ''] = KEY.exec(text) ?? [];
  if (whole === undefined) return null;
  const rest = text.slice(whole.length);
  const isSeparated = separator === ':' && /^([ \t]|$)/.test(rest);
  // Without the space, a URL, a time or a sentence in another script would pass for a key.
  const isWord = !separator.startsWith('=') && /^[a-z][\w-]+$/.test(key);
  const isKeyLike = (isWord || isCommonKey(key)) && !rest.startsWith('//');
  // An indented `name = …` is more likely a line of code inside a value.
  if (!isSeparated && (!isKeyLike || (indent !== '' && separator.startsWith('=')))) return null;
  const keyStart = start + indent.length;
  const end = start + whole.length;
  return {
    key: key.replace(/^["']|["']$/g, ''),
    keyRange: { start: keyStart, end: keyStart + key.length },
    separator: { start: end - separator.length, end },
    isSeparated,
    isIndented: indent !== '',
  };
}

export function isCommonKey(key: string): boolean {
  return COMMON_KEY.test(key);
}

export function startsCommonField(line: Line): boolean {
  const keyLine = keyLineOf(line);
  return keyLine !== null && !keyLine.isIndented && isCommonKey(keyLine.key);
}
