// A zip that is named where a project could be.

import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { CommonFlags } from './load';
import { type Place, placesOf } from './places';

export function isZip(path: string): boolean {
  return (
    /\.(zip|skill)$/i.test(path) && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? false)
  );
}

/** The path itself, unless it is a zip's. */
export async function asFolder(path: string): Promise<string> {
  return isZip(path) ? (await import('./unzip')).unzipped(path) : path;
}

/** As `placesOf`. A zip's files are shown under the zip's name, and not where they were unpacked. */
export async function placesWithZips(
  paths: readonly string[],
  flags: CommonFlags,
): Promise<Place[]> {
  const places = placesOf(
    paths.filter((path) => !isZip(path)),
    flags,
  );
  for (const zip of paths.filter(isZip)) {
    const folder = await asFolder(zip);
    for (const place of placesOf([folder], flags)) {
      const shownAs = join(zip, relative(folder, place.roots.project)).split(sep).join('/');
      places.push({ ...place, roots: { ...place.roots, shownAs } });
    }
  }
  return places;
}
