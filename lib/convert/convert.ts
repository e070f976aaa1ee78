import { checkResolved } from '../check/check';
import { worded } from '../check/worded';
import { lineBreakOf } from '../formats/lines';
import type { Declaration } from '../model/declaration';
import type { Definition } from '../model/definition';
import { isFolder, SKILL_FILE } from '../model/location';
import { describeReason } from '../model/reason';
import { type Assessment, assessmentOf } from '../resolve/assessment';
import { filesSeen, type SeenFile } from '../resolve/installation';
import { definitionAt, type Resolution, resolve, underOtherReading } from '../resolve/resolve';
import type { Situation } from '../resolve/situation';
import { addToGroup } from '../util/groups';
import { UsageError } from '../util/usage-error';
import { type FileChange, textAt, textFile } from '../workspace/files';
import { folderOf, foldersAbove, isInHome, pathBelow } from '../workspace/paths';
import { convertAgentTools, widenedBy } from './agent-tools';
import type { Baseline } from './baseline';
import { baselineOf } from './baseline';
import { compareAgents, compareSkillTools, compareTexts } from './compare';
import { type Conversion, type ConversionChoice, Unconvertible, WouldGain } from './conversion';
import { Draft, type Job } from './draft';
import { convertDescription, convertName } from './identity';
import { convertModel } from './model';
import { convertOtherFields } from './other-fields';
import { checkInlineCommands, convertSkillTools, convertSwitches } from './skill-limits';
import { readersOf, Target } from './target';

function jobFor(
  source: Definition,
  resolution: Resolution,
  target: Target,
): Omit<Job, 'supportingPaths' | 'anyway'> {
  const { situation, locations } = resolution;
  const { host, files } = situation;
  const fromLocation = locations.filter(isFolder).find(({ id }) => id === source.locationId);
  const text = textAt(files, source.filePath ?? '');
  if (source.filePath === null)
    throw new Unconvertible(
      'It is defined in a settings file. Move it to a file of its own first.',
    );
  if (!fromLocation || source.status !== 'active') {
    throw new Unconvertible(
      `It is not in effect on ${host.name}. ${describeReason(source.reason)}`,
    );
  }
  if (text === null) throw new Unconvertible('It is not UTF-8 text.');
  if (source.headerState === 'code')
    throw new Unconvertible('Its header is a program, which Rolecall does not run.');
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

function fillAgent(draft: Draft, baseline: Baseline): void {
  const { to } = draft.job;
  convertAgentTools(draft, baseline);
  convertSwitches(draft);
  convertModel(draft);
  const widened = widenedBy(draft, baseline).length;
  convertOtherFields(draft, (field) =>
    widenedBy(draft, baseline, field).length > widened
      ? `On ${to.name} it would add tools that write.`
      : null,
  );
}

function fillSkill(draft: Draft): void {
  checkInlineCommands(draft);
  convertSkillTools(draft);
  convertSwitches(draft);
  convertModel(draft);
  convertOtherFields(draft, () => null);
}

/** Returns the finished text, with what the target makes of it. Throws unless that loads and starts. */
function fill(draft: Draft, target: Target): { text: string; result: Declaration } {
  const { source, toLocation, to } = draft.job;
  if (isInHome(source.path) && !isInHome(toLocation.root)) {
    draft.gains.push(
      `${to.name} has no personal folder for it, so everyone on the project gets it.`,
    );
  }
  convertDescription(draft);
  convertName(draft, target.occupancy(source.kind));
  const baseline = source.kind === 'agent' ? baselineOf(draft.job) : null;
  if (baseline) fillAgent(draft, baseline);
  else fillSkill(draft);

  const text = draft.text(draft.body).replace(/\r?\n/g, lineBreakOf(draft.job.text));
  const results = draft.assessmentsOf(text);
  const [first] = results as [Assessment];
  const fault = first.declaration.refusal ?? first.access?.blocked;
  if (fault)
    throw new Unconvertible(
      `It would not ${first.loads ? 'start' : 'load'} on ${to.name}. ${fault.text}`,
    );
  if (baseline) compareAgents(draft, baseline, results);
  else compareSkillTools(draft, first.declaration);
  compareTexts(draft, results);
  return { text, result: first.declaration };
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
 * Converts the definitions of one host to another. Nothing is overwritten and, unless
 * it is asked for, no result can write or run commands where its source could not.
 */
export function convertWorkspace(
  situation: Situation,
  targetId: string,
  { isWanted = () => true, anyway = false }: ConversionChoice = {},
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
      const job = jobFor(source, resolution, target);
      const folder = folderOf(source.readAt);
      const beside = (job.fromLocation.layout === 'folders' && supporting.get(folder)) || [];
      const supportingPaths = beside.map((file) => pathBelow(folder, file.path));
      const draft = new Draft({ ...job, supportingPaths, anyway });
      const { text, result } = fill(draft, target);
      const changes = [
        { path: draft.path, content: textFile(text) },
        ...copiesOf(draft, beside, target),
        ...Array.from(draft.sideFiles, ([inner, side]) => ({
          path: `${folderOf(draft.path)}/${inner}`,
          content: textFile(side),
        })),
      ];
      target.add(kind, draft.path, job.toLocation.id, result);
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
      return {
        ok: false,
        path,
        kind,
        name,
        reason: error.message,
        wouldGain: error instanceof WouldGain,
      };
    }
  }

  const declaredIn = new Set<string | null>(
    resolution.locations.flatMap((one) => (!isFolder(one) && one.file ? one.id : [])),
  );
  const isOwn = ({ filePath, locationId, reason }: Definition): boolean =>
    (filePath !== null || declaredIn.has(locationId)) &&
    reason.cause !== 'other-host' &&
    reason.cause !== 'merged';
  return resolution.definitions
    .filter((entry) => isOwn(entry) && isWanted(entry.path))
    .map(convert);
}

/** Null when the situation's host takes the file for no definition of its own. */
export function convertFile(
  situation: Situation,
  targetId: string,
  path: string,
  anyway = false,
): Conversion | null {
  return (
    convertWorkspace(situation, targetId, { isWanted: (one) => one === path, anyway })[0] ?? null
  );
}
