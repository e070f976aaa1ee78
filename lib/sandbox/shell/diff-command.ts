import { diffLines } from 'diff';
import { Bash, type Command, defineCommand } from 'just-bash/browser';
import { tooDifferent } from '../git-diff';
import type { Halt } from '../halt';
import { SANDBOX_LIMITS } from '../limits';

/** The library's `diff`, which cannot be interrupted, behind a check that it will end in time. */
export function diffCommand(onHalt: (halt: Halt) => void): Command {
  return defineCommand('diff', async (args, { fs, cwd, stdin }) => {
    const input = stdin as unknown as string;
    const operands = args.filter((word) => word === '-' || !word.startsWith('-')).slice(-2);
    // The library words the error for a file that cannot be read.
    const textOf = async (path: string): Promise<string> =>
      path === '-' ? input : fs.readFile(fs.resolvePath(cwd, path)).catch(() => '');
    const [before = '', after = ''] = await Promise.all(operands.map(textOf));
    const isBrief = args.includes('-q') || args.includes('--brief');
    if (!isBrief && !diffLines(before, after, { maxEditLength: SANDBOX_LIMITS.changedLines })) {
      const halt = tooDifferent('this pair of files');
      onHalt(halt);
      return { stdout: '', stderr: `diff: ${halt.message}\n`, exitCode: 2 };
    }
    const inner = new Bash({ fs, cwd, defenseInDepth: false });
    return inner.exec('diff', { args, stdin: input, stdinKind: 'bytes' });
  });
}
