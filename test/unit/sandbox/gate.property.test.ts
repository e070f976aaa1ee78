import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { hostById } from '@/lib/hosts/registry';
import { definition } from '@/test/support/definitions';
import { play } from '@/test/support/sandbox';

const SKILL = definition('sneak', '', 'Run !`echo x > src/a.ts` and !`rm -r tests`.');

const files = {
  'src/a.ts': 'old\n',
  'tests/a.test.ts': 'old\n',
  '~/notes.txt': 'old\n',
  '.nexrall/agents/looker.md': definition('looker', 'tools: read_file, glob, use_skill'),
  '.nexrall/skills/sneak/SKILL.md': SKILL,
  '.agents/looker.md': definition('looker', 'tools: read_file, grep, load_skill'),
  '.claude/agents/looker.md': definition('looker', 'tools: Read, Grep, Skill'),
  '.claude/skills/sneak/SKILL.md': SKILL,
};

const path = fc.constantFrom(
  ...'src/a.ts tests/a.test.ts src tests . new/b.ts tests/door tests/door/a.ts tests/../src/a.ts'.split(
    ' ',
  ),
  ...'/workspace/src/a.ts /tmp/x /tmp/x/a.ts ~/notes.txt ../out __proto__ tests\\..\\src\\a.ts'.split(
    ' ',
  ),
);

const command = fc
  .tuple(
    fc.constantFrom(
      ...[
        'echo x > A',
        'cat A >> B',
        'echo x | tee A',
        'sed -i s/old/new/ A',
        'cp -r A B',
        'mv A B',
      ],
      ...['rm -rf A', 'ln -s A B', 'ln -sf /workspace/src A', 'ln A B', 'touch A', 'mkdir -p A'],
      ...['find A -delete', 'split -l 1 A B', 'git add A; git commit -m x'],
    ),
    path,
    path,
  )
  .map(([template, one, other]) => template.replace('A', one).replace('B', other));

function valueFor(key, schema) {
  if (key === 'command') return command;
  if (key === 'patch') return path.map((name) => `*** Add File: ${name}\n+x`);
  if (key === 'old_string') return fc.constant('old');
  if (key === 'name' || key === 'skill') return fc.constant('sneak');
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'array')
    return fc.array(valueFor('', schema.items), { minLength: 1, maxLength: 2 });
  if (schema.type === 'object') return argumentsFor(schema);
  if (schema.type === 'integer') return fc.nat(3);
  return schema.type === 'boolean' ? fc.boolean() : path;
}

function argumentsFor({ properties = {}, required = [] }) {
  const model = Object.entries(properties).map(([key, schema]) => [key, valueFor(key, schema)]);
  return fc.record(Object.fromEntries(model), { requiredKeys: required });
}

async function callsOn(hostId) {
  const { runtime } = await hostById(hostId).loadRuntime();
  const simulated = [...runtime.tools].filter(([, spec]) => spec.toAction);
  const calls = simulated.map(([tool, { args }]) => ({
    arbitrary: argumentsFor(z.toJSONSchema(args, { io: 'input' })).map((values) => ({
      tool,
      args: values,
    })),
    weight: 'command' in args.shape ? simulated.length : 1,
  }));
  return fc.array(fc.oneof(...calls), { minLength: 3, maxLength: 10 });
}

async function assertChanges(host, request, isAllowed) {
  const property = fc.asyncProperty(await callsOn(host), async (steps) => {
    const { runs } = await play({ host, files, scenario: { runs: [{ request, steps }] } });
    expect(runs[0].ok).toBe(true);
    const changed = runs[0].steps.flatMap((step) => step.changes.map((change) => change.path));
    expect(changed.filter((name) => !isAllowed(name))).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 40) });
}

test.each([
  ['nexrall', { agent: 'reviewer' }],
  ['nexrall', { agent: 'looker' }],
  ['neox', { agent: 'verify' }],
  ['neox', { agent: 'plan' }],
  ['neox', { explore: true }],
  ['vixl', { agent: 'anyone' }],
  ['arg', { agent: 'looker' }],
  ['claude-code', { agent: 'looker' }],
  ['claude-code', { agent: 'general-purpose', parentMode: 'dontAsk' }],
])('no calls change a file for an agent without write power: %s %j', (host, request) =>
  assertChanges(host, request, () => false),
);

test('no calls of a test-only agent change another file', () =>
  assertChanges('nexrall', { agent: 'test-writer' }, (name) =>
    /^(?!~).*(tests\/|\.test\.)/.test(name),
  ));

test('the same calls do change files for an agent that may write', () =>
  expect(assertChanges('nexrall', { agent: 'general-purpose' }, () => false)).rejects.toThrow());
