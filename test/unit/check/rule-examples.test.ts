import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, checkResolved } from '@/lib/check/check';
import { examplesOf } from '@/lib/check/examples';
import { changesOfFix } from '@/lib/check/fixing/fix-all';
import { RULES } from '@/lib/check/rules';
import { worded } from '@/lib/check/worded';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { withChanges } from '@/lib/workspace/files';

test('every rule is in the registry, in a file named by its id', () => {
  const files = readdirSync(new URL('../../../lib/check/rules', import.meta.url));
  expect(['index', ...RULES.map(({ id }) => id)].map((id) => `${id}.ts`).sort()).toEqual(
    files.sort(),
  );
});

describe.each(RULES)('$id', (rule) => {
  const examples = examplesOf(rule);

  test('its bad example raises it on some host', () => {
    expect(examples.length).toBeGreaterThan(0);
  });

  test.each(examples)('its good example is clean on $host.id', ({ good }) => {
    const unwanted = good.findings.filter(
      ({ severity, rule: id }) => severity !== 'note' || id === rule.id,
    );
    expect(unwanted).toEqual([]);
  });

  test.each(examples)('its facts are plain data on $host.id', ({ host, bad }) => {
    const findings = checkResolved(resolve(situationOf(host.id, bad.options, bad.files)));
    const copies = JSON.parse(JSON.stringify(findings));
    expect(copies.map((finding) => worded(finding, host))).toEqual(bad.findings);
  });

  const fixable = examples.flatMap(({ host, bad }) =>
    bad.findings
      .filter((finding) => finding.rule === rule.id && finding.fix)
      .map((finding) => ({ host, bad, finding })),
  );
  test.each(fixable)('its fix removes it on $host.id', ({ host, bad, finding }) => {
    const fixed = withChanges(bad.files, changesOfFix(bad.files, finding).changes);
    const left = check(situationOf(host.id, bad.options, fixed));
    expect(left.filter(({ rule: id, severity }) => id === rule.id || severity === 'error')).toEqual(
      [],
    );
  });
});
