// Compares the two on the definitions of a folder, each put where the host reads it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostById } from '@/lib/hosts/registry';
import type { Kind } from '@/lib/model/declaration';
import { nameFromPath, pathIn, SKILL_FILE } from '@/lib/model/location';
import { defaultFolders } from '@/lib/resolve/known-folders';
import { homeFor } from '@/lib/resolve/near-miss';
import { isNotes } from '@/lib/resolve/place';
import { baseName, stemOf } from '@/lib/workspace/paths';
import type { Adapter } from '../adapter';
import { resolutionOf } from '../ask-rolecall';
import type { Examiner, Labelled, Mark } from '../examiner';
import { questionAbout } from '../question';

function kindOf(path: string): Kind | null {
  if (baseName(path) === SKILL_FILE) return 'skill';
  return path.endsWith('.md') && !isNotes(path) && !/(^|\/)skills\/[^/]+\//.test(path)
    ? 'agent'
    : null;
}

/** Splits the files into groups in which no two have the same path or name. */
export function apart<Item extends Labelled>(items: readonly Item[], hostId: string): Item[][] {
  const groups: { keys: Set<string>; items: Item[] }[] = [];
  for (const item of items) {
    const own = resolutionOf(hostId, item.question).definitions.filter(({ filePath }) => filePath);
    const keys = own.flatMap(({ path, name, identity }) => [
      path,
      name,
      identity,
      stemOf(path).replace(/^SKILL$/, name),
    ]);
    let group = groups.find((candidate) => !keys.some((key) => candidate.keys.has(key)));
    if (!group) {
      group = { keys: new Set(), items: [] };
      groups.push(group);
    }
    for (const key of keys) group.keys.add(key);
    group.items.push(item);
  }
  return groups.map((group) => group.items);
}

/** Each definition of a folder, put where `hostId` reads its kind. A Markdown file stays one. */
export function realFilesIn(
  folder: string,
  hostId: string,
  { runsSomething, widestRequest = {} }: Adapter,
): Labelled[] {
  const folders = defaultFolders(hostById(hostId));
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((path): Labelled[] => {
    const kind = kindOf(path);
    const home = kind && homeFor(folders, kind, '');
    if (!home) return [];
    const text = readFileSync(join(folder, path), 'utf8');
    if (runsSomething(text)) {
      console.log(`  Left out, since the host could start a program for it: ${path}`);
      return [];
    }
    const files = { [pathIn({ ...home, extensions: ['.md'] }, nameFromPath(path))]: text };
    return [
      { label: path, question: questionAbout(files, { spawns: 'all', request: widestRequest }) },
    ];
  });
}

export async function compareRealFiles(examiner: Examiner, folder: string): Promise<Mark[]> {
  const { adapter } = examiner;
  const marks: Mark[] = [];
  for (const group of apart(realFilesIn(folder, adapter.hostId, adapter), adapter.hostId)) {
    marks.push(...(await examiner.markFiles(group)));
  }
  return marks;
}
