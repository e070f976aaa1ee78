import { expect, test } from 'vitest';
import { starterFor } from '@/lib/assist/starter';
import { resolve } from '@/lib/resolve/resolve';
import { probe } from '@/lib/sandbox/probe';
import { underBothReadings } from '@/lib/sandbox/readings';
import { situationOfCase } from '@/test/support/cases';
import { definition } from '@/test/support/definitions';
import { RESTRICTING_HOSTS } from '@/test/support/generators';

const resolutionOf = (setting) => resolve(situationOfCase(setting));
const idsOf = ({ abilities }, wanted) =>
  abilities
    .filter(({ verdict }) => verdict === wanted)
    .map(({ id }) => id)
    .join(' ');

test.each(RESTRICTING_HOSTS)(
  "$name's starter reads and searches, and changes nothing",
  async (host) => {
    const result = await probe(resolutionOf({ host: host.id, files: starterFor(host) }), {
      agent: 'code-reviewer',
    });
    expect(idsOf(result, 'can')).toMatch(/^read search/);
    expect(idsOf(result, 'cannot')).toContain('write-source write-test delete shell-write');
    expect(result.changes).toEqual([]);
  },
);

test.each([
  ['nexrall', '.nexrall/agents', {}, ''],
  ['vixl', '.vixl/agents', { capabilities: 'write' }, ''],
  ['arg', '.agents', {}, ''],
  ['claude-code', '.claude/agents', {}, ''],
  ['neox', '.neox/agents', {}, 'base: shell'],
  ['gemini-cli', '.gemini/agents', { parentMode: 'yolo' }, ''],
  ['opencode', '.opencode/agents', {}, ''],
])('an unrestricted agent on %s really does each thing', async (host, folder, request, header) => {
  const files = { [`${folder}/a.md`]: definition('a', header) };
  const result = await probe(resolutionOf({ host, files }), { agent: 'a', ...request });
  expect(idsOf(result, 'can')).toMatch(
    /^read search write-source write-test delete shell-write.* rewrite-self network/,
  );
  expect(result.changes.map(({ path }) => path)).toContain(`${folder}/a.md`);
});

test('each row names the line that decides it', async () => {
  const files = { '.nexrall/agents/a.md': definition('a', 'tools: bash\ntest_files_only: true') };
  const result = await probe(resolutionOf({ host: 'nexrall', files }), { agent: 'a' });
  const lines = Object.fromEntries(
    result.abilities.map(({ id, citation }) => [id, citation?.line]),
  );
  expect(idsOf(result, 'can')).toBe('read search write-test leave');
  expect(idsOf(result, 'maybe')).toBe('network');
  expect(lines).toMatchObject({ read: 4, 'write-source': 5, skill: 4 });
});

test('both readings come back only when they differ', async () => {
  const both = (agent) =>
    underBothReadings(resolutionOf({ host: 'neox' }), (reading) => probe(reading, { agent }));
  const { result, other } = await both('verify');
  expect(idsOf(result, 'cannot')).toContain('shell-write');
  expect(idsOf(other.result, 'can')).toContain('shell-write');
  expect((await both('plan')).other).toBeNull();
});
