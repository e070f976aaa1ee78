import { expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const DEFINITION = definition('lint');

test("an agent that only a plugin's manifest names is read", () => {
  const { json } = projectWith({
    'kit/.claude-plugin/plugin.json': '{ "name": "kit", "agents": ["./extra/lint.md"] }',
    'kit/extra/lint.md': DEFINITION,
  });
  const options = JSON.stringify({ plugins: { kit: 'kit' } });
  expect(json('resolve', '--host', 'claude-code', '--options', options).definitions).toContainEqual(
    expect.objectContaining({ path: 'kit/extra/lint.md', name: 'kit:lint', status: 'active' }),
  );
});

test.each([
  '.codex/skills/lint/SKILL.md',
  '~/.codex/skills/lint/SKILL.md',
  '.cursor/agents/lint.md',
])('a file for a tool that is not simulated is listed and stays put: %s', (path) => {
  const { json } = projectWith({ [path]: DEFINITION });
  expect(json('resolve', '--host', 'neox').definitions).toContainEqual(
    expect.objectContaining({ path, status: 'skipped', cause: 'other-host' }),
  );
});

test.each([
  [{ '.claude-plugin/plugin.json': '{ "name": "kit" }', 'agents/lint.md': DEFINITION }, 'kit:lint'],
  [{ 'agents/lint.md': DEFINITION }, 'lint'],
])('every verb takes a plugin or a collection as if installed: %#', (files, agent) => {
  const { json } = projectWith(files);
  expect(json('resolve').definitions).toContainEqual(
    expect.objectContaining({ path: 'agents/lint.md', name: agent, status: 'active' }),
  );
  expect(json('spawn', '--agent', agent)).toMatchObject({ ok: true, path: 'agents/lint.md' });
  expect(json('run', '--agent', agent).runs[0].ok).toBe(true);
});
