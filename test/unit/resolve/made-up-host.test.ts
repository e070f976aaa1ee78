// A host unlike any that ships, built from the shared parts alone: its definitions are TOML, it
// merges namesakes, and it takes an option from a settings file that can stop it.

import { expect, test } from 'vitest';
import * as z from 'zod';
import { check } from '@/lib/check/check';
import { fixAll } from '@/lib/check/fixing/fix-all';
import { fieldAt, lastOfEachKey, valueAt } from '@/lib/formats/field';
import { json } from '@/lib/formats/json';
import { toml } from '@/lib/formats/toml';
import { hostById } from '@/lib/hosts/registry';
import { ASSUMED_SEARCH } from '@/lib/model/common';
import { configurationOf } from '@/lib/model/configuration';
import { declarationOf } from '@/lib/model/declaration';
import { ruling } from '@/lib/model/evidence';
import { only, policyOf } from '@/lib/model/policy';
import { inSteps, mergeRivals, screen } from '@/lib/model/ranking';
import { loadReport } from '@/lib/resolve/load-report';
import { resolve, resolveAfterEdit } from '@/lib/resolve/resolve';
import { spawn } from '@/lib/resolve/spawn';
import { textFile, textFiles } from '@/lib/workspace/files';

const SETTINGS = '.made/settings.jsonc';
const [OWN, PERSONAL] = ['.made/agents/scout.toml', '~/.made/agents/scout.toml'];
const WHY = ruling('assumed', 'It is so.');
const base = hostById('arg');

const folder = (id, root) => ({
  ...ASSUMED_SEARCH,
  id,
  root,
  kind: 'agent',
  scope: id,
  label: id,
  layout: 'flat',
  extensions: ['.toml'],
  evidence: 'assumed',
});

function declared(fields) {
  const [name, description, model, tools] = ['name', 'description', 'model', 'tools'].map(
    (key) => valueAt(fields, key) ?? null,
  );
  return declarationOf(
    { state: 'read', fields, body: '' },
    { name, description, model, tools, traits: null },
  );
}

const host = {
  ...base,
  id: 'made-up',
  name: 'Made-up',
  options: z.strictObject({ asks: z.boolean().default(false) }),
  formats: [toml],
  instructions: () => [],
  disables: undefined,
  configure(choices, files) {
    const { entries, fault } = json.parse(files.get(SETTINGS) ?? textFile('{}'));
    const asks = fieldAt(entries, 'asks');
    const origin = { path: SETTINGS, range: asks?.valueRange ?? { start: 0, end: 0 } };
    return {
      ...configurationOf({ ...choices, asks: asks?.value ?? choices.asks, origin }, [
        folder('project', '.made/agents'),
        folder('user', '~/.made/agents'),
      ]),
      failure: fault && { ...ruling('assumed', 'Its settings are not JSON.'), origin },
    };
  },
  read: ({ content }) => declared(toml.parse(content).entries),
  rank: inSteps(
    screen(),
    mergeRivals((stronger, weaker) =>
      declared(lastOfEachKey([...weaker.fields, ...stronger.fields])),
    ),
  ),
  policy: ({ agent, options }) =>
    policyOf(
      base.tools.map(({ name }) => name),
      [
        agent.tools && only(agent.tools, WHY),
        options.asks ? { decision: 'ask', effect: 'write', ruling: WHY } : null,
      ],
      WHY,
    ),
};

const FILES = {
  [OWN]: 'name = "scout"\ndescription = "Finds code."\n',
  [PERSONAL]: 'name = "scout"\ndescription = "Mine."\ntools = ["read_file", "write_file"]\n',
};

function situationWith(texts) {
  const choices = host.options.parse({});
  return { host, choices, options: choices, files: textFiles({ ...FILES, ...texts }) };
}

test('namesakes merge field by field, also after an edit to the weaker one', () => {
  const resolution = resolve(situationWith({}));
  expect(resolution.definitions).toMatchObject([
    { path: OWN, status: 'active', description: 'Finds code.', tools: ['read_file', 'write_file'] },
    { path: PERSONAL, status: 'shadowed', shadowedBy: OWN, reason: { cause: 'merged' } },
  ]);
  const { files } = situationWith({ [PERSONAL]: FILES[PERSONAL].replace(', "write_file"', '') });
  expect(spawn(resolveAfterEdit(resolution, files, PERSONAL), { agent: 'scout' }).tools).toEqual([
    'read_file',
  ]);
});

test('a setting changes the policy, and knows its place', () => {
  const text = '// ours\n{ "asks": true, }';
  const resolution = resolve(situationWith({ [SETTINGS]: text }));
  expect(loadReport(resolution, OWN).levels).toMatchObject({
    read: 'yes',
    write: 'asks',
    shell: 'no',
  });
  const { path, range } = resolution.situation.options.origin;
  expect([path, text.slice(range.start, range.end)]).toEqual([SETTINGS, 'true']);

  const { files } = situationWith({});
  expect(loadReport(resolve({ ...resolution.situation, files }), OWN).levels.write).toBe('yes');
});

test('a host that does not start loads and spawns nothing', () => {
  const resolution = resolve(situationWith({ [SETTINGS]: '{ "asks": ' }));
  expect(loadReport(resolution, OWN).headline).toBe('Made-up does not start');
  expect(spawn(resolution, { agent: 'scout' })).toMatchObject({
    ok: false,
    reason: 'Its settings are not JSON.',
  });
});

test('the rules find and fix faults in its format', () => {
  const situation = situationWith({
    [OWN]: `${FILES[OWN]}allowed-tools = ["read_file"] # enough\n`,
  });
  expect(check(situation, OWN)).toMatchObject([
    { rule: 'misspelled-key', severity: 'error', line: 3 },
  ]);
  expect(fixAll(situation, { isUnsafe: true }).changes).toEqual([
    { path: OWN, content: textFile(`${FILES[OWN]}tools = ["read_file"] # enough\n`) },
  ]);
});
