import parseWords from 'arg';
import { type Command, defineCommand } from 'just-bash/browser';
import { PROJECT_ROOT, resolveFrom } from '../../model/runtime/places';
import type { GuardedDisk } from '../disk/guarded-disk';
import { type MockGit, REVISION, type Sides } from '../git';
import { asNames, asNamesWithStatus, asPatch, asStat } from '../git-diff';
import { failure, Halt } from '../halt';

interface Call {
  git: MockGit;
  disk: GuardedDisk;
  cwd: string;
  args: string[];
}

function lacks(what: string): Halt {
  return new Halt('unsimulated', `The mock git does not simulate ${what}.`);
}

/** An option that is not listed could change the answer, so none is passed over. */
function parse<Spec extends parseWords.Spec>(args: string[], spec: Spec): parseWords.Result<Spec> {
  // git lets a number follow its option directly, and `-5` stand for `-n 5`.
  const argv = args.flatMap((word) => {
    const [, letter, number] = /^-([nU]?)(\d+)$/.exec(word) ?? [];
    return number === undefined ? word : [`-${letter || 'n'}`, number];
  });
  try {
    return parseWords(spec, { argv });
  } catch (error) {
    if (!(error instanceof parseWords.ArgError)) throw error;
    if (error.code !== 'ARG_UNKNOWN_OPTION') throw failure(`${error.message}.`);
    throw lacks(`the option \`${error.message.split(': ').at(-1)}\``);
  }
}

function scopesOf({ git, cwd }: Call, words: readonly string[]): string[] {
  const scopes = words.map((word) => {
    if (/[*?[]|^:/.test(word)) throw lacks(`patterns such as \`${word}\``);
    const path = resolveFrom(cwd, word);
    if (git.knows(path)) return path;
    throw failure(`The mock repository has no revision or path \`${word}\`.`);
  });
  return scopes.length > 0 ? scopes : [PROJECT_ROOT];
}

/** Parts the revisions from the paths. On one branch, `A...B` is `A..B` whenever A is the older. */
function revisionsIn(words: readonly string[]): { revisions: string[]; paths: string[] } {
  const revisions: string[] = [];
  const paths: string[] = [];
  for (const word of words) {
    const ends = word.split(/\.{2,3}/).map((end) => end || 'HEAD');
    if (word !== '..' && ends.every((end) => REVISION.test(end))) revisions.push(...ends);
    else paths.push(word);
  }
  if (revisions.length > 2) throw lacks('more than two revisions');
  return { revisions, paths };
}

function status({ git, args }: Call): string {
  const options = parse(args, { '--short': Boolean, '-s': '--short', '--porcelain': '--short' });
  if (options._.length > 0) throw lacks('`status` for some paths only');
  return options['--short'] ? git.changedFiles() : git.status();
}

function diff(call: Call): string {
  const options = parse(call.args, {
    '--staged': Boolean,
    '--cached': '--staged',
    '--name-only': Boolean,
    '--name-status': Boolean,
    '--stat': Boolean,
    '--unified': Number,
    '-U': '--unified',
    '--no-color': Boolean,
  });
  const { revisions, paths } = revisionsIn(options._);
  const [from, to] = revisions;
  const sides = { from, to, isStaged: options['--staged'] };
  const changes = call.git.differences(scopesOf(call, paths), sides);
  if (options['--name-only']) return asNames(changes);
  if (options['--name-status']) return asNamesWithStatus(changes);
  return options['--stat'] ? asStat(changes) : asPatch(changes, options['--unified']);
}

function log({ git, args }: Call): string {
  const options = parse(args, {
    '--max-count': Number,
    '-n': '--max-count',
    '--oneline': Boolean,
    '--no-color': Boolean,
  });
  const { revisions, paths } = revisionsIn(options._);
  if (paths.length > 0 || options._.length > 1) throw lacks(`\`log ${options._.join(' ')}\``);
  const sides: Sides = { from: revisions.at(-2), to: revisions.at(-1) };
  return git.log(options['--max-count'], sides);
}

function add(call: Call): string {
  const options = parse(call.args, {
    '--all': Boolean,
    '-A': '--all',
    '--update': Boolean,
    '-u': '--update',
  });
  if (call.args.length === 0) return 'Nothing specified, nothing added.';
  call.git.add(call.disk, scopesOf(call, options._), options['--update']);
  return '';
}

function commit({ git, disk, args }: Call): string {
  const options = parse(args, {
    '--message': [String],
    '-m': '--message',
    '--all': Boolean,
    '-a': '--all',
    '--quiet': Boolean,
    '-q': '--quiet',
    '--no-verify': Boolean,
  });
  if (options._.length > 0) throw lacks('`commit` for some paths only');
  if (!options['--message']) throw failure('Give the message with `-m`.');
  if (options['--all']) git.add(disk, [PROJECT_ROOT], true);
  const summary = git.commit(disk, options['--message'].join('\n\n'));
  return options['--quiet'] ? '' : summary;
}

const VERBS = new Map(Object.entries({ status, diff, log, add, commit }));

export function gitCommand(git: MockGit, disk: GuardedDisk, onHalt: (halt: Halt) => void): Command {
  return defineCommand('git', async (words, { cwd }) => {
    const [verb = '', ...args] = words.filter((word) => word !== '--no-pager');
    try {
      const run = VERBS.get(verb);
      if (!run)
        throw new Halt('unsimulated', 'The mock git has only status, diff, log, add and commit.');
      const output = run({ git, disk, cwd, args });
      return { stdout: output && `${output.replace(/\n$/, '')}\n`, stderr: '', exitCode: 0 };
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      if (error.outcome !== 'failed') onHalt(error);
      return { stdout: '', stderr: `git: ${error.message}\n`, exitCode: 1 };
    }
  });
}
