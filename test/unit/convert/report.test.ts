import { expect, test } from 'vitest';
import { convertFile } from '@/lib/convert/convert';
import { onEveryHost } from '@/lib/convert/every-host';
import { HOSTS, hostById } from '@/lib/hosts/registry';
import { loadReport } from '@/lib/resolve/load-report';
import { resolve } from '@/lib/resolve/resolve';
import { textFile } from '@/lib/workspace/files';
import { definition } from '@/test/support/definitions';
import { pathOn, situationWith } from '@/test/support/generators';

function convert(from, to, kind, text) {
  const path = pathOn(hostById(from), kind, 'scout');
  return convertFile(situationWith(hostById(from), { [path]: text }), to, path, true);
}

/** All that a report says is gone. */
function lostIn({ losses, fields }) {
  const dropped = fields.filter(({ fate }) => fate === 'dropped');
  return [...losses, ...dropped.map(({ key, note }) => `${key} ${note}`)].join('\n');
}

const PLACEHOLDERS = ['$ARGUMENTS', `\${CLAUDE_SKILL_DIR}`];
const othersThan = (id) => HOSTS.map((host) => host.id).filter((other) => other !== id);

test('tools that a skill loses from its list are named', () => {
  const text = definition('scout', 'neox:\n  allowedTools: [readfile, web_search, git_diff]');
  const lost = lostIn(convert('neox', 'arg', 'skill', text));
  expect(lost).toContain('git_diff');
  expect(lost).toContain('web_search');
});

test.each(othersThan('neox'))('aliases that a skill loses on %s are named', (to) => {
  const text = definition('scout', 'neox:\n  aliases: [look]');
  expect(lostIn(convert('neox', to, 'skill', text))).toContain('neox.aliases');
});

test.each(['vixl', 'arg', 'codex', 'gemini-cli', 'copilot-cli'])(
  'placeholders that %s does not fill in are named',
  (to) => {
    const text = definition('scout', '', PLACEHOLDERS.join(' '));
    const lost = lostIn(convert('claude-code', to, 'skill', text));
    for (const placeholder of PLACEHOLDERS) expect(lost).toContain(placeholder);
  },
);

test.each([
  ['neox', 'first 200 characters'],
  ['codex', 'not its description'],
])('a description that %s does not show in full is named', (to, loss) => {
  const text = `---\nname: scout\ndescription: ${'Looks. '.repeat(40)}\n---\nWork.\n`;
  expect(lostIn(convert('claude-code', to, 'skill', text))).toContain(loss);
});

test.each(othersThan('claude-code'))('a result that writes on %s is not said not to', (to) => {
  const text = definition('scout', 'tools: Read, Edit, Write, Bash(git diff:*)');
  const { ok, losses, fields } = convert('claude-code', to, 'agent', text);
  expect(ok).toBe(true);
  expect(JSON.stringify([losses, fields])).not.toMatch(/no tool that can change|no longer write/);
});

test('a skill that is hidden from the model stays so on Codex, by a file beside it', () => {
  const text = definition('scout', 'disable-model-invocation: true');
  const { gains, changes } = convert('claude-code', 'codex', 'skill', text);
  expect(gains).toEqual([]);
  expect(changes[1]).toMatchObject({
    path: '.codex/skills/scout/agents/openai.yaml',
    content: { text: expect.stringContaining('allow_implicit_invocation: false') },
  });
});

test('every host says whether a file gains power, is skipped or stops it', () => {
  const text = definition('scout', 'disallowedTools: Write, Edit, NotebookEdit, Bash\ncolor: blue');
  const path = '.claude/agents/scout.md';
  const own = loadReport(resolve(situationWith(hostById('claude-code'), { [path]: text })), path);
  const glances = onEveryHost(textFile(text), 'agent', path, own);
  expect(Object.fromEntries(glances.map(({ hostId, verdict }) => [hostId, verdict]))).toMatchObject(
    {
      nexrall: 'gains',
      neox: 'gains',
      codex: 'skipped',
      'gemini-cli': 'skipped',
      opencode: 'stops',
      'copilot-cli': 'gains',
    },
  );
});
