import type { FileContent } from '../../workspace/files';

const PERMISSION_BITS = 0o777;
const [REGULAR_FILE, SYMBOLIC_LINK] = [0o100000, 0o120000];

function usualMode(file: FileContent): number {
  return file.type === 'text' && file.text.startsWith('#!') ? 0o755 : 0o644;
}

/** The file with the permissions of its zip entry. A zip from Windows has none. */
export function withUnixMode(file: FileContent, unixMode: number | undefined): FileContent {
  const mode = (unixMode ?? 0) & PERMISSION_BITS;
  return mode === 0 || mode === usualMode(file) ? file : { ...file, mode };
}

export function unixModeOf(file: FileContent): number {
  if (file.type === 'link') return SYMBOLIC_LINK | PERMISSION_BITS;
  return REGULAR_FILE | (file.mode ?? usualMode(file));
}
