import type { MockNode } from './mock-disk';

function checksumOf(bytes: Uint8Array): string {
  return bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0).toString(16);
}

/** An entry as a diff shows it; null for a folder, or for nothing. */
export function describeEntry(entry: MockNode | undefined): string | null {
  switch (entry?.type) {
    case 'text':
      return entry.text;
    case 'bytes':
      return `(${entry.bytes.length} bytes that are not text, checksum ${checksumOf(entry.bytes)})\n`;
    case 'link':
      return `(a link to ${entry.target})\n`;
    case 'unread':
      return '(a file that was not copied into the sandbox)\n';
    default:
      return null;
  }
}
