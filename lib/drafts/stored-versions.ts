import type { Draft } from '@/lib/drafts/draft';
import { isProjectDraft } from '@/lib/project/draft-id';
import { isAsBase } from '@/lib/workspace/bases';

function storedVersions(draftId: string): Map<string, string> {
  try {
    return new Map(JSON.parse(localStorage.getItem(`rolecall.bases.1.${draftId}`) ?? '[]'));
  } catch {
    return new Map();
  }
}

/**
 * A project's draft that holds no bases has its files' versions on disk stored beside it. Where
 * those are gone too, each file that differs from the disk's is a clash, so nothing is lost.
 */
export function withBases(draft: Draft): Draft {
  const { id, workspace } = draft;
  if (workspace.bases || !isProjectDraft(id)) return draft;
  const versions = storedVersions(id);
  const entries = Array.from(new Set([...workspace.files.keys(), ...versions.keys()]), (path) => {
    const version = versions.get(path);
    return [path, version === undefined ? null : { version }] as const;
  }).filter(([path, base]) => !isAsBase(workspace.files.get(path), base));
  return { ...draft, workspace: { ...workspace, bases: Object.fromEntries(entries) } };
}
