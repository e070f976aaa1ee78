import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsAt } from '@/lib/assist/completion';
import { settingsTemplatesFor } from '@/lib/assist/destinations';
import { hoverAt } from '@/lib/assist/hover';
import { fileReport } from '@/lib/assist/reports';
import { vocabularyAt } from '@/lib/assist/vocabulary';
import { withoutSecrets } from '@/lib/formats/secrets';
import { HOSTS } from '@/lib/hosts/registry';
import { situationOf } from '@/lib/resolve/situation';
import { findingsIn, sessionOf } from '@/lib/session/session';
import { textFile, textFiles } from '@/lib/workspace/files';

const SETTINGS = '.claude/settings.json';
const sessionWith = (texts, host = 'claude-code') =>
  sessionOf(situationOf(host, {}, textFiles(texts)));
const TEMPLATES = HOSTS.flatMap(({ id }) =>
  settingsTemplatesFor(sessionWith({}, id)).map((template) => ({ ...template, id })),
);

/** `|` marks the caret. */
const at = (ask, path, marked) =>
  ask(vocabularyAt(sessionWith({}), path), marked.replace('|', ''), marked.indexOf('|'));
const labels = (path, marked) => at(completionsAt, path, marked).map(({ label }) => label);

test.each(TEMPLATES)(
  'a new file for $label on $id applies, and has no finding',
  ({ id, path, text }) => {
    const session = sessionWith({ [path]: text }, id);
    expect(fileReport(session, path)).toMatchObject({
      settings: { report: { applies: true } },
      markers: [],
    });
  },
);

test.each([
  [SETTINGS, '{ "|" }', 'permissions', 'permissions.deny'],
  [SETTINGS, '{ "permissions": { "allow": [], "|" } }', 'deny', 'allow'],
  [SETTINGS, '{ "permissions": { "defaultMode": "|" } }', 'acceptEdits', 'Read'],
  [SETTINGS, '{ "permissions": { "deny": ["|"] } }', 'WebFetch', 'plan'],
  [SETTINGS, '{ "skillOverrides": { "ship": "|" } }', 'name-only', 'true'],
  ['.mcp.json', '{ "mcpServers": { "docs": { "url": "", "|" } } }', 'type', 'url'],
  ['.claude-plugin/marketplace.json', '{ "plugins": [{ "|" }] }', 'source', 'owner'],
])('in %s, %s offers %s and not %s', (path, marked, wanted, unwanted) => {
  expect(labels(path, marked)).toContain(wanted);
  expect(labels(path, marked)).not.toContain(unwanted);
});

test('hover explains a modelled key, and leaves any other in peace', () => {
  expect(at(hoverAt, SETTINGS, '{ "permissions": { "de|ny": [] } }').explanation).toContain(
    'Calls to refuse',
  );
  expect(at(hoverAt, SETTINGS, '{ "th|eme": "dark" }')).toBeNull();
  expect(labels(SETTINGS, '{ "permissions": { "deny": ["Bash(|)"] } }')).toEqual([]);
});

test('no JSON in a settings file throws, and each finding lies in its text', () => {
  const key = fc.constantFrom(
    ...'permissions deny allow env hooks PreToolUse name owner plugins source agents skills commands mcpServers enabledPlugins extraKnownMarketplaces path __proto__ agent'.split(
      ' ',
    ),
  );
  const leaf = fc.constantFrom(
    null,
    true,
    1,
    '',
    './',
    '../x',
    'a',
    'Read(',
    'Read(!)',
    'Edit([)',
    'Bash(*:*)',
    '*',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  fc.assert(
    fc.property(fc.dictionary(key, value), fc.nat(), fc.boolean(), (object, cut, isWhole) => {
      const whole = JSON.stringify(object);
      const text = isWhole ? whole : whole.slice(0, cut % whole.length);
      const session = sessionWith(Object.fromEntries(TEMPLATES.map(({ path }) => [path, text])));
      for (const { finding } of findingsIn(session))
        expect(finding.range.start).toBeLessThanOrEqual(text.length);
      expect(withoutSecrets(SETTINGS, textFile(text))).toHaveLength(text.length);
    }),
  );
});

test.each([
  ['codex', '.codex/agents/a.toml', 'name = "a"\n|', 'developer_instructions'],
  ['codex', '.codex/agents/a.toml', 'model_reasoning_effort = "|"', 'high'],
  ['codex', '.codex/agents/a.toml', '[features]\n|', 'shell_tool'],
  ['codex', '.codex/config.toml', 'sandbox_mode = |', 'read-only'],
  ['codex', '.codex/skills/s/agents/openai.yaml', 'policy:\n  |', 'allow_implicit_invocation'],
  ['gemini-cli', '.gemini/settings.json', '{ "skills": { "|" } }', 'disabled'],
  ['gemini-cli', '.gemini/agents/a.md', '---\ntools: [|]\n---\n', 'grep_search'],
  ['opencode', 'opencode.json', '{ "permission": { "edit": "|" } }', 'deny'],
  ['opencode', '.opencode/agents/a.md', '---\npermission:\n  |\n---\n', 'webfetch'],
  ['copilot-cli', '.github/agents/a.agent.md', '---\ntools: [|]\n---\n', 'execute'],
])('on %s, in %s, %j offers %s, and explains the key', (host, path, marked, wanted) => {
  const text = marked.replace('|', '');
  const session = sessionWith({ [path]: text, '.codex/skills/s/SKILL.md': '' }, host);
  const vocabulary = vocabularyAt(session, path);
  const offered = completionsAt(vocabulary, text, marked.indexOf('|'));
  expect(offered.map(({ label }) => label)).toContain(wanted);
  expect(hoverAt(vocabulary, text, text.search(/\w/) + 1) ?? text.startsWith('[')).toBeTruthy();
});
