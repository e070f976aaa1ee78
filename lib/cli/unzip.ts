import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gather } from '../import/gather';
import { readAll } from '../import/read-all';
import { SKILL_FILE } from '../model/location';
import { UsageError } from '../util/usage-error';
import { toBytes } from '../workspace/files';
import { targetOfLink } from '../workspace/moves';
import { leavesRoot, stemOf } from '../workspace/paths';
import { Scratch, type ScratchFile } from './scratch';

/** Unpacks a zip as the page would, and gives the folder that holds its project. */
export async function unzipped(path: string): Promise<string> {
  const name = `${stemOf(basename(path))}.zip`;
  const { sources } = await gather([{ path: name, file: new File([readFileSync(path)], name) }]);
  const files: ScratchFile[] = [];
  for await (const batch of readAll(sources.map((source) => ({ source })))) {
    for (const { source, content } of batch) {
      if (!content || leavesRoot(source.path)) {
        throw new UsageError(
          `"${source.path}" in "${path}" is damaged, encrypted, or leads out of the zip.`,
        );
      }
      const isOutward =
        content.type === 'link' && leavesRoot(targetOfLink(source.path, content.target));
      if (isOutward)
        throw new UsageError(`"${source.path}" in "${path}" is a link that leads out of the zip.`);
      files.push({
        path: `${stemOf(name)}/${source.path}`,
        bytes: toBytes(content),
        isLink: content.type === 'link',
      });
    }
  }
  if (files.length === 0) throw new UsageError(`"${path}" holds no file.`);
  const scratch = new Scratch();
  scratch.write(files);
  // A skill's own folder is its project, as it is when that folder is named.
  const [top = ''] = sources[0]?.path.split('/') ?? [];
  const isLoneSkill =
    sources.every(({ path }) => path.startsWith(`${top}/`)) &&
    sources.some(({ path }) => path === `${top}/${SKILL_FILE}`);
  return join(scratch.folder, stemOf(name), isLoneSkill ? top : '');
}
