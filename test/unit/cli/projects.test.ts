// Whole results for realistic projects. Run with `--update` to rewrite them, and read the difference.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { projectWith } from '@/test/support/cli';

const FOLDER = new URL('../../projects/', import.meta.url);

test.each(readdirSync(FOLDER))('%s', async (file) => {
  const { run, json } = projectWith(parse(readFileSync(new URL(file, FOLDER), 'utf8')));
  const calls = [['check'], ['check', '--diff']];
  for (const host of json('check').hosts) {
    const { definitions } = json('resolve', '--host', host);
    const agents = definitions.filter(
      ({ kind, status, path }) => kind === 'agent' && status === 'active' && path.includes('/'),
    );
    calls.push(
      ['resolve', '--host', host],
      ...agents.map(({ name }) => ['spawn', '--host', host, '--agent', name]),
    );
  }
  const transcript = calls.map((args) => `$ rolecall ${args.join(' ')}\n${run(...args).stdout}`);
  await expect(transcript.join('\n')).toMatchFileSnapshot(
    `../../snapshots/${file.replace('.yaml', '.txt')}`,
  );
});
