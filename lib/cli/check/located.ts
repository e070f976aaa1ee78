import { checkWhere } from '../../check/check';
import { ruleSettingsIn } from '../../check/config';
import type { Finding, WordedFinding } from '../../check/finding';
import { mergeAcrossHosts } from '../../check/merge';
import { prepareToCheck } from '../../check/rules/unapproved-command';
import { sourceLineOf } from '../../check/since';
import { worded } from '../../check/worded';
import { withoutSecrets } from '../../formats/secrets';
import type { Host } from '../../model/host';
import { resolve } from '../../resolve/resolve';
import type { Subject } from '../../session/subjects';
import type { DiskFiles } from '../../workspace/files';
import type { Roots } from '../disk';
import { repositoryPathsIn, shownPathOf } from '../shown-path';
import type { Obstacles } from './obstacles';

/** A finding at the path where its file really is. */
export interface Located extends WordedFinding {
  /** The path as a shell in the working directory would take it. */
  shownPath: string;
  /** The file that holds the text, from its repository's root. GitHub knows it by this. */
  repositoryPath: string;
  /** The text of its line. */
  source: string;
  /** The file's text, for a code frame. */
  text: string | null;
  /** Why `--fix` leaves the file alone, whatever the fix; null when it does not. */
  obstacle: string | null;
}

export interface Checked {
  /** The hosts that judged some file. */
  hosts: Host[];
  /** How many definitions were judged. */
  checked: number;
  settingsFiles: number;
  findings: Located[];
}

function printableText(files: DiskFiles, path: string): string | null {
  const file = files.get(path);
  return file?.type === 'text' ? withoutSecrets(path, file) : null;
}

/** What the subjects of one project find, with each finding once however many hosts make it. */
export async function checkSubjects(
  subjects: readonly Subject[],
  roots: Roots,
  obstacles: Pick<Obstacles, 'toFile'>,
): Promise<Checked> {
  const [hosts, definitions, settings] = [new Set<Host>(), new Set<string>(), new Set<string>()];
  const found: { finding: Finding; subject: Subject }[] = [];
  for (const subject of subjects) {
    const { situation, owns } = subject;
    const resolution = resolve(situation);
    await prepareToCheck(resolution);
    for (const finding of checkWhere(resolution, owns)) found.push({ finding, subject });
    const { isIgnored } = ruleSettingsIn(situation.files);
    const isChecked = (path: string): boolean => owns(path) && !isIgnored(path);
    const judged = resolution.definitions.filter(
      ({ filePath, path }) => filePath && isChecked(path),
    );
    const read = [...resolution.sources].filter(([path, report]) => report && isChecked(path));
    for (const { path } of judged) definitions.add(path);
    for (const [path] of read) settings.add(path);
    if (judged.length + read.length > 0) hosts.add(situation.host);
  }
  const repositoryPathOf = repositoryPathsIn(roots);
  const findings = mergeAcrossHosts(found).map(({ finding, subject }) => ({
    ...worded(finding, subject.situation.host),
    shownPath: shownPathOf(roots, finding.path),
    repositoryPath: repositoryPathOf(finding.filePath),
    source: sourceLineOf(subject.situation.files, finding),
    text:
      finding.severity === 'note' ? null : printableText(subject.situation.files, finding.filePath),
    obstacle: finding.fix && obstacles.toFile(subject, finding.path),
  }));
  return { hosts: [...hosts], checked: definitions.size, settingsFiles: settings.size, findings };
}
