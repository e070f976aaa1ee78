import { hostById } from '../../hosts/registry';
import { knownFolders } from '../../resolve/known-folders';
import { comparePaths, isInHome } from '../../workspace/paths';
import { counted, listInWords } from '../../workspace/wording';
import type { CommonFlags } from '../load';
import { printable, printJson, printLines } from '../output';
import { placesOf } from '../places';
import { subjectsOf } from '../subjects';
import { tuneFor } from '../tune';
import { fixPlace } from './fix-on-disk';
import { annotationOf } from './github';
import { checkSubject, type Located } from './located';
import { sarifOf } from './sarif';
import { describeFinding, summarise } from './text';

interface CheckFlags extends CommonFlags {
  fix?: boolean;
  strict?: boolean;
  quiet?: boolean;
}

function nothingFound(paths: readonly string[], { host }: CheckFlags): string[] {
  const roots = knownFolders()
    .filter((known) => (host ?? known.host.id) === known.host.id && !isInHome(known.location.root))
    .map(({ location }) => `  ${location.root}/`);
  return [
    printable(
      `Nothing to check: no sub-agent or skill is in ${listInWords(
        paths.map((path) => `"${path}"`),
        'or',
      )}.`,
    ),
    'Looked for a plugin, a SKILL.md or an agents folder anywhere, and in:',
    ...new Set(roots),
  ];
}

function toJson({ shownPath, text, filePath, fix, ...finding }: Located): object {
  return { ...finding, fix: fix && { title: fix.title, automatic: !fix.caution } };
}

export async function checkVerb(paths: string[], flags: CheckFlags): Promise<void> {
  const places = placesOf(paths, flags.home);
  const fixed = flags.fix ? places.reduce((sum, place) => sum + fixPlace(place, flags), 0) : 0;

  const subjects = places.flatMap((place) => subjectsOf(place, flags, 'definitions'));
  await tuneFor(subjects.reduce((sum, { situation }) => sum + situation.files.size, 0));
  const results = subjects.map(checkSubject);
  const checked = results.reduce((sum, result) => sum + result.checked, 0);
  const hosts = [
    ...new Set(results.filter((result) => result.checked > 0).map(({ host }) => host)),
  ];
  const findings = results
    .flatMap((result) => result.findings)
    .filter(({ severity }) => !flags.quiet || severity !== 'note')
    .sort((left, right) => comparePaths(left.shownPath, right.shownPath));
  const fails = findings.some(
    ({ severity }) => severity === 'error' || (flags.strict && severity === 'warning'),
  );
  process.exitCode = fails ? 1 : 0;

  const hostNames = listInWords(hosts.map(({ name }) => name));
  const corrected = flags.fix ? [`Fixed ${counted(fixed, 'problem')}.`] : [];
  const closing =
    checked === 0 && findings.length === 0
      ? nothingFound(paths, flags)
      : [
          ...corrected,
          `Checked ${counted(checked, 'definition')} for ${hostNames}: ${summarise(findings)}`,
        ];
  if (flags.format === 'text') {
    printLines([
      ...findings.flatMap((finding) => describeFinding(finding, hostById(finding.host).name)),
      ...closing,
    ]);
  } else if (flags.format === 'github') {
    printLines([...findings.map(annotationOf), ...closing]);
  } else {
    const report = {
      hosts: hosts.map(({ id }) => id),
      checked,
      fixed,
      findings: findings.map(toJson),
    };
    printJson(flags.format === 'sarif' ? sarifOf(findings) : report);
    if (checked === 0) process.stderr.write(`${closing.join('\n')}\n`);
  }
}
