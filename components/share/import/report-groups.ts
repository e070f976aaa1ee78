import type { Group, ImportReport } from '@/lib/import/import';
import type { PathGroup } from '@/lib/workspace/path-group';

const TAKEN: Record<ImportReport['taken'][number]['kind'], string> = {
  definition: 'Sub-agents and skills',
  supporting: 'Supporting files',
  script: 'Scripts of hooks',
  instructions: 'Instruction files',
  settings: "Hosts' settings and manifests",
  'folder-link': 'Files in the place of a folder',
  manifest: 'Plugin manifests',
  config: "Rolecall's settings",
  source: "The project's other files",
};

const OMITTED: Record<ImportReport['omitted'][number]['kind'], string> = {
  outside: 'Refused: the path leaves the root',
  unreadable: 'Unreadable, damaged or encrypted',
  'other-tool': 'Not checked: for a tool that Rolecall does not model',
  source: TAKEN.source,
  settings: "Hosts' other files, and the rest of the home folder",
  secret: 'Secrets, such as `.env`',
  tooling: 'Version control and dependencies',
};

const URGENT: readonly string[] = ['outside', 'unreadable'];

/** In the order of `labels`. */
function labelled<Kind extends string>(
  groups: readonly Group<Kind>[],
  labels: Record<Kind, string>,
): PathGroup[] {
  const order = Object.keys(labels);
  return groups
    .toSorted((left, right) => order.indexOf(left.kind) - order.indexOf(right.kind))
    .map(({ kind, ...sample }) => ({
      ...sample,
      label: labels[kind],
      isUrgent: URGENT.includes(kind),
    }));
}

export function takenGroups({ taken }: ImportReport): PathGroup[] {
  return labelled(taken, TAKEN);
}

export function omittedGroups({ omitted }: ImportReport): PathGroup[] {
  return labelled(omitted, OMITTED);
}
