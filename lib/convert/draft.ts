import type { Field } from '../formats/field';
import type { Format, PrintedField, Value } from '../formats/format';
import { stringAt } from '../formats/values';
import type { Kind } from '../model/declaration';
import type { Definition } from '../model/definition';
import { type FieldRole, type FieldSpec, specFor, specWithRole } from '../model/field-spec';
import type { Host } from '../model/host';
import { formatOf } from '../model/host';
import { type FolderLocation, pathIn } from '../model/location';
import { printDefinition } from '../model/template';
import { type Assessment, assessmentOf, type Reader } from '../resolve/assessment';
import { sourceFileOf } from '../resolve/read-file';
import { textFile } from '../workspace/files';
import type { FieldReport, WouldGain } from './conversion';

/** A definition on its way from one host to another. */
export interface Job {
  source: Definition;
  /** The source's exact text. */
  text: string;
  from: Host;
  /** What the source comes to under each of its host's readings. */
  assessments: Assessment[];
  /** Each host under each of its readings. */
  fromReaders: Reader[];
  toReaders: [Reader, ...Reader[]];
  to: Host;
  fromLocation: FolderLocation;
  toLocation: FolderLocation;
  /** The other files of a skill's folder, from that folder. */
  supportingPaths: string[];
  anyway: boolean;
}

/** Each trial reads the whole file, so trials have this in place of a body that is not empty. */
const STAND_IN_BODY = 'Do the job.';

export function keysWithRole(
  host: Host,
  kind: Kind,
  fields: readonly Field[],
  roles: readonly FieldRole[],
): string[] {
  const keys = fields.flatMap(({ key, children = [] }) => [
    key,
    ...children.map((child) => `${key}.${child.key}`),
  ]);
  return keys.filter((key) => roles.some((role) => role === specFor(host.fields[kind], key)?.role));
}

/** "`tools: a, b`", on one line whatever its form. */
export function describeField([key, source]: PrintedField): string {
  const lines = source.split('\n').filter((line) => /^ {2}\S/.test(line));
  const flat = lines.map((line) => line.trim().replace(/:$/, ': …')).join(', ');
  return `\`${key}: ${flat ? `{ ${flat} }` : source}\``;
}

/** The converted file as it takes shape. Every choice is tried by reading it as the target would. */
export class Draft {
  /** Each key, with its value as the target's format prints it. */
  readonly fields = new Map<string, string>();
  /** New files for a skill's folder, by their paths from there. */
  readonly sideFiles = new Map<string, string>();
  readonly reports = new Map<string, FieldReport>();
  readonly gains: string[] = [];
  readonly losses: string[] = [];
  slug = 'draft';
  private readonly trials = new Map<string, Assessment[]>();

  constructor(readonly job: Job) {}

  get kind(): Kind {
    return this.job.source.kind;
  }

  get path(): string {
    return pathIn(this.job.toLocation, this.slug);
  }

  targetSpec(role: FieldRole): FieldSpec | undefined {
    return specWithRole(this.job.to.fields[this.kind], role);
  }

  /** The keys of the source's header that have one of these roles on its host. */
  sourceKeys(...roles: FieldRole[]): string[] {
    return keysWithRole(this.job.from, this.kind, this.job.source.fields, roles);
  }

  get body(): string {
    const { fields, body } = this.job.source;
    const prompts = this.sourceKeys('prompt').map((key) => stringAt(fields, key));
    return prompts.find((text) => text !== null)?.trim() ?? body;
  }

  get format(): Format {
    return formatOf(this.job.to, this.path);
  }

  print(value: Value): string {
    return this.format.print(value, this.job.to.listStyle);
  }

  /** Refuses, unless the user has chosen to convert anyway. */
  gainOrRefuse(refusal: WouldGain): void {
    if (!this.job.anyway) throw refusal;
  }

  report(key: string, fate: FieldReport['fate'], note = ''): void {
    this.reports.set(key, { key, fate, note });
  }

  /** In the order of the source's header. */
  reportsInOrder(): FieldReport[] {
    const order = new Map(this.job.source.fields.map(({ key }, index) => [key, index]));
    const placeOf = ({ key }: FieldReport): number => order.get(key.split('.')[0] ?? key) ?? -1;
    return [...this.reports.values()].sort((left, right) => placeOf(left) - placeOf(right));
  }

  text(body: string, extra: readonly PrintedField[] = []): string {
    const fields = [...new Map([...this.fields, ...extra])];
    return printDefinition(this.job.to, this.kind, this.path, fields, body);
  }

  /** What the target makes of a text at this path, under each of its readings. */
  assessmentsOf(text: string): Assessment[] {
    const { toReaders, toLocation, to } = this.job;
    const { path } = this;
    const place = { location: toLocation, root: toLocation.root };
    const file = sourceFileOf({ path, filePath: path }, textFile(text), place);
    return toReaders.map((reader) =>
      assessmentOf(reader, this.kind, to.read(file, reader.options)),
    );
  }

  /** The same for the fields so far, with `extra` ones. */
  assessments(...extra: PrintedField[]): Assessment[] {
    const text = this.text(this.body === '' ? '' : STAND_IN_BODY, extra);
    const key = `${this.path}\n${text}`;
    const known = this.trials.get(key) ?? this.assessmentsOf(text);
    this.trials.set(key, known);
    return known;
  }

  /** Whether, with these fields, it loads and a call can start it. */
  starts(...extra: PrintedField[]): boolean {
    return this.assessments(...extra).every(({ loads, access }) => loads && !access?.blocked);
  }
}
