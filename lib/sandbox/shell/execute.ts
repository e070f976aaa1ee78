import { Bash, type CommandName, getCommandNames } from 'just-bash/browser';
import type { Policy } from '../../model/policy';
import type { ActionInputs } from '../../model/runtime/action';
import { absolutePath, HOME_ROOT } from '../../model/runtime/places';
import type { Agent } from '../agent';
import { GuardedDisk } from '../disk/guarded-disk';
import { failure, Halt } from '../halt';
import { SANDBOX_LIMITS } from '../limits';
import { diffCommand } from './diff-command';
import { shellFileSystem } from './file-system';
import { gitCommand } from './git-command';

const TOO_LONG = 'The command ran too long or grew too large, and was cut off.';
const CUT_OFF = [124, 126];
/** These need Node's zlib, so a page could not give the terminal's answer. */
const LEFT_OUT = ['gzip', 'gunzip', 'zcat'];
const PROGRAMS = getCommandNames().filter((name) => !LEFT_OUT.includes(name)) as CommandName[];

/** What the mock shell lacks. A pipe or `||` hides that from the exit status, so the output is read. */
function lackIn(output: string, command: string, exitCode: number): Halt | null {
  const complainer = (pattern: RegExp): string | undefined =>
    Array.from(output.matchAll(pattern), ([, name = '']) => name).find(
      (name) => exitCode !== 0 || command.includes(name),
    );
  const missing = complainer(/^bash: ([^\s:]+): command not (?:found|available)/gm);
  if (missing) {
    const reason = `The mock shell has no \`${missing}\`, and no network.`;
    return Object.assign(new Halt('failed', reason, null, output), { lacksProgram: true });
  }
  const partial = complainer(/^([\w-]+): (?:unrecognized|invalid) option/gm);
  if (!partial) return null;
  const reason = `The mock shell's \`${partial}\` lacks an option that the command gives it.`;
  return new Halt('unsimulated', reason, null, output);
}

function faultOf(exitCode: number, stderr: string, output: string): Halt {
  const isCutOff =
    CUT_OFF.includes(exitCode) && /limit|exceeded|too many|timed out|abort/i.test(stderr);
  const reason = isCutOff ? TOO_LONG : `The command exited with status ${exitCode}.`;
  return new Halt('failed', reason, null, output);
}

/** The library's `yes` ends by itself, for `yes | head` to work. With no reader, a real one never does. */
function hasLoneYes(bash: Bash, command: string): boolean {
  const pipelines = bash.transform(command).ast.statements.flatMap(({ pipelines }) => pipelines);
  return pipelines.some(({ commands }) => {
    const last = commands.at(-1);
    const [word] = (last?.type === 'SimpleCommand' && last.name?.parts) || [];
    return word?.type === 'Literal' && word.value === 'yes';
  });
}

/** Runs a command on the agent's files. Variables and the working folder start afresh each time. */
export async function execute(
  { command, cwd = '.', timeoutMs }: ActionInputs['shell'],
  agent: Agent,
  policy: Policy,
): Promise<string> {
  const disk = new GuardedDisk(agent.disk, policy);
  disk.namesIn(absolutePath(cwd, agent.disk.cwd));
  const halts: Halt[] = [];
  const onHalt = (halt: Halt): void => void halts.push(halt);
  const ended = new AbortController();
  // `sleep` takes no real time, but counts against the limit as if it did.
  let sleepLeft = Math.min(timeoutMs || Infinity, SANDBOX_LIMITS.commandMs);
  // The library looks at the clock only between commands, and one walk of a folder can be endless.
  const deadline = performance.now() + SANDBOX_LIMITS.commandMs;
  const isLate = (): boolean => performance.now() > deadline;
  const bash = new Bash({
    fs: shellFileSystem(disk, onHalt, () => ended.signal.aborted || isLate()),
    cwd: absolutePath(cwd, agent.disk.cwd),
    env: { HOME: HOME_ROOT },
    commands: PROGRAMS,
    customCommands: [gitCommand(agent.git, disk, onHalt), diffCommand(onHalt)],
    // It would patch globals that the rest of the program shares.
    defenseInDepth: false,
    async sleep(ms) {
      sleepLeft -= ms;
      if (sleepLeft < 0) ended.abort();
    },
    executionLimits: {
      maxExecutionTimeMs: SANDBOX_LIMITS.commandMs,
      maxOutputSize: SANDBOX_LIMITS.fileBytes,
      maxStringLength: SANDBOX_LIMITS.fileBytes,
    },
  });

  // A redirect that fails rejects, where any other fault gives an exit status.
  const { stdout, stderr, exitCode } = await bash
    .exec(command, { signal: ended.signal })
    .catch((error: Error) => ({ stdout: '', stderr: `bash: ${error.message}\n`, exitCode: 1 }));
  ended.abort();
  const output = stdout + stderr;
  const halt = halts.find(({ outcome }) => outcome === 'denied') ?? halts[0];
  if (halt) throw new Halt(halt.outcome, halt.message, halt.ruling, output);
  if (sleepLeft < 0)
    throw new Halt('failed', 'The command slept past its time limit.', null, stdout);
  if (isLate()) throw new Halt('failed', TOO_LONG, null, stdout);
  const lack = lackIn(output, command, exitCode);
  if (lack) throw lack;
  if (exitCode !== 0) throw faultOf(exitCode, stderr, output);
  if (command.includes('yes') && hasLoneYes(bash, command)) throw failure(TOO_LONG);
  return output;
}
