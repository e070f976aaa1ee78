import { hostById } from '../../hosts/registry';
import type { Host } from '../../model/host';
import { describeOrphans } from '../../resolve/hosts-in-use';
import { knownFolders } from '../../resolve/known-folders';
import { describePassedOver } from '../../session/passed-over';
import { leftToOthers, subjectsOf } from '../../session/subjects';
import type { PassedOver } from '../../session/survey';
import { UsageError } from '../../util/usage-error';
import { counted, listInWords } from '../../util/wording';
import { comparePaths, isInHome } from '../../workspace/paths';
import { type CommonFlags, type Loaded, loadPlace } from '../load';
import { printable, printJson, printLines } from '../output';
import { type Place, placesOf } from '../places';
import type { ChangedFile } from './changes';
import { annotationOf } from './github';
import { type Checked, checkSubjects, type Located, shownPathOf } from './located';
import { obstaclesIn } from './obstacles';
import { sarifOf } from './sarif';
import { describeFinding, describeLeftAlone, isFixedByFlag, summarise } from './text';

interface CheckFlags extends CommonFlags {
  fix?: boolean;
  unsafe?: boolean;
  diff?: boolean;
  strict?: boolean;
  quiet?: boolean;
}

interface Project {
  place: Place;
  loaded: Loaded;
}

interface Report {
  hosts: Host[];
  checked: number;
  settingsFiles: number;
  findings: Located[];
  passedOver: PassedOver[];
  /** What there is to say of folders that several tools read. */
  notices: string[];
}

function projectAt(place: Place, flags: CheckFlags): Project {
  return { place, loaded: loadPlace(place, flags, { extent: 'definitions', isImpersonal: true }) };
}

/** Gives the projects as they are on disk afterwards. With `--diff`, nothing is written. */
async function fix(
  projects: Project[],
  flags: CheckFlags,
): Promise<{ projects: Project[]; changed: ChangedFile[]; lines: string[] }> {
  const { carryOut, placeAfter, planFixes } = await import('./fix');
  const { changedFilesOf, describeChange } = await import('./changes');
  const plans = projects.map(({ place, loaded }) =>
    planFixes(place, loaded, flags.unsafe ?? false),
  );
  const changed = plans.flatMap((plan) => changedFilesOf(plan, flags.diff ?? false));
  const lines = changed.flatMap(describeChange);
  if (flags.diff) return { projects, changed, lines };

  carryOut(plans);
  const after = projects.map((project, index) => {
    const plan = plans[index];
    return plan?.files.length ? projectAt(placeAfter(project.place, plan), flags) : project;
  });
  return { projects: after, changed, lines };
}

async function reportOn(projects: readonly Project[], { quiet }: CheckFlags): Promise<Report> {
  const results: Checked[] = [];
  for (const { place, loaded } of projects) {
    const subjects = subjectsOf(loaded.files, loaded.survey, loaded.choice);
    results.push(await checkSubjects(subjects, place.roots, obstaclesIn(place, loaded)));
  }
  return {
    hosts: [...new Set(results.flatMap(({ hosts }) => hosts))],
    notices: projects.flatMap(({ loaded: { survey, choice } }) =>
      choice.host ? [] : describeOrphans(survey.usage),
    ),
    checked: results.reduce((sum, { checked }) => sum + checked, 0),
    settingsFiles: results.reduce((sum, { settingsFiles }) => sum + settingsFiles, 0),
    findings: results
      .flatMap(({ findings }) => findings)
      .filter(({ severity }) => !quiet || severity !== 'note')
      .sort(
        (left, right) => comparePaths(left.shownPath, right.shownPath) || left.line - right.line,
      ),
    passedOver: projects.flatMap(({ place, loaded }) =>
      [...loaded.survey.passedOver, ...leftToOthers(loaded.survey, loaded.choice)].map(
        ({ path, why }) => ({
          path: shownPathOf(place.roots, path),
          why,
        }),
      ),
    ),
  };
}

function nothingFound(paths: readonly string[], { host }: CheckFlags): string[] {
  const roots = knownFolders()
    .filter((known) => (host ?? known.host.id) === known.host.id && !isInHome(known.location.root))
    .map(({ location }) => `  ${location.root}/`);
  const places = listInWords(
    paths.map((path) => `"${path}"`),
    'or',
  );
  return [
    printable(`Nothing to check: no sub-agent or skill of a known host is in ${places}.`),
    'Looked for a plugin, a SKILL.md or an agents folder anywhere, and in:',
    ...new Set(roots),
  ];
}

function closingOf(report: Report, paths: readonly string[], flags: CheckFlags): string[] {
  const { hosts, checked, settingsFiles, findings } = report;
  const unexplained = report.passedOver.filter(
    ({ why }) => why !== 'no-host-in-use' || report.notices.length === 0,
  );
  const passedOver = [...describePassedOver(unexplained), ...report.notices].map(printable);
  if (checked + settingsFiles + findings.length === 0)
    return [...nothingFound(paths, flags), ...passedOver];
  const hostNames = listInWords(hosts.map(({ name }) => name));
  const settings = settingsFiles > 0 ? ` and ${counted(settingsFiles, 'settings file')}` : '';
  const subject = `${counted(checked, 'definition')}${settings}${hostNames && ` for ${hostNames}`}`;
  return [...passedOver, `Checked ${subject}: ${summarise(findings)}`];
}

function toJson(located: Located): object {
  const { shownPath, text, filePath, obstacle, fix, ...finding } = located;
  const caution = fix?.caution ?? (obstacle && `--fix leaves the file alone: ${obstacle}.`);
  const automatic = isFixedByFlag(located);
  return { ...finding, fix: fix && { title: fix.title, automatic, caution } };
}

export async function checkVerb(paths: string[], flags: CheckFlags): Promise<void> {
  const fixes = flags.fix || flags.diff;
  if (flags.unsafe && !fixes) throw new UsageError('--unsafe goes with --fix or --diff.');
  const found = placesOf(paths, flags).map((place) => projectAt(place, flags));
  const { projects, changed, lines } = fixes
    ? await fix(found, flags)
    : { projects: found, changed: [], lines: [] };

  const report = await reportOn(projects, flags);
  const { hosts, checked, findings, passedOver } = report;
  const fails = findings.some(
    ({ severity }) => severity === 'error' || (flags.strict && severity === 'warning'),
  );
  process.exitCode = fails ? 1 : 0;

  const fixCount = changed.reduce((sum, file) => sum + file.fixes.length, 0);
  const amount = `${counted(fixCount, 'problem')} in ${counted(changed.length, 'file')}`;
  const outcome = flags.diff ? `Would fix ${amount}. Nothing was written.` : `Fixed ${amount}.`;
  const fixReport = fixes ? [...lines, ...describeLeftAlone(findings), outcome] : [];
  const closing = [...fixReport, ...closingOf(report, paths, flags)];
  if (flags.format === 'text') {
    const listed = flags.diff ? [] : findings;
    const hostName = ({ hosts: ids }: Located): string =>
      ids.map((id) => hostById(id).name).join(', ');
    printLines([...listed.flatMap((one) => describeFinding(one, hostName(one))), ...closing]);
  } else if (flags.format === 'github') {
    printLines([...findings.map(annotationOf), ...closing]);
  } else {
    const json = {
      hosts: hosts.map(({ id }) => id),
      checked,
      settingsFiles: report.settingsFiles,
      fixed: flags.diff ? 0 : fixCount,
      changed,
      passedOver,
      notices: report.notices,
      findings: findings.map(toJson),
    };
    printJson(flags.format === 'sarif' ? sarifOf(findings) : json);
    const isUntold =
      flags.format === 'sarif' && (fixes || passedOver.length + report.notices.length > 0);
    if (checked === 0 || isUntold) process.stderr.write(`${closing.join('\n')}\n`);
  }
}
