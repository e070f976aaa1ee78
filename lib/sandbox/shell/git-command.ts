import { type Command, defineCommand } from 'just-bash/browser';
import { PROJECT_ROOT, resolveFrom } from '../../model/runtime/places';
import type { GuardedDisk } from '../disk/guarded-disk';
import type { MockGit } from '../git';
import { failure, Halt } from '../halt';

const REVISION = /^(HEAD|main|[\da-f]{7})(~\d+)?$/;

function runGit(git: MockGit, disk: GuardedDisk, [verb, ...args]: string[], cwd: string): string {
  const has = (flag: RegExp): boolean => args.some((arg) => flag.test(arg));
  const words = args.filter((arg) => !arg.startsWith('-'));
  const paths = words.filter((word) => !REVISION.test(word)).map((word) => resolveFrom(cwd, word));
  const scopes = paths.length > 0 ? paths : [PROJECT_ROOT];
  switch (verb) {
    case 'status':
      return has(/^(-s|--short|--porcelain)$/) ? git.changedFiles() : git.status();
    case 'diff':
      return git.diff(
        scopes,
        has(/^--(staged|cached)$/),
        words.find((word) => REVISION.test(word)),
      );
    case 'log':
      return git.log(Number(/-n? ?(\d+)/.exec(args.join(' '))?.[1] ?? Infinity));
    case 'add':
      git.add(disk, scopes);
      return '';
    case 'commit': {
      const flag = args.findIndex((arg) => /^(-a?m|--message)$/.test(arg));
      if (flag < 0) throw failure('Give the message with `-m`.');
      if (has(/^(-am?|--all)$/)) git.add(disk, [PROJECT_ROOT], true);
      return git.commit(disk, args[flag + 1] ?? '');
    }
    default:
      throw new Halt('unsimulated', 'The mock git has only status, diff, log, add and commit.');
  }
}

export function gitCommand(git: MockGit, disk: GuardedDisk, onHalt: (halt: Halt) => void): Command {
  return defineCommand('git', async (args, { cwd }) => {
    try {
      const output = runGit(
        git,
        disk,
        args.filter((arg) => arg !== '--no-pager'),
        cwd,
      );
      return { stdout: output && `${output.replace(/\n$/, '')}\n`, stderr: '', exitCode: 0 };
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      if (error.outcome !== 'failed') onHalt(error);
      return { stdout: '', stderr: `git: ${error.message}\n`, exitCode: 1 };
    }
  });
}
