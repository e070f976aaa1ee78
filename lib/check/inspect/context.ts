import type { Format } from '../../formats/format';
import { frontmatter } from '../../formats/frontmatter';
import { type Entry, entryOf, inlineEntryOf } from '../../formats/frontmatter/entries';
import type { Outline } from '../../formats/outline';
import type { Declaration, Kind, Refusal } from '../../model/declaration';
import { type FieldRole, type FieldSpec, parentKeysOf, specFor } from '../../model/field-spec';
import { formatOf, type Host, type SourceFile } from '../../model/host';
import { isSkillFileName } from '../../model/location';
import type { Assessment, Reader } from '../../resolve/assessment';
import { visiblePartOf } from './invisible';
import { nearMissOfKey } from './known-keys';

/** An entry, with the host's field that it was meant to be. */
export interface KnownEntry {
  entry: Entry;
  spec: FieldSpec;
  /** False when the key is a near miss, which the host does not read. */
  isExact: boolean;
}

export interface FileContext {
  host: Host;
  kind: Kind;
  source: SourceFile;
  text: string;
  format: Format;
  outline: Outline;
  known: KnownEntry[];
  unknown: Entry[];
  /** The chosen reading, then the other where the host has two. */
  readers: [Reader, ...Reader[]];
  /** What the host makes of the file as it stands, under each of `readers`. */
  declarations: [Declaration, ...Declaration[]];
}

export interface MeaningContext extends FileContext {
  /** What the host would make of the file without its faults of form, under each of `readers`. */
  intended: [Assessment, ...Assessment[]];
}

function nestedEntries(
  text: string,
  format: Format,
  parent: Entry,
  specs: readonly FieldSpec[],
): KnownEntry[] {
  const toEntry =
    format !== frontmatter || parent.source.text.startsWith('{') ? inlineEntryOf : entryOf;
  return (parent.children ?? []).flatMap((child) => {
    const spec = specFor(specs, `${parent.key}.${child.key}`);
    return spec ? [{ entry: toEntry(text, child), spec, isExact: true }] : [];
  });
}

function classify(
  text: string,
  format: Format,
  entries: readonly Entry[],
  specs: readonly FieldSpec[],
  kind: Kind,
): Pick<FileContext, 'known' | 'unknown'> {
  const known: KnownEntry[] = [];
  const unknown: Entry[] = [];
  const present = new Set(entries.map(({ key }) => specFor(specs, key)));
  for (const entry of entries) {
    if (parentKeysOf(specs).has(entry.key)) {
      const spec = specFor(specs, entry.key);
      known.push(
        ...(spec ? [{ entry, spec, isExact: true }] : []),
        ...nestedEntries(text, format, entry, specs),
      );
      continue;
    }
    const exact = entry.key.includes('.') ? undefined : specFor(specs, entry.key);
    const near = exact ? undefined : nearMissOfKey(visiblePartOf(entry.key), specs, kind);
    // A similar key whose value has another shape is some other tool's field.
    const spec =
      exact ?? (near?.role || near?.schema.safeParse(entry.value).success ? near : undefined);
    if (spec && (exact || !present.has(spec))) known.push({ entry, spec, isExact: spec === exact });
    else unknown.push(entry);
    present.add(spec);
  }
  return { known, unknown };
}

export function contextOf(
  source: SourceFile,
  readers: FileContext['readers'],
  declarations: FileContext['declarations'],
): FileContext {
  const [{ host }] = readers;
  const { kind } = source.location;
  const { text } = source.content;
  const format = formatOf(host, source.path);
  const outline = format.parse(source.content);
  const { known, unknown } = classify(text, format, outline.entries, host.fields[kind], kind);
  return { host, kind, source, text, format, outline, readers, declarations, known, unknown };
}

/** The entry in effect for a role: the last of them. */
export function entryWithRole({ known }: FileContext, role: FieldRole): Entry | undefined {
  return known.findLast(({ spec }) => spec.role === role)?.entry;
}

export function entryWithKey({ known }: FileContext, key: string | undefined): Entry | undefined {
  return known.findLast(({ spec }) => spec.key === key)?.entry;
}

/** The entry of a key, or else of the top-level key that it lies under. */
export function entryAt(file: FileContext, key: string): Entry | undefined {
  const [top] = key.split('.');
  return (
    entryWithKey(file, key) ??
    file.outline.entries.findLast((entry) => entry.key === key || entry.key === top)
  );
}

/** Why the host would give up on the file over this key, once its faults of form are mended. */
export function refusalOver({ intended }: MeaningContext, key: string): Refusal | undefined {
  return intended[0].declaration.refusedFields?.find((refusal) => refusal.key === key);
}

export function isToolList({ role }: FieldSpec): boolean {
  return role === 'tools' || role === 'denied-tools';
}

/** Whether the header has a field that is there to limit a sub-agent's tools. */
export function hasToolLimit(file: FileContext): boolean {
  const roles = ['tools', 'base', 'permission-map', 'tool-switches'] as const;
  return roles.some((role) => entryWithRole(file, role));
}

export function isBlank({ value }: Entry): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

export function isCommand({ kind, source }: FileContext): boolean {
  return kind === 'skill' && source.location.layout !== 'folders' && !isSkillFileName(source.path);
}

/** A tool list that is not valid YAML, and that the host wants written another way in any case. */
export function isBrokenToolList({ host, known }: FileContext, entry: Entry): boolean {
  const { fault, source } = entry;
  const needsRewriting =
    fault === 'unquoted' ||
    (fault === 'other' && source.text.startsWith('[')) ||
    (fault === 'tabs' && host.listStyle === 'json');
  return needsRewriting && known.some((field) => field.entry === entry && isToolList(field.spec));
}
