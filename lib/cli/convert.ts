import { lstatSync } from 'node:fs';
import {
  type Conversion,
  type Converted,
  type FieldReport,
  originalOf,
} from '../convert/conversion';
import { convertWorkspace } from '../convert/convert';
import { hostById } from '../hosts/registry';
import { toBytes } from '../workspace/files';
import { UsageError } from '../workspace/usage-error';
import { counted } from '../workspace/wording';
import { diskPathOf } from './disk';
import type { CommonFlags } from './load';
import { colors, printable, printJson, printLines } from './output';
import { placesOf } from './places';
import { type Subject, subjectsOf } from './subjects';
import { writablePath, writeAtomically } from './write';

interface ConvertFlags extends CommonFlags {
  to: string;
  write?: boolean;
}

const PAINT: Record<FieldReport['fate'], (text: string) => string> = {
  kept: colors.dim,
  translated: colors.blue,
  dropped: colors.yellow,
};

function obstacleTo({ roots }: Subject, { changes }: Converted): string | null {
  for (const { path } of changes) {
    if (writablePath(roots, path) === null) return `A link leads \`${path}\` outside the project.`;
    const exists = lstatSync(diskPathOf(roots, path), { throwIfNoEntry: false });
    if (exists) return `\`${path}\` exists, and is left as it is.`;
  }
  return null;
}

function write({ roots }: Subject, conversion: Converted): void {
  for (const { path, content } of conversion.changes) {
    if (!content || content.type === 'link') continue;
    // A skill's scripts stay executable.
    const original = originalOf(conversion, path);
    writeAtomically(diskPathOf(roots, path), toBytes(content), diskPathOf(roots, original));
  }
}

function convertSubject(subject: Subject, flags: ConvertFlags): Conversion[] {
  const isWanted = (path: string): boolean => subject.originOf(path) !== null;
  return convertWorkspace(subject.situation, flags.to, isWanted).map((result) => {
    const conversion = { ...result, path: subject.originOf(result.path) ?? result.path };
    if (!conversion.ok) return conversion;
    const { path, kind, name } = conversion;
    const reason = obstacleTo(subject, conversion);
    if (reason) return { ok: false, path, kind, name, reason };
    if (flags.write) write(subject, conversion);
    return conversion;
  });
}

function describe(conversion: Conversion): string[] {
  const path = colors.bold(printable(conversion.path));
  if (!conversion.ok)
    return [path, `  ${colors.red('refused')}     ${printable(conversion.reason)}`, ''];
  const { targetPath, errors, gains, losses, fields } = conversion;
  const row = (label: string, text: string): string => `  ${label}  ${printable(text)}`;
  return [
    `${path} → ${colors.bold(printable(targetPath))}`,
    ...errors.map((error) => row(colors.red('fix first'.padEnd(10)), error)),
    ...gains.map((gain) => row(colors.red('gains'.padEnd(10)), gain)),
    ...losses.map((loss) => row(colors.yellow('loses'.padEnd(10)), loss)),
    ...fields.map(({ key, fate, note }) =>
      row(PAINT[fate](fate.padEnd(10)), note ? `${key}: ${note}` : key),
    ),
    '',
  ];
}

function toJson(conversion: Conversion): object {
  if (!conversion.ok) return conversion;
  const { changes, ...rest } = conversion;
  return { ...rest, files: changes.map(({ path }) => path) };
}

export function convertVerb(paths: string[], flags: ConvertFlags): void {
  const target = hostById(flags.to);
  const conversions = placesOf(paths, flags.home)
    .flatMap((place) => subjectsOf(place, flags, 'skills'))
    .filter(({ situation }) => situation.host !== target)
    .flatMap((subject) => convertSubject(subject, flags));
  if (conversions.length === 0) {
    throw new UsageError(
      `Nothing to convert: no other host's definitions are in "${paths.join('", "')}".`,
    );
  }
  const converted = conversions.filter((conversion) => conversion.ok);
  const refused = conversions.length - converted.length;
  process.exitCode = refused > 0 ? 1 : 0;
  if (flags.format === 'json') {
    printJson({
      to: target.id,
      written: flags.write ?? false,
      conversions: conversions.map(toJson),
    });
    return;
  }
  const [only] = conversions.length === 1 && !flags.write ? converted : [];
  const amount = `${counted(converted.length, 'definition')} for ${target.name}`;
  printLines([
    ...conversions.flatMap(describe),
    ...(only?.text.split(/\r?\n/).map((line) => printable(line.replaceAll('\t', '  '))) ?? []),
    flags.write
      ? `Wrote ${amount}, and refused ${refused}.`
      : `Would write ${amount}, and refuse ${refused}. Add --write to do it.`,
  ]);
}
