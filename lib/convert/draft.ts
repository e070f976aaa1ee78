import { definitionText } from '../formats/frontmatter/write';
import type { Kind } from '../model/declaration';
import type { Definition } from '../model/definition';
import { type FieldRole, type FieldSpec, specFor, specWithRole } from '../model/field-spec';
import type { Host } from '../model/host';
import { type FolderLocation, pathIn } from '../model/location';
import { type Assessment, assessmentOf, type Reader } from '../resolve/assessment';
import { sourceFileOf } from '../resolve/read-file';
import { textFile } from '../workspace/files';
import type { FieldReport } from './conversion';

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
}

type HeaderLine = readonly [key: string, value: string];

/** The converted file as it takes shape. Every choice is tried by reading it as the target would. */
export class Draft {
  readonly lines = new Map<string, string>();
  readonly reports = new Map<string, FieldReport>();
  readonly gains: string[] = [];
  readonly losses: string[] = [];
  slug = 'draft';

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
    const specs = this.job.from.fields[this.kind];
    const keys = this.job.source.fields.flatMap(({ key, children = [] }) => [
      key,
      ...children.map((child) => `${key}.${child.key}`),
    ]);
    return keys.filter((key) => roles.some((role) => role === specFor(specs, key)?.role));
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

  text(body: string, extra: readonly HeaderLine[] = []): string {
    return definitionText([...new Map([...this.lines, ...extra])], body);
  }

  /** What the target makes of the header so far, with `extra` lines, under each of its readings. */
  assessments(...extra: HeaderLine[]): Assessment[] {
    const { toReaders, toLocation, to } = this.job;
    const { path } = this;
    const place = { location: toLocation, root: toLocation.root };
    const file = sourceFileOf({ path, filePath: path }, textFile(this.text('', extra)), place);
    return toReaders.map((reader) =>
      assessmentOf(reader, this.kind, to.read(file, reader.options)),
    );
  }
}
