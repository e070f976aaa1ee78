export const HOME = '~/';

export function isInHome(path: string): boolean {
  return path.startsWith(HOME);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The folder that holds `path`; empty at the project root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

/** The part of `path` that lies below `folder`, which is empty for the project root. */
export function pathBelow(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

export function pathWithin(folder: string, path: string): string {
  return folder === '' ? path : `${folder}/${path}`;
}

/** Each folder that holds `path`, nearest first. The project root is not one of them. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

/** The path itself, then each folder above it. */
export function pathAndFolders(path: string): string[] {
  return [path, ...foldersAbove(path)];
}

/** The last extension with its dot, as written; empty when there is none. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf('.');
  return dot < 0 ? '' : name.slice(dot);
}

export function stemOf(path: string): string {
  const name = baseName(path);
  return name.slice(0, name.length - extensionOf(name).length);
}

/** Code point order, which is also the byte order of UTF-8. `<` alone would compare UTF-16 units. */
export function comparePaths(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

/** True when writing to `path` could reach outside its root folder, on any system. */
export function leavesRoot(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');
}
