// The one place that decides which fixes may be applied in bulk. A fix is safe when the host is
// known and, for every host in use that reads the file, it adds no power, changes no name that is called,
// alters no text that was read as written, and moves nothing.

import { applyEdits, overlap } from '../../formats/edits';
import type { Format, TextEdit } from '../../formats/format';
import type { Declaration } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import { formatOf, type Host } from '../../model/host';
import { isFolder } from '../../model/location';
import { type Assessment, assessmentOf } from '../../resolve/assessment';
import { hostsThatJudge, usageOf } from '../../resolve/hosts-in-use';
import { findHit, type Placement } from '../../resolve/place';
import { fileReader } from '../../resolve/read-file';
import { namesakesOf, type Resolution, resolve } from '../../resolve/resolve';
import {
  otherReading,
  type Situation,
  searchedFolders,
  situationOf,
} from '../../resolve/situation';
import { addToGroup } from '../../util/groups';
import { oncePer } from '../../util/once-per';
import { code } from '../../util/wording';
import { type DiskFiles, type TextFile, textFile } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { type VisibleFile, visibleFiles } from '../../workspace/links';
import { hostsListedIn } from '../config';
import type { Fix } from '../finding';
import { toolsBeyond } from '../weighing/gain';
import { harmOf } from './harm';

export interface Proposal {
  fix: Fix;
  /** False for a fix of what the header says, and not of how it is written. */
  isOfForm: boolean;
}

/** One host, under one reading. */
interface Viewer {
  situation: Situation;
  folders: Placement['location'][];
  read: ReturnType<typeof fileReader>;
  resolution(): Resolution;
}

/** A viewer that reads the file, at one of the paths that lead to it. */
interface Viewpoint {
  viewer: Viewer;
  placement: Placement;
  read(content: TextFile): Declaration;
}

const GUESSED_HOST = 'Nothing says which host this file is for, so this may be wrong for it.';
const UNTRIED = 'The header has too many faults for its length to try each fix.';

function viewersFor(
  situation: Situation,
  folders: Viewer['folders'],
  known?: Resolution,
): Viewer[] {
  const other = otherReading(situation);
  return (other ? [situation, other] : [situation]).map((each) => {
    let resolution = each === situation ? known : undefined;
    return {
      situation: each,
      folders,
      read: fileReader(each),
      resolution: () => (resolution ??= resolve(each)),
    };
  });
}

function hostsBeside({ host, inUse, files }: Situation): Host[] {
  const paths = (): string[] => visibleFiles(files).map(({ path }) => path);
  const hosts = inUse ?? hostsThatJudge(usageOf(paths(), hostsListedIn(files)));
  return hosts.filter((other) => other !== host);
}

const viewersOf = oncePer((resolution: Resolution): { own: Viewer[]; others: Viewer[] } => {
  const { situation, locations } = resolution;
  return {
    own: viewersFor(situation, locations.filter(isFolder), resolution),
    others: hostsBeside(situation).flatMap((host) => {
      const other = situationOf(host.id, { cwd: situation.options.cwd }, situation.files);
      return viewersFor(other, searchedFolders(other));
    }),
  };
});

/** The paths at which links show each file. */
const linkedPathsOf = oncePer((files: DiskFiles): Map<string, string[]> => {
  const paths = new Map<string, string[]>();
  if (![...files.values()].some(({ type }) => type === 'link')) return paths;
  for (const { path, filePath, link } of visibleFiles(files)) {
    if (link !== null) addToGroup(paths, filePath, path);
  }
  return paths;
});

function viewpointsAt(viewers: readonly Viewer[], path: string, filePath: string): Viewpoint[] {
  return viewers.flatMap((viewer) => {
    const placement = findHit(viewer.folders, path);
    if (!placement) return [];
    const file = (content: TextFile): VisibleFile => ({ path, filePath, content, link: null });
    return { viewer, placement, read: (content) => viewer.read(file(content), content, placement) };
  });
}

/** The first is the host that found the faults. */
function viewpointsOf(
  { readAt }: Definition,
  filePath: string,
  resolution: Resolution,
): Viewpoint[] {
  const { own, others } = viewersOf(resolution);
  const paths = [filePath, ...(linkedPathsOf(resolution.situation.files).get(filePath) ?? [])];
  return [
    ...[...new Set([readAt, ...paths])].flatMap((path) => viewpointsAt(own, path, filePath)),
    ...paths.flatMap((path) => viewpointsAt(others, path, filePath)),
  ];
}

/** A file that starts to load can take a name, or the last free place, from one that loads now. */
function displacementBy(
  { viewer, placement: { location } }: Viewpoint,
  filePath: string,
  [before, after]: readonly [Declaration, Declaration],
): string | null {
  const isNewcomer = before.refusal !== null || before.identity !== after.identity;
  if (!isNewcomer || after.refusal) return null;
  const resolution = viewer.resolution();
  const { definitions } = resolution;
  const revived = before.refusal?.spreads
    ? definitions.filter(({ reason }) => reason.cause === 'taken-down')
    : [];
  const rival = [{ kind: location.kind, identity: after.identity }, ...revived]
    .flatMap((newcomer) => namesakesOf(newcomer, resolution))
    .find((other) => other.status === 'active' && other.filePath !== filePath);
  if (rival) return `${code(rival.path)} gets a rival for the name ${code(rival.name)}`;
  const isCrowded =
    location.cap !== undefined &&
    definitions.filter(({ locationId }) => locationId === location.id).length > location.cap.count;
  return isCrowded ? 'it may push another file past the limit' : null;
}

const outlineFor = oncePer((format: Format) => oncePer(format.parse));

function cautionFrom(
  viewpoint: Viewpoint,
  filePath: string,
  [content, edited]: readonly [TextFile, TextFile],
): string | null {
  const { situation: reader } = viewpoint.viewer;
  const [before, after] = [viewpoint.read(content), viewpoint.read(edited)];
  const { kind } = viewpoint.placement.location;
  const outline = outlineFor(formatOf(reader.host, filePath))(content);
  const harm =
    harmOf({ reader, kind, before, after, text: content.text, outline }) ??
    displacementBy(viewpoint, filePath, [before, after]);
  const reading = reader.options.reading === 'source' ? "'s published source" : '';
  return harm && `With this fix, on ${reader.host.name}${reading} ${harm}.`;
}

/** Declarations are remembered by content, so the same edit must give the same object again. */
const editedContents = new WeakMap<Fix, { from: TextFile; to: TextFile }>();

function contentWith(fix: Fix, from: TextFile, text: () => string): TextFile {
  const known = editedContents.get(fix);
  const to = known?.from === from ? known.to : textFile(text());
  editedContents.set(fix, { from, to });
  return to;
}

/** Whether the file would stop loading, or lose a tool, on another host in use. */
export function breaksForAnother(
  fix: Fix,
  { filePath }: Definition,
  resolution: Resolution,
): boolean {
  const { others } = viewersOf(resolution);
  const content = resolution.situation.files.get(filePath ?? '');
  if (others.length === 0 || fix.moves || filePath === null || content?.type !== 'text')
    return false;
  const paths = [filePath, ...(linkedPathsOf(resolution.situation.files).get(filePath) ?? [])];
  const viewpoints = paths.flatMap((path) => viewpointsAt(others, path, filePath));
  const edited = viewpoints.length > 0 ? textFile(applyEdits(content.text, fix.edits)) : content;
  return viewpoints.some(({ viewer, placement, read }) => {
    const [before, after] = [content, edited].map((text) =>
      assessmentOf(viewer.situation, placement.location.kind, read(text)),
    ) as [Assessment, Assessment];
    if (!before.loads || !after.loads) return before.loads;
    if (!before.access || !after.access || before.access.blocked) return false;
    // Limiting a sub-agent that had no list is what such a fix is for.
    const losesListed =
      before.declaration.tools !== null && toolsBeyond(before.access, after.access).length > 0;
    return after.access.blocked !== null || losesListed;
  });
}

function cautionOfMove({ moves = [] }: Fix, { status }: Definition, host: Host): string {
  const effect =
    status === 'active'
      ? 'Whatever refers to it by its old name or path will not find it.'
      : `${host.name} then starts to load it.`;
  return `This fix moves ${code(moves[0]?.from ?? '')}. ${effect}`;
}

/**
 * For each fix of one file, why it is not safe; null for a safe one. Each is tried on top of the
 * safe ones before it, since two that are harmless alone can do harm together.
 */
export function cautionsFor(
  proposals: readonly Proposal[],
  definition: Definition,
  resolution: Resolution,
): (string | null)[] {
  const { host, files, installation } = resolution.situation;
  const filePath = definition.filePath ?? definition.path;
  const original = files.get(filePath) as TextFile;
  const viewpoints = viewpointsOf(definition, filePath, resolution);
  const taken: TextEdit[] = [];
  const refused: TextEdit[] = [];
  let current = original;
  let budget: number = LIMITS.fixedHeaderText;

  function cautionOf({ fix, isOfForm }: Proposal): string | null {
    if (fix.moves) return cautionOfMove(fix, definition, host);
    budget -= outlineFor(formatOf(host, filePath))(original).bodyStart;
    if (budget < 0) return UNTRIED;
    // A fix of text that an earlier one changes is tried alone, and waits for the next round.
    const waits = overlap(fix.edits, taken);
    const content = waits ? original : current;
    const edits = waits ? fix.edits : [...taken, ...fix.edits];
    const edited = contentWith(fix, content, () => applyEdits(original.text, edits));
    for (const viewpoint of viewpoints) {
      const caution = cautionFrom(viewpoint, filePath, [content, edited]);
      if (caution) return caution;
    }
    // Comparing says nothing of a value that the host cannot read before or after.
    const isMasked =
      viewpoints[0]?.read(content).headerState !== 'read' || overlap(fix.edits, refused);
    if (!isOfForm && isMasked)
      return `${host.name} misreads this part, so the fix's effect is unknown.`;
    if (installation?.isHostGuessed) return GUESSED_HOST;
    if (!waits) {
      current = edited;
      for (const edit of fix.edits) taken.push(edit);
    }
    return null;
  }

  return proposals.map((proposal) => {
    const caution = cautionOf(proposal);
    if (caution && proposal.isOfForm) for (const edit of proposal.fix.edits) refused.push(edit);
    return caution;
  });
}
