import { isFolder } from '../model/location';
import { placeIn } from '../resolve/place';
import type { Resolution } from '../resolve/resolve';
import { visibleFiles } from '../workspace/links';
import { isInHome } from '../workspace/paths';

interface UploadScript {
  explanation: string;
  script: string;
  /** The paths that it leaves out, because they hold no text. */
  notText: string[];
}

/** Commands that upload the project's files that the host reads; null for a host that needs none. */
export function uploadScript({ situation, locations }: Resolution): UploadScript | null {
  const { host, files, options } = situation;
  if (!host.api) return null;
  const folders = locations.filter(isFolder);
  const instructions = new Set(host.instructions(files, options).map(({ path }) => path));
  const commands: string[] = [];
  const notText: string[] = [];
  for (const { path, content } of visibleFiles(files)) {
    const isRead = instructions.has(path) || folders.some((folder) => placeIn(folder, path));
    if (!isRead || isInHome(path)) continue;
    if (content.type === 'text') commands.push(`${host.api.upload.command(path, content.text)}\n`);
    else notText.push(path);
  }
  return { explanation: host.api.upload.explanation, script: commands.join('\n'), notText };
}
