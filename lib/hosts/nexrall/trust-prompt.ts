import { ruling } from '../../model/evidence';
import type { Exhibit } from '../../model/outputs';
import type { DiskFiles } from '../../workspace/files';

const SKILL_FOLDERS = ['.nexrall/skills/', '.agents/skills/'];
const PLUGIN_FOLDER = /^\.nexrall\/plugins\/[^/]+\//;

const ABOUT = ruling(
  'documented',
  'When you first open the project, Nexrall names these sources. They count once you trust it.',
);

export function trustPrompt(files: DiskFiles): Exhibit {
  const plugins = [...files.keys()].flatMap((path) => PLUGIN_FOLDER.exec(path) ?? []);
  const folders = [...SKILL_FOLDERS, ...new Set(plugins.sort())];
  return { title: 'The trust prompt', about: ABOUT, text: folders.join('\n') };
}
