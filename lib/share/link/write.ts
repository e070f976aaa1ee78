import { zlibSync } from 'fflate';
import { type Files, textFiles } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { type WorkspaceState, workspaceWith } from '../../workspace/state';
import { UsageError } from '../../workspace/usage-error';
import { joinFragment } from './fragment';
import { LINK_CAPACITY } from './link-error';
import { type Case, payloadOf, toBase64 } from './payload';

/** The link from the site's root, as in `/editor/#v1.…`. Throws a `UsageError` past the limit. */
export function linkTo(shared: Case, mockProjects?: ReadonlyMap<string, Files>): string {
  const json = new TextEncoder().encode(JSON.stringify(payloadOf(shared, mockProjects)));
  if (json.length > LIMITS.linkBytes || shared.workspace.files.size > LIMITS.importFiles) {
    throw new UsageError(`A link holds at most ${LINK_CAPACITY}.`);
  }
  const base64 = toBase64(zlibSync(json, { level: 9 }));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `/${shared.view}/#${joinFragment(data)}`;
}

type Setting = Pick<WorkspaceState, 'hostId'> & Partial<WorkspaceState & Pick<Case, 'view'>>;

/** A link to texts by path, for pages that are built ahead of time. The first file is open. */
export function linkToTexts(
  texts: Readonly<Record<string, string>>,
  { view = 'editor', ...setting }: Setting,
): string {
  return linkTo({ view, workspace: workspaceWith({ ...setting, files: textFiles(texts) }) });
}
