import type { Host } from '../model/host';
import { templateFor } from '../model/template';
import { defaultFolders } from '../resolve/known-folders';
import { homeFor } from '../resolve/near-miss';

const DEFINITIONS = [
  {
    kind: 'agent',
    name: 'code-reviewer',
    description: 'Reviews a change for bugs and missing tests. Use before each merge.',
    body: `You review code. You never change it.

## Method

1. Read each changed file, then search for its callers.
2. Look for wrong results first, and for missing tests second.
3. Pass over anything that a formatter would settle.

## Answer

List each problem with its file, its line and the smallest fix.
If there are none, say so in one sentence.`,
  },
  {
    kind: 'skill',
    name: 'release-notes',
    description: 'Drafts release notes from recent commits. Use when preparing a release.',
    body: `1. List the commits since the last tag.
2. Group them under Added, Changed and Fixed.
3. Give each one line that says what a user will notice.`,
  },
] as const;

/** The first screen's files, by path: a sub-agent and a skill that load cleanly on this host. */
export function starterFor(host: Host): Record<string, string> {
  const folders = defaultFolders(host);
  const templates = DEFINITIONS.flatMap(({ kind, name, ...wording }) => {
    const location = homeFor(folders, kind, '');
    return location ? [templateFor(host, location, name, wording)] : [];
  });
  return Object.fromEntries(templates.map(({ path, text }) => [path, text]));
}
