import { auditOf } from '../../audit/audit';
import { changesSince } from '../../audit/changes';
import { type Inspection, inspect } from '../../audit/inspect';
import type { ScriptReader } from '../../audit/scripts';
import { describeOrphans } from '../../resolve/hosts-in-use';
import { partOf } from '../../session/session';
import { leftToOthers, subjectsOf } from '../../session/subjects';
import { type CommonFlags, type Loaded, loadPlace } from '../load';
import { printJson, printLines } from '../output';
import type { Place } from '../places';
import { scriptReaderFor } from '../scripts';
import { shownPathOf } from '../shown-path';
import { asFolder, placesWithZips } from '../zips';
import { auditToJson } from './json';
import { auditMarkdown } from './markdown';
import { type AuditReport, joinReports, withPaths } from './report';
import { auditLines } from './text';

interface AuditFlags extends CommonFlags {
  base?: string;
  verbose?: boolean;
}

function inspectAll({ files, survey, choice }: Loaded, read: ScriptReader): Promise<Inspection[]> {
  return Promise.all(
    subjectsOf(files, survey, choice).map((subject) => inspect(partOf(subject), read)),
  );
}

async function reportOn(place: Place, flags: AuditFlags): Promise<AuditReport> {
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
    await asFolder(flags.base),
    { place, loaded },
    load,
  );
  const earlier = { files: base.files, inspections: await inspectAll(base, base.readScript) };
  return {
    ...report,
    changes: { base: flags.base, ...(await changesSince(earlier, inspections, files)) },
  };
}

export async function auditVerb(paths: string[], flags: AuditFlags): Promise<void> {
  const reports: AuditReport[] = [];
  for (const place of await placesWithZips(paths, flags)) {
    const report = await reportOn(place, flags);
    reports.push(
      flags.format === 'json'
        ? report
        : withPaths(report, (path) => shownPathOf(place.roots, path)),
    );
  }
  const report = reports.reduce(joinReports);
  process.exitCode = report.changes?.gains.length ? 1 : 0;

  if (flags.format === 'json') printJson(auditToJson(report));
  else if (flags.format === 'markdown') printLines(auditMarkdown(report));
  else printLines(auditLines(report, flags.verbose ?? false));
}
