import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { changesOfFix, fixAll } from '@/lib/check/fix';
import { Sample } from '@/lib/check/sample';
import { withChanges } from '@/lib/workspace/files';
import { anyHost, pathOn, situationWith, widestSpawns } from '@/test/support/generators';

const DESCRIPTIONS = [
  'Reads logs.',
  'Reads logs. Use when: a job fails.',
  'Posts in the #ops channel.',
  '"Flaky" tests are its job.',
  'Reads logs\nand traces.',
  '>-\n  Reads logs\n  and traces.',
  'Reads logs --- and traces.',
  'Reads logs. # keep short',
  '"Looks in C:\\temp\\new."',
  'Read-only check of the logs.',
];

const LISTS = [
  (names) => ` ${names.join(', ')}`,
  (names) => ` [${names.join(', ')}]`,
  (names) => ` ${JSON.stringify(names)} # enough`,
  (names) => ` ${names.join(' ')}`,
  (names) => ` “${names.join('”, “')}”`,
  (names) => ` "${names.join('", "')}"`,
  (names) => ` [${names.join(', ')}`,
  (names) => names.join(', '),
  (names) => names.map((name) => `\n- ${name}`).join(''),
  (names) => names.map((name) => `\n  - ${name}`).join(''),
  (names) => names.map((name) => `\n\t- ${name}`).join(''),
];

const FRAMES = [
  (text) => text,
  (text) => `\uFEFF${text}`,
  (text) => `\n\n${text}`,
  (text) => `<!-- banner -->\n${text}`,
  (text) => `\`\`\`markdown\n${text}\`\`\`\n`,
  (text) => `-${text}`,
  (text) => text.replace('---', '--- '),
  (text) => text.replace('\n---\n', '\n\n'),
  (text) => text.replace('\n---\n', '\n--\n'),
  (text) => text.replace('\ndescription', '\nmodel:\ndescription'),
];

/** A sub-agent with up to four faults, and the tools that its author meant. */
const faultyAgent = fc
  .record({
    host: anyHost,
    description: fc.constantFrom(...DESCRIPTIONS),
    key: fc.constantFrom('tools', 'tools', 'allowed-tools', 'Tools', 'tool', 'tools\u200B'),
    operations: fc.subarray(['read', 'search', 'write', 'shell'], { minLength: 1 }),
    spell: fc.constantFrom(String, (name) => name.toUpperCase()),
    writeList: fc.constantFrom(...LISTS),
    frame: fc.constantFrom(...FRAMES),
    lineBreak: fc.constantFrom('\n', '\r\n'),
  })
  .map(({ host, description, key, operations, spell, writeList, frame, lineBreak }) => {
    const sample = new Sample(host);
    const meant = sample.tools(...(description.startsWith('Read-only') ? ['read'] : operations));
    const base = sample.key('agent', 'base') ? 'base: shell\n' : '';
    const header = `name: log-reader\ndescription: ${description}\n${base}${key}:${writeList(meant.map(spell))}`;
    const text = frame(`---\n${header}\n---\nQuote each error.\n`).replaceAll('\n', lineBreak);
    const situation = situationWith(host, { [pathOn(host, 'agent')]: text });
    return {
      situation,
      meant,
      lineBreak,
      [fc.toStringMethod]: () => `${host.id} ${JSON.stringify(text)}`,
    };
  });

const ofRule = (findings, rule) => findings.filter((finding) => finding.rule === rule);
const errorsIn = (findings) => findings.filter(({ severity }) => severity === 'error');

test('a fix removes its finding, and adds no error', () => {
  fc.assert(
    fc.property(faultyAgent, ({ situation }) => {
      const before = check(situation);
      for (const finding of before.filter(({ fix }) => fix)) {
        const files = withChanges(situation.files, changesOfFix(situation.files, finding).changes);
        const after = check({ ...situation, files });
        expect(ofRule(after, finding.rule).length).toBeLessThan(
          ofRule(before, finding.rule).length,
        );
        expect(errorsIn(after).length).toBeLessThanOrEqual(errorsIn(before).length);
      }
    }),
  );
});

test('fixing everything grants what was meant and no more, keeps the rest, and is idempotent', () => {
  fc.assert(
    fc.property(faultyAgent, ({ situation, meant, lineBreak }) => {
      const fixed = {
        ...situation,
        files: withChanges(situation.files, fixAll(situation).changes),
      };
      expect(fixAll(fixed).changes).toEqual([]);
      // The last reading is the one that follows a tool list.
      expect(widestSpawns(fixed, 'log-reader').at(-1).tools.toSorted()).toEqual(meant.toSorted());

      const [[{ text: before }], [{ text: after }]] = [
        situation.files.values(),
        fixed.files.values(),
      ];
      expect(after.replaceAll(lineBreak, '')).not.toMatch(/[\r\n]/);
      const comments = before.match(/# enough|# keep short|<!-- banner -->/g) ?? [];
      for (const kept of [...comments, 'Quote each error.']) expect(after).toContain(kept);
    }),
  );
});
