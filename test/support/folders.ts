import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Writes texts, bytes and `{ link }` entries by path. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    const place = join(root, path);
    mkdirSync(dirname(place), { recursive: true });
    if (typeof content.link === 'string') symlinkSync(content.link, place);
    else writeFileSync(place, content);
  }
}

/** A temporary folder that holds `project/`, `home/` and the given files. The caller removes it. */
export function temporaryFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'rolecall-test-')));
  for (const name of ['project', 'home']) mkdirSync(join(root, name));
  writeFiles(root, files);
  return root;
}
