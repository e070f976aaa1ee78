import { expect, test } from 'vitest';
import { recognise } from '@/lib/assist/recognise';
import { starterFor } from '@/lib/assist/starter';
import { isWholeDefinition } from '@/lib/assist/whole-definition';
import { HOSTS, hostById } from '@/lib/hosts/registry';

const definition = (lines, body = 'Text.') =>
  `---\nname: Code Check\ndescription: Checks.\n${lines}\n---\n${body}\n`;
const nexrall = hostById('nexrall');

test.each([
  ['tools: Read, Grep\nmodel: sonnet', '.claude/agents/code-check.md'],
  ['tools:\n  - Read\n  - Bash', '.claude/agents/code-check.md'],
  ['base: plan', '.neox/agents/code-check.md'],
  ['model: openai::gpt-5\nreasoning: high', '.vixl/agents/code-check.md'],
  ['tools: read_file, search_files', '.nexrall/agents/code-check.md'],
  ['tools: [read_file, grep_search]\nmax_turns: 5', '.gemini/agents/code-check.md'],
  ['tools:\n  - run_shell_command\nmodel: gemini-2.5-pro', '.gemini/agents/code-check.md'],
  ['mode: subagent\ntemperature: 0.1', '.opencode/agents/code-check.md'],
  ['tools:\n  write: false\n  bash: false', '.opencode/agents/code-check.md'],
  ['permission:\n  edit: deny', '.opencode/agents/code-check.md'],
  ["tools: ['read', 'search', 'execute']", '.github/agents/code-check.md'],
  ['disable-model-invocation: true', '.nexrall/skills/code-check/SKILL.md'],
  ['', '.nexrall/skills/code-check/SKILL.md'],
])('a definition with %j belongs at %s', (lines, path) => {
  expect(recognise(nexrall, definition(lines)).path).toBe(path);
});

test('a body that opens with a persona makes a sub-agent', () => {
  expect(recognise(nexrall, definition('', 'You are a reviewer.')).kind).toBe('agent');
});

test('a sub-agent with a skill’s key for its tools is still a sub-agent', () => {
  const text = definition('allowed-tools: Read, Grep', 'You are a reviewer.');
  expect(recognise(nexrall, text).path).toBe('.claude/agents/code-check.md');
});

test('a header that no host can read is still recognised', () => {
  const text =
    '\uFEFF\r\n---\r\nname: broken\r\ndescription: Use when: asked\r\ntools: Read, Glob\r\n';
  expect(recognise(nexrall, text).path).toBe('.claude/agents/broken.md');
});

const AGENT = '---\nname: db-migrator\ndescription: Plans.\ntools: Read, Grep\n---\nPlan it.\n';

test.each([
  ['a title above the fence', `# Migrator\n\n${AGENT}`],
  ['a code fence around it', `\`\`\`markdown\n${AGENT}\`\`\``],
  ['no opening fence', AGENT.slice(4)],
  ['an indented header', AGENT.replace(/^/gm, '  ')],
  ['a skill’s key', AGENT.replace('tools', 'allowed-tools')],
  ['tools in lower case', AGENT.replace('Read, Grep', 'read, grep, webfetch')],
  ['another vendor’s model', AGENT.replace('tools', 'model: gpt-4\ntools')],
])('a sub-agent with %s is still recognised', (_, text) => {
  expect(isWholeDefinition(text)).toBe(true);
  expect(recognise(nexrall, text).path).toBe('.claude/agents/db-migrator.md');
});

const ROLE = 'name = "Scout"\ndescription = "Looks."\ndeveloper_instructions = "Look."\n';

test.each([ROLE, `# Ours\r\n\r\n${ROLE}`, `\`\`\`toml\n${ROLE}\`\`\``])('%j is a role', (text) => {
  expect(isWholeDefinition(text)).toBe(true);
  expect(recognise(nexrall, text).path).toBe('.codex/agents/scout.toml');
});

test('a sub-agent in Markdown is never taken for a role', () => {
  expect(recognise(hostById('codex'), AGENT).path).toBe('.claude/agents/db-migrator.md');
});

test.each([
  `[project]\n${ROLE}`,
  'model = "a"\n',
  'name: a\ndescription: b\n',
  'Some prose.\n\n---\n\nMore prose.',
])('%j is no whole definition', (text) => expect(isWholeDefinition(text)).toBe(false));

test.each([
  ['test-runner', 'Runs tests.', 'agent'],
  ['triage', 'Use this agent when a bug comes in.', 'agent'],
  ['release-notes', 'Writes the notes.', 'skill'],
  ['pdf-filler', 'Use this skill for forms.', 'skill'],
])('by its wording alone, %s (%s) is of the kind %s', (name, description, kind) => {
  const text = `---\nname: ${name}\ndescription: ${description}\n---\nDo it.\n`;
  expect(recognise(nexrall, text).kind).toBe(kind);
});

test('the user’s choice overrides the guess', () => {
  expect(recognise(nexrall, definition('base: plan'), { hostId: 'arg' }).path).toBe(
    '.agents/code-check.md',
  );
});

test('a name cannot lead out of the folder', () => {
  expect(recognise(nexrall, '---\nname: ../../x\ntools: glob\n---').path).toBe(
    '.nexrall/agents/x.md',
  );
});

test.each(HOSTS)('$name recognises its own starter', (host) => {
  for (const [path, text] of Object.entries(starterFor(host)))
    expect(recognise(host, text).path).toBe(path);
});
