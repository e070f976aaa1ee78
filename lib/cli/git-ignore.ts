import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type IgnoreTest, ignoreTestFor } from '../session/git-ignore';
import { LIMITS } from '../workspace/limits';
import { pathWithin } from '../workspace/paths';
import { readDiskFile } from './read';

export function repositoryOf(folder: string): string | null {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? null : repositoryOf(dirname(folder));
}

function testFrom(top: string): IgnoreTest {
  return ignoreTestFor((path) => {
    const diskPath = join(top, path);
    const file = existsSync(diskPath) ? readDiskFile(diskPath, LIMITS.definitionBytes) : null;
    return file?.type === 'text' ? file.text : null;
  });
}

/** Takes paths from the project's root. The ignore files above it count, unless they ignore it. */
export function ignoreTestIn(project: string): IgnoreTest {
  const top = repositoryOf(project) ?? project;
  const prefix = relative(top, project).split(sep).join('/');
  const isIgnored = testFrom(top);
  if (prefix !== '' && isIgnored(`${prefix}/`)) return testFrom(project);
  return (path) => isIgnored(pathWithin(prefix, path));
}
