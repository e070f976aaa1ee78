import { type Field, fieldAt, itemOfField, type Range } from '../formats/field';
import type { Format, TextEdit } from '../formats/format';
import { json, type StrictFault, strictFaultOf } from '../formats/json';
import { oncePer } from '../util/once-per';
import { code } from '../util/wording';
import { asText, type DiskFiles, type TextFile } from '../workspace/files';
import { visibleAt, visibleByPath } from '../workspace/links';
import { comparePaths, isInHome } from '../workspace/paths';
import type { Autorun } from './autorun';
import type { Configuration, SettingsReport } from './configuration';
import { declarationOf } from './declaration';
import type { Sourced } from './evidence';
import type { Fault } from './fault';
import type { CheckedKey } from './field-spec';
import { type SuppliedLocation, settingsLocation } from './location';
import { badValuesIn } from './shapes';

/** A settings file as the host parses it. With a `fault`, the host gets none of its fields. */
export interface OpenedFile {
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

interface Parsed {
  fields: Field[];
  fault: { range: Range; text: string; remedy: string; edits: TextEdit[] | null } | null;
}

/** How a host parses one kind of settings file. */
export type Syntax = (file: TextFile) => Parsed;

/** JSON, with only these of the usual liberties. */
export function jsonWith(...allowed: StrictFault['cause'][]): Syntax {
  return oncePer((file: TextFile) => {
    const outline = json.parse(file);
    const strict = file.text.trim() === '' ? null : strictFaultOf(file, outline, allowed);
    return {
      fields: outline.entries,
      fault: strict && { ...strict, ...STRICT_FAULTS[strict.cause] },
    };
  });
}

const STRICT_JSON = jsonWith();

export function syntaxOf(format: Format): Syntax {
  return (file) => {
    const { entries: fields, fault } = format.parse(file);
    if (!fault) return { fields, fault };
    const range = { start: fault.offset, end: Math.min(fault.offset + 1, file.text.length) };
    const text = `The file is not valid ${format.name} from here on`;
    const remedy = 'Look for a missing quote or bracket here, or a key that is set twice.';
    return { fields, fault: { range, text, remedy, edits: null } };
  };
}

export const FIRST_LINE: Range = { start: 0, end: 1 };

/** Opens a host's settings files, and keeps what it asked for and what it found wrong. */
export class SettingsReader {
  readonly sources = new Map<string, SettingsReport | null>();
  readonly faults: Fault[] = [];
  readonly autoruns: Autorun[] = [];

  constructor(readonly files: DiskFiles) {}

  has(path: string): boolean {
    if (!this.sources.has(path)) this.sources.set(path, null);
    return visibleAt(this.files, path) !== undefined;
  }

  /** Null when there is no such file. */
  open(path: string, parse: Syntax = STRICT_JSON): OpenedFile | null {
    const content = this.has(path) ? visibleAt(this.files, path)?.content : undefined;
    if (!content) return null;
    if (content.type === 'unread') {
      const text = `Rolecall could not read this file, so what it sets is unknown. ${content.reason}`;
      const origin = { path, range: FIRST_LINE };
      const remedy = 'Make it an ordinary text file that you can open.';
      this.faults.push({ kind: 'skipped-settings', evidence: 'assumed', origin, text, remedy });
      return null;
    }
    const { fields, fault } = parse(asText(content));
    if (!fault) return { path, fields, fault };
    const { range, text, remedy, edits } = fault;
    return { path, fields, fault: { text, remedy, edits, origin: { path, range } } };
  }

  /** The file, unless it is missing or has a fault for which the host does not start. */
  openVital(
    path: string,
    parse: Syntax,
    keys: readonly CheckedKey[],
    host: string,
  ): OpenedFile | null {
    const file = this.open(path, parse);
    const loss = `${host} does not start`;
    if (!file) return null;
    const isBroken =
      this.isUnparsed(file, 'host-does-not-start', loss) ||
      this.refusedKeys(file, keys, 'host-does-not-start', loss).length > 0;
    if (isBroken) this.sources.set(path, { applies: false, headline: loss, facts: [] });
    return isBroken ? null : file;
  }

  /** Notes what a file that applies sets. */
  report(path: string, headline: string, values: Record<string, readonly string[]>): void {
    this.sources.set(path, { applies: true, headline, facts: factsOf(values) });
  }

  /** Lists each file that stops the host among the skipped files, under its own path. */
  brokenLocations(): SuppliedLocation[] {
    const fatal = this.faults.filter(({ kind }) => kind === 'host-does-not-start');
    const firsts = new Map(fatal.reverse().map((fault) => [fault.origin.path, fault]));
    return [...firsts].map(([path, { text, evidence }]) => {
      const refusal = { cause: 'unreadable', text, evidence } as const;
      const declaration = declarationOf(null, { name: path, traits: null, refusal });
      const place = settingsLocation(path, isInHome(path) ? 'user' : 'project', [declaration]);
      return { ...place, id: `broken:${path}`, root: '' };
    });
  }

  /** The parts of a configuration that come of reading. */
  get outcome(): Pick<Configuration<unknown>, 'failure' | 'sources' | 'faults' | 'autoruns'> {
    const { sources, faults, autoruns } = this;
    const fatal = faults.find(({ kind }) => kind === 'host-does-not-start');
    if (!fatal) return { failure: null, sources, faults, autoruns };
    const { text, evidence, origin } = fatal;
    return {
      failure: { text: `In \`${origin.path}\`: ${text}`, evidence, origin },
      sources,
      faults,
      autoruns,
    };
  }

  /** Notes that the file is lost whole, if it does not parse. `loss` completes "so …". */
  isUnparsed({ fault }: OpenedFile, kind: Fault['kind'], loss: string): boolean {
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
    { path, fields }: Pick<OpenedFile, 'path' | 'fields'>,
    keys: readonly CheckedKey[],
    kind: Fault['kind'],
    loss: string,
  ): string[] {
    return badValuesIn(fields, keys).map(({ key, range, expected }) => {
      this.faults.push({
        kind,
        evidence: 'ran',
        origin: { path, range },
        text: `${code(key)} has a value that it does not take, so ${loss}.`,
        remedy: `Write ${expected}.`,
        isSerious: true,
      });
      return key;
    });
  }
}

/** The texts in a field that holds one, or a list of them. */
export function textsAt(
  { path, fields }: Pick<OpenedFile, 'path' | 'fields'>,
  key: string,
): Sourced<string>[] {
  const field = fieldAt(fields, key);
  const items = field ? (field.items ?? [itemOfField(field)]) : [];
  return items.flatMap(({ value, range }) =>
    typeof value === 'string' ? { value, origin: { path, range } } : [],
  );
}

/** The value of a key in the last of these files that sets it. */
export function strongestAt(
  files: readonly OpenedFile[],
  key: string,
): Sourced<unknown> | undefined {
  const file = files.findLast(({ fields }) => fieldAt(fields, key));
  const field = file && fieldAt(file.fields, key);
  return field && { value: field.value, origin: { path: file.path, range: field.valueRange } };
}

export function factsOf(values: Record<string, readonly string[]>): SettingsReport['facts'] {
  return Object.entries(values).flatMap(([label, list]) =>
    list.length > 0 ? { label, values: [...list] } : [],
  );
}

/** The paths that may be those of settings files, in path order. */
export const settingsPathsIn = oncePer((files: DiskFiles) =>
  [...visibleByPath(files).keys()]
    .filter((path) => /\.(json|toml|yaml)$/.test(path))
    .sort(comparePaths),
);
