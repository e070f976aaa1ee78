import type { Notice } from '@/components/drafts/status';
import { callEngine } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';
import { UNTITLED } from '@/lib/drafts/status';
import type { ExampleCase } from '@/lib/examples/example';
import { nameFromPath } from '@/lib/model/location';
import { splitFragment } from '@/lib/share/link/fragment';
import type { Case } from '@/lib/share/link/payload';
import { withBasePath } from '@/lib/site';
import { UsageError } from '@/lib/util/usage-error';
import type { WorkspaceState } from '@/lib/workspace/state';

const EXAMPLE = /^example=([\w-]+)$/;

interface Opened extends Case {
  name: string;
  notice?: Notice;
}

/** Whether an address's fragment names something to open: a link or an example. */
export function isSource(fragment: string): boolean {
  return EXAMPLE.test(fragment) || splitFragment(fragment) !== null;
}

/** Sets aside a host or an option that this release does not have, and says so. */
export async function madeUsable(
  workspace: WorkspaceState,
): Promise<{ workspace: WorkspaceState; notice?: Notice }> {
  const unchecked = { options: workspace.options, faults: [] };
  const { options, faults } =
    Object.keys(workspace.options).length === 0
      ? unchecked
      : await callEngine('usableOptions', workspace.options).catch(() => unchecked);
  const hasHost = workspaceStore.getState().hosts.some(({ id }) => id === workspace.hostId);
  const all = hasHost ? faults : [`There is no host "${workspace.hostId}" here.`, ...faults];
  if (all.length === 0) return { workspace };
  const title = 'Every file is here, but a setting is not';
  const text = `${all[0]} It may come from a newer version of Rolecall.`;
  return { workspace: { ...workspace, options }, notice: { tone: 'warn', title, text } };
}

async function readExample(slug: string): Promise<Opened> {
  const [response, { caseFrom }] = await Promise.all([
    fetch(withBasePath(`/examples/${slug}/case.json`)),
    import('@/lib/share/link/payload'),
  ]);
  if (response.status === 404) throw new UsageError(`There is no example called \`${slug}\`.`);
  const { title, outcome, payload }: ExampleCase = await response.json();
  const notice: Notice = { tone: 'accent', title, text: outcome };
  return { ...(await caseFrom(payload)), name: title, notice };
}

/** Rejects with a `UsageError` when the fault is the fragment's, and otherwise a download failed. */
export async function readSource(fragment: string): Promise<Opened> {
  const slug = EXAMPLE.exec(fragment)?.[1];
  if (slug !== undefined) return readExample(slug);
  const { readLink } = await import('@/lib/share/link/read');
  const { workspace, view, audit } = await readLink(fragment);
  const name = `${nameFromPath(workspace.openPath ?? UNTITLED)} (received)`;
  return { ...(await madeUsable(workspace)), view, audit, name };
}
