// What `rolecall serve` and the page say to each other about a project on disk.
import { fromBase64, toBase64 } from '../share/link/payload';
import { type FileContent, fromBytes, textFile } from '../workspace/files';

export const API_ROOT = '/api/workspaces/local';

/** A file's content in JSON. A file that is not UTF-8 text has an `encoding`. */
export interface WireContent {
  content: string;
  encoding?: 'base64' | 'link';
}

/** One path, with its content and version, or `null` once it is gone. */
export type WireChange = [path: string, file: (WireContent & { version: string }) | null];

/** The answer to `GET /files?since=REVISION`. */
export interface Snapshot {
  /** The same for one project and home folder at every launch. It does not reveal their paths. */
  id: string;
  name: string;
  /** The host and the file to open with. Only in a whole snapshot, and if the files point to a host. */
  start?: { hostId: string; path?: string };
  revision: number;
  changes: WireChange[];
  /** The files that are not served although a host would look at them. */
  unread: [path: string, reason: string][];
}

/** The answer to `GET /head`. */
export interface HeadFiles {
  files: [path: string, file: WireContent][];
}

export function toWire(file: FileContent): WireContent {
  if (file.type === 'text') return { content: file.text };
  if (file.type === 'link') return { content: file.target, encoding: 'link' };
  return { content: toBase64(file.bytes), encoding: 'base64' };
}

export function fromWire({ content, encoding }: WireContent): FileContent {
  if (encoding === 'link') return { type: 'link', target: content };
  return encoding === 'base64' ? fromBytes(fromBase64(content)) : textFile(content);
}
