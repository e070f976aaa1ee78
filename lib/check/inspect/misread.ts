import { valueAt } from '../../formats/field';
import type { FileContext, KnownEntry } from './context';

function comparable(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return text.replace(/\s+/g, ' ').trim();
}

/** Whether, under some reading, the host does not get the value that YAML gives this entry. */
function isMisread({ declarations }: FileContext, { entry, spec }: KnownEntry): boolean {
  const key = spec.key.includes('.') ? spec.key : entry.key;
  return declarations.some(({ fields }) => {
    const value = valueAt(fields, key);
    return value !== entry.value && comparable(value) !== comparable(entry.value);
  });
}

/** The valid scalar entries that the host reads as something else. */
export function misreadScalars(file: FileContext): KnownEntry[] {
  return file.known.filter(
    (known) =>
      known.entry.fault === null && typeof known.entry.value !== 'object' && isMisread(file, known),
  );
}

/** A comment after the value, on the value's last line. */
export function trailingComment({ source, valueRange }: KnownEntry['entry']): string | null {
  const rest = source.text.slice(Math.max(0, valueRange.end - source.start)).trim();
  return rest.startsWith('#') ? rest : null;
}
