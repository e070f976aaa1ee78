// Lays out files that are not on the disk in a folder of their own, which goes when the command ends.

import {
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { toolingFolderOf } from '../import/tooling';
import { leavesRoot } from '../workspace/paths';

export interface ScratchFile {
  path: string;
  bytes: Uint8Array;
  isLink: boolean;
  /** Set for a file that is not read, and only has to seem that large. */
  size?: number;
}

export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'rolecall-')));
  private readonly remove = (): void => rmSync(this.folder, { recursive: true, force: true });

  constructor() {
    process.once('exit', this.remove);
  }

  /** Every folder is made before any link, so that nothing is written through one. */
  write(files: readonly ScratchFile[]): void {
    const inside = files.filter(({ path }) => !leavesRoot(path) && toolingFolderOf(path) === null);
    const placeOf = ({ path }: ScratchFile): string => join(this.folder, path);
    for (const folder of new Set(inside.map((file) => dirname(placeOf(file))))) {
      mkdirSync(folder, { recursive: true });
    }
    for (const file of inside.filter(({ isLink }) => !isLink)) {
      writeFileSync(placeOf(file), file.bytes);
      if (file.size !== undefined) truncateSync(placeOf(file), file.size);
    }
    for (const file of inside.filter(({ isLink }) => isLink)) {
      symlinkSync(Buffer.from(file.bytes), placeOf(file));
    }
  }

  dispose(): void {
    process.off('exit', this.remove);
    this.remove();
  }
}
