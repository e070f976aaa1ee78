import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { Sample } from '@/lib/check/examples/sample';
import { convertFile } from '@/lib/convert/convert';
import { list } from '@/lib/formats/frontmatter/write';
import { HOSTS } from '@/lib/hosts/registry';
import { POWER_LABELS } from '@/lib/model/power';
import { powersHeld, powersOf } from '@/lib/resolve/powers';
import { MARKDOWN_HOSTS, pathOn, situationWith, widestSpawns } from '@/test/support/generators';

const PERMISSIONS = [
  '"*": deny',
  'read: allow',
  'edit: { "*": deny, "docs/*": allow }',
  'bash: { "*": deny, "git diff *": allow }',
  'webfetch: deny',
];

/** Any mix of the host's own fields, with values that it accepts. */
function agentOn(host) {
  const names = host.tools.filter(({ operation }) => operation).map(({ name }) => name);
  const lines = host.fields.agent.flatMap(({ key, role, choices }) => {
    const values =
      {
        tools: fc.subarray(names).map((tools) => list(tools, host.listStyle)),
        'denied-tools': fc
          .subarray(names, { minLength: 1 })
          .map((tools) => list(tools, host.listStyle)),
        model: fc.constantFrom(
          ...host.models.examples,
          ...host.models.aliases.map(({ name }) => name),
        ),
        'tests-only': fc.constant('true'),
        'permission-map': fc
          .subarray(PERMISSIONS, { minLength: 1 })
          .map((rules) => `{ ${rules.join(', ')} }`),
      }[role] ??
      (choices && !key.includes('.')
        ? fc.constantFrom(...choices.filter((one) => one !== 'primary'))
        : null);
    return values
      ? [
          fc.oneof(
            fc.constant(''),
            values.map((value) => `${key}: ${value}`),
          ),
        ]
      : [];
  });
  const name = fc.constantFrom('scout', 'Scout', 'Log Reader', 'reviewer', '調査', '__proto__');
  const description = fc.constantFrom('Looks.', '"Use when: a # or a \' shows."', '"a -- b"');
  return fc.tuple(name, description, ...lines).map(([agent, about, ...rest]) => {
    const header = [`name: ${agent}`, `description: ${about}`, ...rest.filter(Boolean)];
    const text = MARKDOWN_HOSTS.includes(host)
      ? `---\n${header.join('\n')}\n---\nWork.\n`
      : new Sample(host).text('agent', ...header);
    return { name: agent, text };
  });
}

function effectsOf(host, { tools }) {
  const runs = ({ operation }) => operation !== 'shell-output' && operation !== 'shell-stop';
  return host.tools
    .filter((tool) => tools.includes(tool.name) && runs(tool))
    .map(({ effect }) => effect);
}

const pairs = HOSTS.flatMap((from) =>
  HOSTS.filter((to) => to !== from).map((to) => ({ from, to })),
);

describe.each(pairs)('$from.id to $to.id', ({ from, to }) => {
  test('it loads under both readings, gains no write or shell power, and reports any other gain', () => {
    const property = fc.property(agentOn(from), ({ name, text }) => {
      const path = pathOn(from, 'agent', 'original');
      const source = situationWith(from, { [path]: text });
      const before = widestSpawns(source, name).filter(({ ok }) => ok);
      fc.pre(before[0]?.path === path || from.id === 'neox');
      const conversion = convertFile(source, to.id, path);
      // Nothing in a role restricts it.
      if (to.id === 'codex' && conversion.wouldGain) return;
      expect(conversion).toMatchObject({ ok: true });

      const target = situationWith(to, { [conversion.targetPath]: conversion.text });
      const unloadable = [
        'missing-field',
        'list-form',
        'unknown-tool',
        'unknown-model',
        'readings-differ',
      ];
      expect(check(target).filter(({ rule }) => unloadable.includes(rule))).toEqual([]);
      const newName = /^name(?::| =) "?(.*?)"?$/m.exec(conversion.text)[1];
      for (const after of widestSpawns(target, newName)) {
        expect(after).toMatchObject({ ok: true, path: conversion.targetPath });
        for (const original of before) {
          const had = powersOf(from, original.grant);
          const has = powersOf(to, after.grant);
          const gainedEffects = effectsOf(to, after).filter(
            (effect) => !effectsOf(from, original).includes(effect),
          );
          const gained = powersHeld(has).filter((power) => !powersHeld(had).includes(power));
          expect(
            [...gained, ...gainedEffects].filter((gain) => gain === 'write' || gain === 'shell'),
          ).toEqual([]);
          if (had.writeLimit) expect(powersHeld(has)).not.toContain('write');
          for (const power of gained)
            expect(conversion.gains.join(' ')).toContain(POWER_LABELS[power]);
        }
      }
    });
    fc.assert(property, { numRuns: (fc.readConfigureGlobal().numRuns ?? 0) / 10 });
  });
});
