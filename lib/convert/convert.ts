import { checkResolved } from '../check/check';
import { worded } from '../check/worded';
import { valueAt } from '../formats/field';
import { lineBreakOf } from '../formats/lines';
import type { Definition } from '../model/definition';
import { skillBodyLimitOf } from '../model/host';
import { isFolder, SKILL_FILE } from '../model/location';
import { describeReason } from '../model/reason';
import { assessmentOf } from '../resolve/assessment';
import { filesSeen, type SeenFile } from '../resolve/installation';
import { definitionAt, type Resolution, resolve, underOtherReading } from '../resolve/resolve';
import type { Situation } from '../resolve/situation';
import { addToGroup } from '../util/groups';
import { UsageError } from '../util/usage-error';
import { type FileChange, textAt, textFile } from '../workspace/files';
import { folderOf, foldersAbove, isInHome } from '../workspace/paths';
import { baselineOf, convertAgentTools, isSafe, reportAgentChanges } from './agent-tools';
import { type Conversion, Unconvertible } from './conversion';
import { Draft, type Job } from './draft';
import { convertDescription, convertName } from './identity';
import { convertModel } from './model';
import { convertOtherFields } from './other-fields';
import { checkInlineCommands, convertSkillTools, convertSwitches } from './skill-limits';
import { readersOf, Target } from './target';

function jobFor(source: Definition, resolution: Resolution, target: Target): Job {
  const { situation, locations } = resolution;
  const { host, files } = situation;
  const fromLocation = locations.filter(isFolder).find(({ id }) => id === source.locationId);
  const text = textAt(files, source.filePath ?? '');
  if (!fromLocation || source.status !== 'active') {
    throw new Unconvertible(
      `It is not in effect on ${host.name}. ${describeReason(source.reason)}`,
    );
  }
  if (text === null) throw new Unconvertible('It is not UTF-8 text.');
  const other = underOtherReading(resolution);
  const counterpart = other && definitionAt(other, source.path);
  const declarations = [
    source,
    counterpart && counterpart.status !== 'skipped' ? counterpart : source,
  ];
  const fromReaders = readersOf(situation);
  return {
    source,
    text,
    from: host,
    fromReaders,
    fromLocation,
    assessments: fromReaders.map((reader, index) =>
      assessmentOf(reader, source.kind, declarations[index] ?? source),
    ),
    to: target.host,
    toReaders: target.readers,
    toLocation: target.locationFor(source.kind, source.path),
  };
}

function fill(draft: Draft, target: Target): void {
  const { source, toLocation, to } = draft.job;
  if (isInHome(source.path) && !isInHome(toLocation.root)) {
    draft.gains.push(
      `${to.name} has no personal folder for it, so everyone on the project gets it.`,
    );
  }
  convertDescription(draft);
  convertName(draft, target.occupancy(source.kind));
  if (source.kind === 'agent') {
    const baseline = baselineOf(draft.job);
    convertAgentTools(draft, baseline);
    convertModel(draft);
    convertOtherFields(draft, (line) => isSafe(draft, baseline, line));
    reportAgentChanges(draft, baseline);
    return;
  }
  checkInlineCommands(draft);
  convertSkillTools(draft);
  convertSwitches(draft);
  convertModel(draft);
  convertOtherFields(draft, () => true);
  const limit = skillBodyLimitOf(to);
  if (limit && source.body.length > limit.value) {
    draft.losses.push(`${to.name} gives the model only its first ${limit.value} characters.`);
  }
}

function bodyOf(draft: Draft): string {
  const { fields, body } = draft.job.source;
  const prompt = draft.sourceKeys('prompt').map((key) => valueAt(fields, key));
  return prompt.find((value) => typeof value === 'string') ?? body;
}

/** The files of each skill's folder, other than the skill itself. */
function supportingFiles(resolution: Resolution): Map<string, SeenFile[]> {
  const paths = resolution.catalog.skill.map(({ readAt }) => readAt);
  const skills = paths.filter((path) => path.endsWith(`/${SKILL_FILE}`));
  const byFolder = new Map(skills.map((path): [string, SeenFile[]] => [folderOf(path), []]));
  for (const file of filesSeen(resolution.situation)) {
    for (const folder of foldersAbove(file.path)) {
      if (file.path !== `${folder}/${SKILL_FILE}`) byFolder.get(folder)?.push(file);
    }
  }
  return byFolder;
}

/** A skill is copied whole or not at all. */
function copiesOf(draft: Draft, files: readonly SeenFile[], target: Target): FileChange[] {
  const [from, to] = [folderOf(draft.job.source.readAt), folderOf(draft.path)];
  return files.map(({ path, ownPath, content }) => {
    const copy = `${to}${path.slice(from.length)}`;
    if (content.type === 'unread') {
      throw new Unconvertible(`\`${ownPath}\` cannot be copied. ${content.reason}`);
    }
    if (target.occupancy('skill').hasPath(copy)) {
      throw new Unconvertible(`\`${copy}\` exists, and is left as it is.`);
    }
    return { path: copy, content };
  });
}

function errorsByPath(resolution: Resolution): Map<string, string[]> {
  const errors = new Map<string, string[]>();
  for (const finding of checkResolved(resolution)) {
    if (finding.severity !== 'error') continue;
    addToGroup(errors, finding.path, worded(finding, resolution.situation.host).message);
  }
  return errors;
}

/**
 * Converts the definitions of one host to another; with `isWanted`, only some. Nothing is
 * overwritten, and no result can write or run commands where its source could not.
 */
export function convertWorkspace(
  situation: Situation,
  targetId: string,
  isWanted: (path: string) => boolean = () => true,
): Conversion[] {
  const resolution = resolve(situation);
  const target = new Target(targetId, situation);
  if (target.host === situation.host)
    throw new UsageError(`These files are already for ${target.host.name}.`);
  const supporting = supportingFiles(resolution);
  const errors = errorsByPath(resolution);

  function convert(source: Definition): Conversion {
    const { path, kind, name } = source;
    try {
      const draft = new Draft(jobFor(source, resolution, target));
      fill(draft, target);
      const [assessment] = draft.assessments().filter(({ loads }) => loads);
      if (!assessment) throw new Unconvertible(`${target.host.name} would not load the result.`);
      const lineBreak = lineBreakOf(draft.job.text);
      const text = draft.text(bodyOf(draft)).replace(/\r?\n/g, lineBreak);
      const beside =
        draft.job.fromLocation.layout === 'folders'
          ? supporting.get(folderOf(source.readAt))
          : undefined;
      const changes = [
        { path: draft.path, content: textFile(text) },
        ...copiesOf(draft, beside ?? [], target),
      ];
      target.add(kind, draft.path, draft.job.toLocation.id, assessment.declaration);
      const { gains, losses } = draft;
      const fields = draft.reportsInOrder();
      return {
        ok: true,
        path,
        kind,
        name,
        targetPath: draft.path,
        text,
        errors: errors.get(path) ?? [],
        gains,
        losses,
        fields,
        changes,
      };
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      return { ok: false, path, kind, name, reason: error.message };
    }
  }

  const isOwn = ({ filePath, reason }: Definition): boolean =>
    filePath !== null && reason.cause !== 'other-host';
  return resolution.definitions
    .filter((entry) => isOwn(entry) && isWanted(entry.path))
    .map(convert);
}

/** Null when the situation's host takes the file for no definition of its own. */
export function convertFile(
  situation: Situation,
  targetId: string,
  path: string,
): Conversion | null {
  return convertWorkspace(situation, targetId, (candidate) => candidate === path)[0] ?? null;
}
