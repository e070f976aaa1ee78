import { workspacePath } from '../../model/runtime/places';
import { Halt } from '../halt';

const FAULTS = {
  ENOENT: 'does not exist',
  EEXIST: 'already exists',
  EISDIR: 'is a folder',
  ENOTDIR: 'is not a folder',
  ENOTEMPTY: 'is a folder that is not empty',
  EINVAL: 'cannot be used for this',
  ELOOP: 'leads round in a loop of links',
  ENAMETOOLONG: 'is too long a path',
  ENOSPC: 'does not fit on the mock disk',
  EIO: 'was not copied into the sandbox',
};

const SHOWN_LENGTH = 200;

/** Carries the system's code, by which shell commands tell one fault from another. */
export class DiskError extends Halt {
  constructor(
    readonly code: keyof typeof FAULTS,
    path: string,
  ) {
    super('failed', `\`${workspacePath(path).slice(0, SHOWN_LENGTH)}\` ${FAULTS[code]}.`);
  }
}
