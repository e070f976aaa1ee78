import { zlibSync } from 'fflate';
import { UsageError } from '../../util/usage-error';
import type { Files } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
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
