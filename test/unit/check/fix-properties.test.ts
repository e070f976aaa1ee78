import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { Sample } from '@/lib/check/examples/sample';
import { changesOfFix, fixAll } from '@/lib/check/fixing/fix-all';
import { toolsNamed } from '@/lib/check/inspect/tool-names';
import { withChanges } from '@/lib/workspace/files';
import {
  anyHost,
  anyKind,
  pathOn,
  roughText,
  situationWith,
  widestSpawns,
} from '@/test/support/generators';
import { harmsBetween } from '@/test/support/harms';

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

const OPERATIONS = ['read', 'search', 'write', 'shell'];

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
    host: anyHost.filter((host) => new Sample(host).key('agent', 'tools')),
    description: fc.constantFrom(...DESCRIPTIONS),
    key: fc.constantFrom('tools', 'tools', 'allowed-tools', 'Tools', 'tool', 'tools\u200B'),
    operations: fc.subarray(OPERATIONS, { minLength: 1 }),
    spell: fc.constantFrom(String, (name) => name.toUpperCase()),
    writeList: fc.constantFrom(...LISTS),
    frame: fc.constantFrom(...FRAMES),
    lineBreak: fc.constantFrom('\n', '\r\n'),
  })
  .map(({ host, description, key, operations, spell, writeList, frame, lineBreak }) => {
    const sample = new Sample(host);
    const intended = sample.tools(...(description.startsWith('Read-only') ? ['read'] : operations));
    const base = sample.key('agent', 'base') ? 'base: shell\n' : '';
    const header = `name: log-reader\ndescription: ${description}\n${base}${key}:${writeList(intended.map(spell))}`;
    const text = frame(`---\n${header}\n---\nQuote each error.\n`).replaceAll('\n', lineBreak);
    const situation = situationWith(host, { [pathOn(host, 'agent')]: text });
    return {
      situation,
      intended,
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

test('with unsafe fixes too, fixing everything grants what was meant and no more, keeps the rest, and is idempotent', () => {
  fc.assert(
    fc.property(faultyAgent, ({ situation, intended, lineBreak }) => {
      const fixed = {
        ...situation,
        files: withChanges(situation.files, fixAll(situation, { isUnsafe: true }).changes),
      };
      expect(fixAll(fixed, { isUnsafe: true }).changes).toEqual([]);
      // The last reading is the one that follows a tool list.
      const { tools, conditionalTools } = widestSpawns(fixed, 'log-reader').at(-1);
      const granted = toolsNamed(situation.host, [...tools, ...conditionalTools]);
      // A host may add tools that do nothing to files, such as the one that ends a run.
      const working = granted.filter(({ operation }) => OPERATIONS.includes(operation));
      expect(working.map(({ name }) => name).toSorted()).toEqual(intended.toSorted());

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

const SLIPS = [
  ...['Model: opus', 'model: sonet', 'user_invocable: false', 'disable-model-invocation: no'],
  ...['disallowed_tools: Bash', 'tools: Read, MultiEdit', 'tools: [shell]', 'base: Plan'],
  ...['allowed_tools: Bash', 'Memory: project', 'argument-hint: [tag]', 'name: other'],
  'metadata:\n  disable-model-invocation: false',
  'neox:\n  allowedTools: [ReadFile, shell]',
];

/** One definition of either kind with several faults, and a sound one of its name at home. */
const faultyWorkspace = fc
  .record({
    host: anyHost,
    kind: anyKind,
    name: fc.constantFrom('name: reader\n', 'name: Reader_2\n', 'name: other\n', ''),
    description: fc.constantFrom(
      ...DESCRIPTIONS,
      'Use when: a "job" isn\'t done.',
      '"Reads logs.\\nUse before a release."',
      '"Reads \\"failed\\" jobs."',
    ),
    slips: fc.shuffledSubarray(SLIPS, { maxLength: 3 }),
    frames: fc.shuffledSubarray(FRAMES, { maxLength: 2 }),
    hasRival: fc.boolean(),
  })
  .map(({ host, kind, name, description, slips, frames, hasRival }) => {
    const header = `${name}description: ${description}\n${slips.map((slip) => `${slip}\n`).join('')}`;
    const text = frames.reduce((last, frame) => frame(last), `---\n${header}---\nQuote it.\n`);
    const path = pathOn(host, kind, 'reader');
    const rival = { [`~/${path}`]: new Sample(host).text(kind, 'name: reader') };
    return { host, texts: { [path]: text, ...(hasRival ? rival : {}) } };
  });

test.each([
  ['sub-agents with faulty lists', faultyAgent.map(({ situation }) => situation)],
  ['faulty workspaces', faultyWorkspace.map(({ host, texts }) => situationWith(host, texts))],
  [
    'rough text',
    fc
      .tuple(anyHost, anyKind, roughText)
      .map(([host, kind, text]) => situationWith(host, { [pathOn(host, kind)]: text })),
  ],
])('fixing %s in bulk harms nothing on any host in use', (_title, situations) => {
  let fixedCount = 0;
  fc.assert(
    fc.property(situations, (situation) => {
      const { changes, fixed } = fixAll(situation);
      fixedCount += fixed.length;
      expect(
        harmsBetween(situation.host, situation.files, withChanges(situation.files, changes)),
      ).toEqual([]);
    }),
  );
  expect(fixedCount).toBeGreaterThan(10);
});
