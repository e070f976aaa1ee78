import type { Declaration } from '../model/declaration';
import type { SourceFile } from '../model/host';
import { oncePer } from '../util/once-per';
import { asText, type BinaryFile, type TextFile, toBytes } from '../workspace/files';
import { formatBytes, LIMITS } from '../workspace/limits';
import type { VisibleFile } from '../workspace/links';
import type { Placement } from './place';
import type { Situation } from './situation';

type Content = TextFile | BinaryFile;
type FileReader = (file: VisibleFile, content: Content, placement: Placement) => Declaration;

export const TOO_LARGE = `It is larger than ${formatBytes(LIMITS.definitionBytes)}, the most that Rolecall reads of a definition.`;

function isTooLarge(content: Content): boolean {
  if (content.type === 'bytes') return content.bytes.length > LIMITS.definitionBytes;
  // One UTF-16 unit is one to three bytes, so most files need no encoding to tell.
  const { length } = content.text;
  if (length * 3 <= LIMITS.definitionBytes) return false;
  return length > LIMITS.definitionBytes || toBytes(content).length > LIMITS.definitionBytes;
}

/** Why Rolecall does not read this file; null when it does. */
export function whyNotRead({ content }: VisibleFile): string | null {
  if (content.type === 'unread') return content.reason;
  return isTooLarge(content) ? TOO_LARGE : null;
}

export function sourceFileOf(
  { path, filePath }: Pick<VisibleFile, 'path' | 'filePath'>,
  content: Content,
  { location, root }: Pick<Placement, 'location' | 'root'>,
): SourceFile {
  return {
    path,
    filePath,
    location,
    root,
    content: asText(content),
    isUtf8: content.type === 'text',
  };
}

interface Remembered {
  reader: string;
  locationId: string;
  path: string;
  declaration: Declaration;
}

const readingsOf = oncePer((_content: Content): Remembered[] => []);
/** Enough for every host under each reading, without growing as options change. */
const MOST_DECLARATIONS_PER_FILE = 16;

/** Reads files for one situation. A file is read again only once its content or place changes. */
export function fileReader({ host, options }: Situation): FileReader {
  // The working directory decides which files are read, and not how.
  const reader = `${host.id} ${JSON.stringify({ ...options, cwd: '' })}`;
  return (file, content, placement) => {
    const { path } = file;
    const locationId = placement.location.id;
    const known = readingsOf(content);
    const found = known.find(
      (entry) => entry.path === path && entry.locationId === locationId && entry.reader === reader,
    );
    if (found) return found.declaration;
    const declaration = host.read(sourceFileOf(file, content, placement), options);
    if (known.push({ reader, locationId, path, declaration }) > MOST_DECLARATIONS_PER_FILE)
      known.shift();
    return declaration;
  };
}
