import { expect, test } from 'vitest';
import { examplesOf } from '@/lib/check/examples';
import { RULES } from '@/lib/check/rules';
import { HOSTS } from '@/lib/hosts/registry';

const INTRO = `# What each rule reports on each host

The severity that a rule's bad example gets, and its fix: \`safe\` is applied in bulk, and \`unsafe\` only on request. A dash is a host where the example raises nothing. Run the unit tests with \`--update\` to rewrite this table, and read the difference.
`;

function cellOf(rule, example) {
  const finding = example?.bad.findings.find((candidate) => candidate.rule === rule.id);
  if (!finding) return '-';
  const { severity, fix } = finding;
  return fix ? `${severity}, ${fix.caution ? 'unsafe' : 'safe'}` : severity;
}

test('each rule reports on each host what the table says', async () => {
  const rows = RULES.map((rule) => {
    const examples = examplesOf(rule);
    const exampleOn = (host) => examples.find((example) => example.host === host);
    return [rule.id, ...HOSTS.map((host) => cellOf(rule, exampleOn(host)))];
  });
  const heading = ['Rule', ...HOSTS.map(({ name }) => name)];
  const lines = [heading, heading.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell, index) => cell.padEnd(index === 0 ? 26 : 15)).join(' | ')} |`,
  );
  await expect(`${INTRO}\n${lines.join('\n')}\n`).toMatchFileSnapshot('../../snapshots/rules.md');
});
