import { SKILL_FILE } from '../model/location';
import { fromArchivePath, HOME_FOLDER } from '../share/zip/layout';
import { fromBytes } from '../workspace/files';
import { HOME, leavesRoot, stemOf } from '../workspace/paths';
import { isHostFolder } from './select';
import type { Picked, Source } from './source';
import { toolingFolderOf } from './tooling';

/** What was picked, with its zips opened and its paths starting at the project's root. */
export interface Gathered {
  name: string;
  sources: Source[];
  /** The folder that held everything in a zip, with its slash; empty when there was none. */
  zipWrapper: string;
  /** True for files that were picked one by one, and so lie in no folder. */
  isLoose: boolean;
}

function isZip({ path }: Picked): boolean {
  return /^[^/]+\.zip$/i.test(path);
}

async function sourcesOf(picked: Picked): Promise<Source[]> {
  const { path, file } = picked;
  if (!file) return [{ path, size: 0, isLink: false, read: () => Promise.reject() }];
  if (isZip(picked)) return (await import('./read-zip')).sourcesInZip(file);
  const read: Source['read'] = async () => fromBytes(new Uint8Array(await file.arrayBuffer()));
  return [{ path, size: file.size, isLink: false, read }];
}

/** The one folder that holds everything; null when there are several, or files beside it. */
function topFolderOf(sources: readonly Source[]): string | null {
  const paths = sources.map(({ path }) => path).filter((path) => !leavesRoot(path));
  const content = paths.filter((path) => toolingFolderOf(path) === null);
  const [top = ''] = content[0]?.split('/') ?? [];
  return top !== '' && content.every((path) => path.startsWith(`${top}/`)) ? top : null;
}

/** A folder whose name means something to a host is part of the layout, and not the project. */
function isLayout(folder: string, sources: readonly Source[]): boolean {
  const names = sources.map(({ path }) => path.split('/')[1] ?? '');
  const isSkill = names.includes(SKILL_FILE) && !names.some(isHostFolder);
  const isKnown = [HOME, HOME_FOLDER, 'agents/', 'skills/'].includes(`${folder}/`);
  return (
    isSkill ||
    isKnown ||
    isHostFolder(folder) ||
    names.some((name) => isHostFolder(`${folder}/${name}`))
  );
}

export async function gather(picked: readonly Picked[]): Promise<Gathered> {
  const all = (await Promise.all(picked.map(sourcesOf))).flat();
  const top = topFolderOf(all);
  const wrapper = top === null || isLayout(top, all) ? '' : `${top}/`;
  const sources = all.map((source) => {
    const inner = source.path.startsWith(wrapper) ? source.path.slice(wrapper.length) : source.path;
    return { ...source, path: fromArchivePath(inner) };
  });
  const [first] = picked;
  const pickedName = first && picked.length === 1 ? stemOf(first.path) : 'Imported files';
  return {
    name: (wrapper !== '' || !picked.some(isZip) ? top : null) ?? pickedName,
    sources,
    zipWrapper: picked.every(isZip) ? wrapper : '',
    isLoose: picked.every((one) => !isZip(one) && !one.path.includes('/')),
  };
}
