import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { auditOf } from '../../audit/audit';
import type { ScriptReader } from '../../audit/autoruns';
import { changesSince } from '../../audit/changes';
import { type Inspection, inspect } from '../../audit/inspect';
import { describeOrphans } from '../../resolve/hosts-in-use';
import { partOf } from '../../session/session';
import { leftToOthers, subjectsOf } from '../../session/subjects';
import { isInHome } from '../../workspace/paths';
import { type CommonFlags, type Loaded, loadPlace } from '../load';
import { printJson, printLines } from '../output';
import { type Place, placesOf } from '../places';
import { scriptReaderFor } from '../scripts';
import { shownPathOf } from '../shown-path';
import { auditToJson } from './json';
import { auditMarkdown } from './markdown';
import { type AuditReport, joinReports, withPaths } from './report';
import { auditLines } from './text';

interface AuditFlags extends CommonFlags {
  base?: string;
  verbose?: boolean;
}

function isZip(path: string): boolean {
  return (
    /\.(zip|skill)$/i.test(path) && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? false)
  );
}

async function asFolder(path: string): Promise<string> {
  return isZip(path) ? (await import('./unzip')).unzipped(path) : path;
}

function inspectAll({ files, survey, choice }: Loaded, read: ScriptReader): Promise<Inspection[]> {
  return Promise.all(
    subjectsOf(files, survey, choice).map((subject) => inspect(partOf(subject), read)),
  );
}

async function reportOn(
  place: Place,
  flags: AuditFlags,
  baseFolder?: string,
): Promise<AuditReport> {
  const load = (where: Place): Loaded =>
    loadPlace(where, flags, { extent: 'texts', isImpersonal: true });
  const loaded = load(place);
  const { files, survey, choice } = loaded;
  const inspections = await inspectAll(loaded, scriptReaderFor(place.roots));
  const audit = auditOf(inspections);
  const report = {
    ...audit,
    notices: [...audit.notices, ...(choice.host ? [] : describeOrphans(survey.usage))],
    passedOver: [...survey.passedOver, ...leftToOthers(survey, choice)],
    changes: null,
  };
  if (flags.base === undefined) return report;

  const base = (await import('../base')).loadBase(
    baseFolder ?? flags.base,
    { place, loaded },
    load,
  );
  const earlier = { files: base.files, inspections: await inspectAll(base, base.readScript) };
  return {
    ...report,
    changes: { base: flags.base, ...(await changesSince(earlier, inspections, files)) },
  };
}

/** A zip's files are named from the zip, and not from the folder that they were unpacked in. */
function pathShower({ roots }: Place, zips: ReadonlyMap<string, string>): (path: string) => string {
  const [folder, zip] =
    [...zips].find(([one]) => join(roots.project, sep).startsWith(join(one, sep))) ?? [];
  if (folder === undefined || zip === undefined) return (path) => shownPathOf(roots, path);
  return (path) =>
    isInHome(path) ? path : join(zip, relative(folder, roots.project), path).split(sep).join('/');
}

export async function auditVerb(paths: string[], flags: AuditFlags): Promise<void> {
  const folders = await Promise.all(paths.map(asFolder));
  const zips = new Map(
    folders.flatMap((folder, index) =>
      folder === paths[index] ? [] : [[folder, paths[index] as string]],
    ),
  );
  const baseFolder = flags.base && (await asFolder(flags.base));

  const reports: AuditReport[] = [];
  for (const place of placesOf(folders, flags)) {
    const report = await reportOn(place, flags, baseFolder);
    reports.push(flags.format === 'json' ? report : withPaths(report, pathShower(place, zips)));
  }
  const report = reports.reduce(joinReports);
  process.exitCode = report.changes?.gains.length ? 1 : 0;

  if (flags.format === 'json') printJson(auditToJson(report));
  else if (flags.format === 'markdown') printLines(auditMarkdown(report));
  else printLines(auditLines(report, flags.verbose ?? false));
}
