import { worstFirst } from '../../check/finding';
import { newSince } from '../../check/since';
import type { Host } from '../../model/host';
import { describeOrphans } from '../../resolve/hosts-in-use';
import { knownFolders } from '../../resolve/known-folders';
import { describePassedOver, leftUnchecked } from '../../session/passed-over';
import { leftToOthers, subjectsOf } from '../../session/subjects';
import type { PassedOver } from '../../session/survey';
import { UsageError } from '../../util/usage-error';
import { counted, listInWords, spelledOut, wholeCode } from '../../util/wording';
import { comparePaths, isInHome } from '../../workspace/paths';
import { type CommonFlags, type Loaded, loadPlace } from '../load';
import { printJson, printLines } from '../output';
import type { Place } from '../places';
import { shownPathOf } from '../shown-path';
import { asFolder, isZip, placesWithZips } from '../zips';
import type { ChangedFile } from './changes';
import { annotationOf } from './github';
import { type Checked, checkSubjects, type Located } from './located';
import { obstaclesIn } from './obstacles';
import { findingLines } from './report';
import { describeLeftAlone, isFixedByFlag, summarise } from './text';

interface CheckFlags extends CommonFlags {
  fix?: boolean;
  unsafe?: boolean;
  diff?: boolean;
  strict?: boolean;
  quiet?: boolean;
  verbose?: boolean;
  base?: string;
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
  /** How many more there are, which `--base` had too. */
  earlier: number;
  passedOver: PassedOver[];
  /** What there is to say of folders that several tools read. */
  notices: string[];
}

function projectAt(place: Place, flags: CheckFlags): Project {
  return { place, loaded: loadPlace(place, flags, { extent: 'texts', isImpersonal: true }) };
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

function checkProject({ place, loaded }: Project): Promise<Checked> {
  const subjects = subjectsOf(loaded.files, loaded.survey, loaded.choice);
  return checkSubjects(subjects, place.roots, obstaclesIn(place, loaded));
}

async function newFindings(
  project: Project,
  now: readonly Located[],
  flags: CheckFlags,
): Promise<Located[]> {
  if (flags.base === undefined) return [...now];
  const { loadBase } = await import('../base');
  const { files, survey, choice } = loadBase(
    await asFolder(flags.base),
    project,
    (place) => projectAt(place, flags).loaded,
  );
  const { findings } = await checkSubjects(subjectsOf(files, survey, choice), project.place.roots, {
    toFile: () => null,
  });
  return newSince(findings, now, (path) => !project.loaded.choice.disk?.exists(path));
}

async function reportOn(projects: readonly Project[], flags: CheckFlags): Promise<Report> {
  const results: (Checked & { earlier: number })[] = [];
  for (const project of projects) {
    const checked = await checkProject(project);
    const wanted = checked.findings.filter(({ severity }) => !flags.quiet || severity !== 'note');
    const findings = await newFindings(project, wanted, flags);
    results.push({ ...checked, findings, earlier: wanted.length - findings.length });
  }
  return {
    hosts: [...new Set(results.flatMap(({ hosts }) => hosts))],
    notices: projects.flatMap(({ loaded: { survey, choice } }) =>
      choice.host ? [] : describeOrphans(survey.usage),
    ),
    checked: results.reduce((sum, { checked }) => sum + checked, 0),
    settingsFiles: results.reduce((sum, { settingsFiles }) => sum + settingsFiles, 0),
    earlier: results.reduce((sum, { earlier }) => sum + earlier, 0),
    findings: results
      .flatMap(({ findings }) => findings)
      .sort(
        (left, right) => comparePaths(left.shownPath, right.shownPath) || left.line - right.line,
      ),
    passedOver: projects.flatMap(({ place, loaded }) =>
      [
        ...loaded.survey.passedOver,
        ...leftToOthers(loaded.survey, loaded.choice),
        ...leftUnchecked(loaded.survey, loaded.files, loaded.choice.isReported),
      ].map(({ path, why }) => ({
        path: shownPathOf(place.roots, path),
        why,
      })),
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
    spelledOut(`Nothing to check: no sub-agent or skill of a known host is in ${places}.`),
    'Looked for a plugin, a SKILL.md or an agents folder anywhere, and in:',
    ...new Set(roots),
  ];
}

function closingOf(report: Report, paths: readonly string[], flags: CheckFlags): string[] {
  const { hosts, checked, settingsFiles, findings } = report;
  const unexplained = report.passedOver.filter(
    ({ why }) => why !== 'no-host-in-use' || report.notices.length === 0,
  );
  const passedOver = [...describePassedOver(unexplained), ...report.notices].map(spelledOut);
  if (checked + settingsFiles + findings.length === 0)
    return [...nothingFound(paths, flags), ...passedOver];
  const hostNames = listInWords(hosts.map(({ name }) => name));
  const settings = settingsFiles > 0 ? ` and ${counted(settingsFiles, 'settings file')}` : '';
  const subject = `${counted(checked, 'definition')}${settings}${hostNames && ` for ${hostNames}`}`;
  if (flags.base === undefined)
    return [...passedOver, `Checked ${subject}: ${summarise(findings)}`];
  const since = `since ${spelledOut(wholeCode(flags.base))}`;
  const earlier =
    report.earlier > 0 ? [`Not shown: ${counted(report.earlier, 'finding')} from before.`] : [];
  return [
    ...passedOver,
    `Checked ${subject}, for what is new ${since}: ${summarise(findings, 'no new problems')}`,
    ...earlier,
  ];
}

function toJson(located: Located): object {
  const { shownPath, repositoryPath, source, text, filePath, obstacle, fix, ...finding } = located;
  const caution = fix?.caution ?? (obstacle && `--fix leaves the file alone: ${obstacle}.`);
  const automatic = isFixedByFlag(located);
  return { ...finding, fix: fix && { title: fix.title, automatic, caution } };
}

export async function checkVerb(paths: string[], flags: CheckFlags): Promise<void> {
  const fixes = flags.fix || flags.diff;
  if (flags.unsafe && !fixes) throw new UsageError('--unsafe goes with --fix or --diff.');
  if (fixes && paths.some(isZip)) throw new UsageError('A zip cannot be fixed. Unpack it first.');
  if (fixes && flags.base !== undefined) {
    throw new UsageError('--base does not go with --fix or --diff, which take old findings too.');
  }
  const found = (await placesWithZips(paths, flags)).map((place) => projectAt(place, flags));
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
  const worst = findings.toSorted(worstFirst);
  if (flags.format === 'text') {
    printLines([...findingLines(flags.diff ? [] : worst, flags.verbose ?? false), ...closing]);
  } else if (flags.format === 'github') {
    printLines([...worst.map(annotationOf), ...closing]);
  } else {
    const json = {
      hosts: hosts.map(({ id }) => id),
      checked,
      settingsFiles: report.settingsFiles,
      fixed: flags.diff ? 0 : fixCount,
      changed,
      earlier: report.earlier,
      passedOver,
      notices: report.notices,
      findings: findings.map(toJson),
    };
    printJson(flags.format === 'sarif' ? (await import('./sarif')).sarifOf(findings) : json);
    const isUntold =
      flags.format === 'sarif' && (fixes || passedOver.length + report.notices.length > 0);
    if (checked === 0 || isUntold) process.stderr.write(`${closing.join('\n')}\n`);
  }
}
