import type { Status } from '../model/definition';
import { isSkillFileName, type Scope } from '../model/location';
import type { Session } from '../session/session';
import { comparePaths, folderOf, isInHome, pathAndFolders } from '../workspace/paths';

const SECTIONS = ['Managed', 'Project', 'User', 'Plugins', 'Other files'] as const;
type Section = (typeof SECTIONS)[number];

const SECTION_OF_SCOPE: Partial<Record<Scope, Section>> = { managed: 'Managed', plugin: 'Plugins' };

/** The files of one folder. A skill's own folder is not a group, but part of the one above it. */
export interface FileGroup {
  section: Section;
  folder: string;
  files: { path: string; status: Status | null }[];
}

type Place = Omit<FileGroup, 'files'>;

function comparePlaces(left: Place, right: Place): number {
  return (
    SECTIONS.indexOf(left.section) - SECTIONS.indexOf(right.section) ||
    comparePaths(left.folder, right.folder)
  );
}

/** Every file of the workspace, by scope and then by folder. */
export function fileGroups({ situation, parts }: Session): FileGroup[] {
  const locations = parts.flatMap(({ resolution }) => resolution.locations);
  const definitions = parts.flatMap(({ resolution, owns }) =>
    resolution.definitions.filter(({ path }) => owns(path)),
  );
  const scopes = new Map(locations.map(({ id, scope }) => [id, scope]));
  const statuses = new Map<string, Status>();
  const places = new Map<string, Place>();
  for (const { path, status, locationId } of definitions) {
    const scope = scopes.get(locationId ?? '');
    const section = (scope && SECTION_OF_SCOPE[scope]) ?? (isInHome(path) ? 'User' : 'Project');
    const unit = isSkillFileName(path) ? folderOf(path) : path;
    places.set(unit, { section, folder: folderOf(unit) });
    statuses.set(path, status);
  }

  for (const [path, report] of parts.flatMap(({ resolution }) => [...resolution.sources])) {
    if (!report) continue;
    const isPlugins = parts.some(({ collection, owns }) => collection && owns(path));
    const section = isPlugins ? 'Plugins' : 'Project';
    places.set(path, { section: isInHome(path) ? 'User' : section, folder: folderOf(path) });
    if (!report.applies) statuses.set(path, 'skipped');
  }

  function placeOf(path: string): Place {
    for (const unit of pathAndFolders(path)) {
      const place = places.get(unit);
      if (place) return place;
    }
    return { section: 'Other files', folder: folderOf(path) };
  }

  const groups = new Map<string, FileGroup>();
  for (const path of [...situation.files.keys()].sort(comparePaths)) {
    const place = placeOf(path);
    const key = `${place.section}:${place.folder}`;
    const group = groups.get(key) ?? { ...place, files: [] };
    groups.set(key, group);
    group.files.push({ path, status: statuses.get(path) ?? null });
  }
  return [...groups.values()].sort(comparePlaces);
}
