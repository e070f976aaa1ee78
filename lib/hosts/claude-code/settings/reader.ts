import { type Field, fieldAt, itemOfField, type Range, rangeAt } from '../../../formats/field';
import type { TextEdit } from '../../../formats/format';
import { json, type StrictFault, strictFaultOf } from '../../../formats/json';
import type { SettingsReport } from '../../../model/configuration';
import type { Sourced } from '../../../model/evidence';
import type { Fault } from '../../../model/fault';
import type { FieldSpec } from '../../../model/field-spec';
import { oncePer } from '../../../util/once-per';
import { asText, type DiskFiles, type TextFile } from '../../../workspace/files';
import { visibleAt, visibleByPath } from '../../../workspace/links';
import { comparePaths } from '../../../workspace/paths';

/** A JSON file as the host parses it. With a `fault`, the host gets none of its fields. */
export interface JsonFile {
  path: string;
  fields: Field[];
  fault: (Pick<Fault, 'origin' | 'text' | 'remedy'> & { edits: TextEdit[] | null }) | null;
}

const STRICT_FAULTS: Record<StrictFault['cause'], { text: string; remedy: string }> = {
  comment: { text: 'JSON allows no comment', remedy: 'Delete the comment.' },
  'trailing-comma': {
    text: 'JSON allows no comma before a closing bracket',
    remedy: 'Delete the comma.',
  },
  syntax: {
    text: 'The file is not one valid JSON object from here on',
    remedy: 'Look for a missing comma, quote or bracket here, and save the file as UTF-8.',
  },
};

const parsed = oncePer((file: TextFile): { fields: Field[]; strict: StrictFault | null } => {
  const outline = json.parse(file);
  return {
    fields: outline.entries,
    strict: file.text.trim() === '' ? null : strictFaultOf(file, outline),
  };
});

export const FIRST_LINE: Range = { start: 0, end: 1 };

/** Opens the host's JSON files, and keeps what it asked for and what it found wrong. */
export class SettingsReader {
  readonly sources = new Map<string, SettingsReport | null>();
  readonly faults: Fault[] = [];

  constructor(readonly files: DiskFiles) {}

  has(path: string): boolean {
    if (!this.sources.has(path)) this.sources.set(path, null);
    return visibleAt(this.files, path) !== undefined;
  }

  /** Null when there is no such file. */
  open(path: string): JsonFile | null {
    const content = this.has(path) ? visibleAt(this.files, path)?.content : undefined;
    if (!content) return null;
    if (content.type === 'unread') {
      const text = `Rolecall could not read this file, so what it sets is unknown. ${content.reason}`;
      const origin = { path, range: FIRST_LINE };
      const remedy = 'Make it an ordinary text file that you can open.';
      this.faults.push({ kind: 'skipped-settings', evidence: 'assumed', origin, text, remedy });
      return null;
    }
    const { fields, strict } = parsed(asText(content));
    if (!strict) return { path, fields, fault: null };
    const origin = { path, range: strict.range };
    return { path, fields, fault: { ...STRICT_FAULTS[strict.cause], origin, edits: strict.edits } };
  }

  /** Notes that the file is lost whole, if it does not parse. `loss` completes "so …". */
  isUnparsed({ fault }: JsonFile, kind: Fault['kind'], loss: string): boolean {
    if (!fault) return false;
    const { text, remedy, origin, edits } = fault;
    const effect = 'With this fix, all that the file sets starts to apply.';
    const fix = edits ? { title: 'Make it strict JSON', edits, effect } : undefined;
    this.faults.push({
      kind,
      evidence: 'ran',
      origin,
      text: `${text}, so ${loss}.`,
      remedy,
      fix,
      isSerious: true,
    });
    return true;
  }

  /** Notes each of these keys whose value the host refuses, and returns them. */
  refusedKeys(
    { path, fields }: Pick<JsonFile, 'path' | 'fields'>,
    specs: readonly JsonKey[],
    kind: Fault['kind'],
    loss: string,
  ): string[] {
    return specs.flatMap(({ key, schema, expected }) => {
      const field = fieldAt(fields, key);
      const issue = field && schema.safeParse(field.value).error?.issues[0];
      if (!field || !issue) return [];
      this.faults.push({
        kind,
        evidence: 'ran',
        origin: { path, range: rangeAt(itemOfField(field), issue.path) },
        text: `\`${key}\` has a value that it does not take, so ${loss}.`,
        remedy: `Write ${expected}.`,
        isSerious: true,
      });
      return key;
    });
  }
}

/** A key of a JSON file. Its schema takes all that the host takes. */
export interface JsonKey extends Pick<FieldSpec, 'key' | 'schema'> {
  /** Completes "Write …". */
  expected: string;
}

/** The texts in a field that holds one, or a list of them. */
export function textsAt(
  { path, fields }: Pick<JsonFile, 'path' | 'fields'>,
  key: string,
): Sourced<string>[] {
  const field = fieldAt(fields, key);
  const items = field ? (field.items ?? [itemOfField(field)]) : [];
  return items.flatMap(({ value, range }) =>
    typeof value === 'string' ? { value, origin: { path, range } } : [],
  );
}

export function factsOf(values: Record<string, readonly string[]>): SettingsReport['facts'] {
  return Object.entries(values).flatMap(([label, list]) =>
    list.length > 0 ? { label, values: [...list] } : [],
  );
}

/** In path order. */
export const jsonPathsIn = oncePer((files: DiskFiles) =>
  [...visibleByPath(files).keys()].filter((path) => path.endsWith('.json')).sort(comparePaths),
);
