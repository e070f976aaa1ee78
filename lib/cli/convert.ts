import { existsSync, lstatSync } from 'node:fs';
import {
  type Conversion,
  type Converted,
  type FieldReport,
  originalOf,
} from '../convert/conversion';
import { convertWorkspace } from '../convert/convert';
import { hostById } from '../hosts/registry';
import type { Host } from '../model/host';
import type { Collection } from '../resolve/collections';
import { installedSituation, type Subject, subjectsOf } from '../session/subjects';
import { addToGroup } from '../util/groups';
import { UsageError } from '../util/usage-error';
import { counted, spelledOut } from '../util/wording';
import { toBytes } from '../workspace/files';
import { diskPathOf, type Roots } from './disk';
import { withChangesSoFar } from './failure';
import { type CommonFlags, type Loaded, loadPlace } from './load';
import { colors, printJson, printLines } from './output';
import { type Place, placesOf } from './places';
import { createFiles, type NewFile, writablePath } from './write';

interface ConvertFlags extends CommonFlags {
  to: string;
  write?: boolean;
  anyway?: boolean;
}

const PAINT: Record<FieldReport['fate'], (text: string) => string> = {
  kept: colors.dim,
  translated: colors.blue,
  dropped: colors.yellow,
};

function obstacleTo(roots: Roots, { changes }: Converted): string | null {
  for (const { path } of changes) {
    if (writablePath(roots, path) === null) return `A link leads \`${path}\` outside the project.`;
    const exists = lstatSync(diskPathOf(roots, path), { throwIfNoEntry: false });
    if (exists) return `\`${path}\` exists, and is left as it is.`;
  }
  return null;
}

/** The definition comes last, so that a host never finds a skill without its other files. */
function newFilesOf(roots: Roots, conversion: Converted): NewFile[] {
  return conversion.changes.toReversed().flatMap(({ path, content }) => {
    if (!content) return [];
    const original = diskPathOf(roots, originalOf(conversion, path));
    // A file that the conversion adds has no original of its own.
    const modeFrom = existsSync(original) ? original : diskPathOf(roots, conversion.path);
    return { diskPath: diskPathOf(roots, path), bytes: toBytes(content), modeFrom };
  });
}

interface Planned {
  roots: Roots;
  conversion: Conversion;
}

/** Collections are converted together, so that they share the target's names and its room. */
function sourcesIn({ files, survey, choice }: Loaded): Omit<Subject, 'collection'>[] {
  const byHost = new Map<unknown, Collection[]>();
  for (const collection of survey.collections) {
    addToGroup(byHost, choice.host ?? collection.host, collection);
  }
  const hosted = subjectsOf(files, survey, choice).filter(({ collection }) => collection === null);
  // A file that several hosts read is converted once, as its owner reads it.
  const isFirstJudge = (path: string, host: Host): boolean =>
    choice.host !== undefined || (survey.usage.judges.get(path)?.[0] ?? host) === host;
  return [
    ...hosted.map(({ situation, owns }) => ({
      situation,
      owns: (path: string) => owns(path) && isFirstJudge(path, situation.host),
    })),
    ...[...byHost.values()].map((collections) => ({
      situation: installedSituation(files, collections as [Collection], choice, true),
      owns: () => true,
    })),
  ];
}

function plan(place: Place, flags: ConvertFlags): Planned[] {
  const { roots } = place;
  return sourcesIn(loadPlace(place, flags, { extent: 'skills' }))
    .filter(({ situation }) => situation.host.id !== flags.to)
    .flatMap(({ situation, owns }) =>
      convertWorkspace(situation, flags.to, { isWanted: owns, anyway: flags.anyway }),
    )
    .map((conversion) => ({ roots, conversion }));
}

/** Looks at the disk only now, since an earlier conversion may have taken the path. */
function carryOut(planned: readonly Planned[], flags: ConvertFlags): Conversion[] {
  const written: string[] = [];
  try {
    return planned.map(({ roots, conversion }) => {
      if (!conversion.ok) return conversion;
      const { path, kind, name, targetPath } = conversion;
      const reason = obstacleTo(roots, conversion);
      if (reason) return { ok: false, path, kind, name, reason };
      if (flags.write) {
        createFiles(newFilesOf(roots, conversion));
        written.push(targetPath);
      }
      return conversion;
    });
  } catch (error) {
    throw flags.write ? withChangesSoFar(error, written) : error;
  }
}

function describe(conversion: Conversion): string[] {
  const path = colors.bold(spelledOut(conversion.path));
  if (!conversion.ok)
    return [path, `  ${colors.red('refused')}     ${spelledOut(conversion.reason)}`, ''];
  const { targetPath, errors, gains, losses, fields } = conversion;
  const row = (label: string, text: string): string => `  ${label}  ${spelledOut(text)}`;
  return [
    `${path} → ${colors.bold(spelledOut(targetPath))}`,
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
  const planned = placesOf(paths, flags).flatMap((place) => plan(place, flags));
  const conversions = carryOut(planned, flags);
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
  const forcible = conversions.filter(
    (conversion) => !conversion.ok && conversion.wouldGain,
  ).length;
  const [only] = conversions.length === 1 && !flags.write ? converted : [];
  const amount = `${counted(converted.length, 'definition')} for ${target.name}`;
  printLines([
    ...conversions.flatMap(describe),
    ...(only?.text.split(/\r?\n/).map((line) => spelledOut(line.replaceAll('\t', '  '))) ?? []),
    ...(forcible > 0
      ? [
          `--anyway converts ${forcible} of those that are refused, with more power than they have now.`,
        ]
      : []),
    flags.write
      ? `Wrote ${amount}, and refused ${refused}.`
      : `Would write ${amount}, and refuse ${refused}. Add --write to do it.`,
  ]);
}
