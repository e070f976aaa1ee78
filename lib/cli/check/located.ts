import { isAbsolute, relative, sep } from 'node:path';
import { checkWhere } from '../../check/check';
import { rulesOff } from '../../check/config';
import type { Finding } from '../../check/finding';
import type { Host } from '../../hosts/host';
import { resolve } from '../../resolve/resolve';
import { textAt } from '../../workspace/files';
import { diskPathOf } from '../disk';
import type { Subject } from '../subjects';

/** A finding at the path where its file really is. */
export interface Located extends Finding {
  /** The path as a shell in the working directory would take it. */
  shownPath: string;
  /** The file's text, for a code frame. */
  text: string | null;
}

const workingDirectory = process.cwd();

function shownPathOf({ roots }: Subject, path: string): string {
  const diskPath = diskPathOf(roots, path);
  const fromHere = relative(workingDirectory, diskPath);
  const isFarAway = fromHere.startsWith(`..${sep}..`) || isAbsolute(fromHere);
  return (isFarAway ? diskPath : fromHere).split(sep).join('/');
}

/** Speaks of a mounted collection's files by the paths that they really have. */
function reword(text: string, { mounted }: Subject): string {
  if (!mounted?.to) return text;
  return text.replaceAll(`\`${mounted.to}/`, () => (mounted.from ? `\`${mounted.from}/` : '`'));
}

/** Gives a finding's real path, or null when it was not asked about or its rule is off there. */
export function originFinder(subject: Subject): (finding: Finding) => string | null {
  const off = new Set(rulesOff(subject.situation.files).map(({ rule, path }) => `${rule} ${path}`));
  return (finding) => {
    const origin = subject.originOf(finding.path);
    return off.has(`${finding.rule} ${origin}`) ? null : origin;
  };
}

export interface Checked {
  host: Host;
  /** How many definitions were judged. */
  checked: number;
  findings: Located[];
}

export function checkSubject(subject: Subject): Checked {
  const { situation } = subject;
  const resolution = resolve(situation);
  const originOf = originFinder(subject);
  const isAskedAbout = (path: string): boolean => subject.originOf(path) !== null;
  const findings = checkWhere(resolution, isAskedAbout).flatMap((finding) => {
    const path = originOf(finding);
    if (path === null) return [];
    return {
      ...finding,
      path,
      shownPath: shownPathOf(subject, path),
      text: textAt(situation.files, finding.filePath),
      message: reword(finding.message, subject),
      remedy: reword(finding.remedy, subject),
      fix: subject.mounted && finding.fix?.moves ? null : finding.fix,
    };
  });
  const judged = resolution.definitions.filter(
    ({ filePath, path }) => filePath && isAskedAbout(path),
  );
  return { host: situation.host, checked: judged.length, findings };
}
