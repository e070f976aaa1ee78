import { ASSUMED_SEARCH } from '../model/common';
import type { FolderLocation } from '../model/location';

const ROOTS = ['.cursor/agents', '.cursor/skills'];

/** Where tools that Rolecall does not simulate keep definitions. No host here reads them. */
export const OTHER_TOOL_FOLDERS: readonly FolderLocation[] = ROOTS.flatMap((root) => {
  const shape = root.endsWith('/skills')
    ? ({ kind: 'skill', layout: 'folders' } as const)
    : ({ kind: 'agent', layout: 'flat' } as const);
  const shared = {
    ...ASSUMED_SEARCH,
    ...shape,
    label: 'Another tool',
    evidence: 'assumed',
  } as const;
  return [
    { ...shared, id: root, scope: 'project', root },
    { ...shared, id: `~/${root}`, scope: 'user', root: `~/${root}` },
  ];
});
