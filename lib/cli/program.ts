// Declares the verbs. Each one's code is loaded only when it is called.

import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { parseJson } from '../util/json';
import { spelledOut } from '../util/wording';

function jsonObject(text: string): unknown {
  const value = parseJson(text);
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new InvalidArgumentError('It must be a JSON object.');
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 65535.');
}

function oneLine(message: string): string {
  return spelledOut(
    message
      .replace(/^error: /, '')
      .trim()
      .replaceAll('\n', ' '),
  );
}

export const program = new Command('rolecall')
  .description(
    'Find out whether sub-agent and skill files load, which one wins, and what it can do.',
  )
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(`rolecall: ${oneLine(message)}\n`) });

function verb(name: string, description: string, examples: string[]): Command {
  const lines = examples.map((example) => `  rolecall ${name} ${example}`.trimEnd());
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}

function withPlace(command: Command): Command {
  return command
    .option('--host <id>', 'the host to act as (default: the one that the files are for)')
    .option('--home <dir>', 'the home folder (default: yours)');
}

function withCommonFlags(command: Command, formats: string[] = ['text', 'json']): Command {
  return withPlace(command)
    .option('--options <json>', "the hosts' options, as a JSON object", jsonObject)
    .addOption(new Option('--format <format>', 'how to print').choices(formats).default('text'));
}

withCommonFlags(
  verb('check', 'Find what each host would skip, misread or over-grant without a word.', [
    '',
    '--fix',
    '--diff --unsafe',
    '--base origin/main --format github',
    'skills/release-notes/SKILL.md',
  ]),
  ['text', 'json', 'github', 'sarif'],
)
  .argument('[paths...]', 'projects, folders or single files', ['.'])
  .option('--fix', 'apply the safe fixes, and report what is left')
  .option('--diff', 'show what --fix would change, and write nothing')
  .option('--unsafe', 'with --fix or --diff, also take fixes that grant, rename, reword or move')
  .option('--strict', 'fail on warnings too')
  .option('--quiet', 'leave out notes')
  .option('--verbose', 'list every finding, however often its rule fires')
  .option('--base <ref|dir>', 'report only what is new since this commit or folder')
  .action(async (paths, flags) => (await import('./check')).checkVerb(paths, flags));

withCommonFlags(
  verb('audit', 'Show what every sub-agent and skill can do, and what runs by itself.', [
    '',
    '--base origin/main --format markdown',
    'downloads/release-notes.zip',
  ]),
  ['text', 'json', 'markdown'],
)
  .argument('[paths...]', "projects, plugins, marketplaces, or a skill's folder or zip", ['.'])
  .option(
    '--base <ref|dir>',
    'list the gains and losses since this commit or folder; a gain exits 1',
  )
  .option('--verbose', 'list everything, built-ins and whole scripts too')
  .action(async (paths, flags) => (await import('./audit')).auditVerb(paths, flags));

withCommonFlags(
  verb('resolve', 'Show which definition wins each name, and why the others lose.', [
    '',
    '--name reviewer',
    '../shop --format json',
  ]),
)
  .argument('[dir]', 'the project, or the folder in it where the session starts', '.')
  .option('--name <name>', 'show the ladder for one name')
  .action(async (dir, flags) => (await import('./resolve')).resolveVerb(dir, flags));

withCommonFlags(
  verb('spawn', 'Show the model and the tools that a call for a sub-agent really gets.', [
    '--agent reviewer',
    `--request '{"agent":"test-writer","path":"src/cart.ts"}'`,
  ]),
)
  .argument('[dir]', 'the project, or the folder in it where the session starts', '.')
  .option('--agent <name>', 'the sub-agent to call')
  .option('--request <json>', 'the whole call, as a JSON object', jsonObject)
  .action(async (dir, flags) => (await import('./spawn')).spawnVerb(dir, flags));

withCommonFlags(
  verb('convert', "Rewrite one host's definitions for another, and report what changes.", [
    '--to HOST',
    '--to HOST --write',
    'agents/reviewer.md --host HOST --to OTHER',
  ]),
)
  .argument('[paths...]', 'projects, folders or single files', ['.'])
  .requiredOption('--to <id>', 'the host to convert to')
  .option('--write', 'write the new files; the originals stay, and nothing is overwritten')
  .option('--anyway', 'also convert what gains power because the target cannot restrict it')
  .action(async (paths, flags) => (await import('./convert')).convertVerb(paths, flags));

withCommonFlags(
  verb('run', 'Dry-run a sub-agent on a copy of the project in memory.', [
    '--agent reviewer',
    '--scenario checks/reviewer.yaml',
  ]),
)
  .argument('[dir]', 'the project, or the folder in it where the session starts', '.')
  .option('--agent <name>', 'probe what this sub-agent can and cannot do')
  .option('--request <json>', 'the whole call to probe, as a JSON object', jsonObject)
  .option('--scenario <file>', 'play this scenario, and exit 1 if an expectation is missed')
  .action(async (dir, flags) => (await import('./run')).runVerb(dir, flags));

withPlace(
  verb('serve', "Open the playground, on a project's own files if you name one.", [
    '',
    '.',
    '--port 0 --no-open',
  ]),
)
  .argument('[dir]', 'the project; without it no file of yours is read')
  .option('--port <number>', 'the port; 0 picks a free one', port)
  .option('--no-open', 'print the address without opening a browser')
  .action(async (dir, flags) => (await import('./serve')).serve(dir, flags));
