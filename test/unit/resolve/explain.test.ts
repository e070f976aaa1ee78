import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveText } from '@/lib/cli/resolve-text';
import { HOSTS } from '@/lib/hosts/registry';
import { traceCall } from '@/lib/resolve/explain/call-trace';
import { effectsOf } from '@/lib/resolve/explain/effects';
import { inventoryOf } from '@/lib/resolve/explain/inventory';
import { ladderInFocus } from '@/lib/resolve/explain/ladder';
import { openingsOf } from '@/lib/resolve/explain/opening';
import { overviewOf } from '@/lib/resolve/explain/overview';
import { promotionOf } from '@/lib/resolve/explain/promotion';
import { whatIfOf } from '@/lib/resolve/explain/what-if';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { textFile, withChanges } from '@/lib/workspace/files';
import { definition, numbered } from '../../support/definitions';

function resolved(host, files, options = {}) {
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    file.type ? file : textFile(file),
  ]);
  return resolve(situationOf(host, options, new Map(entries)));
}

const ladderAt = (base, path, steps = []) =>
  ladderInFocus(whatIfOf(base, steps), { path, name: null });
const entriesOf = ({ rungs, nearMisses }) =>
  [...rungs, nearMisses].flatMap(({ entries }) => entries);
const entryAt = (base, path) =>
  entriesOf(ladderAt(base, path)).find((entry) => entry.path === path);
const pathsAfter = (base, steps) =>
  [...whatIfOf(base, steps).resolution.situation.files.keys()].sort();

const PROJECT = '.nexrall/agents/helper.md';
const USER = '~/.nexrall/agents/helper.md';
const twoHelpers = () =>
  resolved('nexrall', {
    [PROJECT]: definition('helper', 'tools: read_file, bash'),
    [USER]: definition('helper', 'tools: read_file'),
  });

describe('the overview', () => {
  test('puts each name against the scopes in order, with built-ins last', () => {
    const [{ columns, rows }] = overviewOf(whatIfOf(twoHelpers()));
    const labels = ['Project', 'User', 'Project plugin', 'User plugin', 'Built-in'];
    expect(columns.map(({ label }) => label)).toEqual(labels);
    expect(rows[0]).toMatchObject({
      name: 'helper',
      hasProblem: true,
      cells: [{ status: 'active' }, { status: 'shadowed' }],
    });
    expect(rows.slice(1).every(({ filePath, hasProblem }) => !filePath && !hasProblem)).toBe(true);
  });

  test('marks a name that the other reading treats differently', () => {
    const base = resolved('vixl', { '.vixl/agents/ask.md': definition('ask') });
    expect(overviewOf(whatIfOf(base))[0].rows[0].differsUnder).toBe('source');
    expect(entryAt(base, '.vixl/agents/ask.md')).toMatchObject({
      status: 'skipped',
      otherReading: { reading: 'source', status: 'active' },
    });
  });
});

describe('a ladder', () => {
  test('states the power that the winner has over a loser', () => {
    const { rivalry } = entryAt(twoHelpers(), USER);
    expect(rivalry.gained).toEqual([
      'search',
      'write (through the shell)',
      'run commands',
      'reach the network',
    ]);
    expect(rivalry.texts.after).toContain('bash');
  });

  test('says when an assumption picks the winner', () => {
    const twins = resolved('arg', {
      '.agents/a.md': definition('x'),
      '.agents/b.md': definition('x'),
    });
    expect(ladderAt(twins, '.agents/a.md').restsOnAssumption).toBe(true);
    expect(ladderAt(twoHelpers(), USER).restsOnAssumption).toBe(false);
  });

  test('overrides a built-in under its exact name', () => {
    const base = resolved('claude-code', {});
    const { override } = ladderAt(base, 'builtin:Explore').rungs[0];
    expect(effectsOf(base, whatIfOf(base, [override])).handovers).toMatchObject([
      { name: 'Explore', before: 'builtin:Explore', after: '.claude/agents/explore.md' },
    ]);
  });
});

describe('making a loser win', () => {
  const [SHARED, OWN] = ['.agents', '.nexrall'].map((root) => `${root}/skills/review/SKILL.md`);
  const promoted = (path, ...rivals) => {
    const files = Object.fromEntries([path, ...rivals].map((one) => [one, definition('review')]));
    return promotionOf(resolved('nexrall', files), [], path);
  };

  test('moves it within its scope, past a built-in too', () => {
    expect(promoted(SHARED)).toMatchObject({ path: OWN, steps: [{ type: 'move', to: OWN }] });
  });

  test('switches off only the rivals that no move gets past', () => {
    const user = `~/${OWN}`;
    expect(promoted(user, OWN, SHARED).steps).toEqual([{ type: 'file-off', path: OWN }]);
  });

  test('is not offered for a file that does not load', () => {
    expect(promoted('skills/review/SKILL.md')).toBeNull();
  });
});

describe('a what-if', () => {
  test.each([
    [{ type: 'file-off', path: PROJECT }],
    [{ type: 'scope-off', locationId: 'project-agents' }],
  ])('%j hands the name on, and keeps the loser in sight', (step) => {
    const base = twoHelpers();
    expect(effectsOf(base, whatIfOf(base, [step]))).toMatchObject({
      handovers: [{ before: PROJECT, after: USER }],
      deleted: [PROJECT],
    });
    expect(entriesOf(ladderAt(base, USER, [step]))).toMatchObject([
      { status: 'disabled', isOn: false },
      { status: 'active' },
    ]);
  });

  test('moves a skill with its whole folder, and only where the folder fits', () => {
    const base = resolved('nexrall', {
      '.agents/skills/ship/SKILL.md': definition('ship'),
      '.agents/skills/ship/scripts/go.sh': 'echo',
      '.agents/skills/shipping/SKILL.md': definition('shipping'),
    });
    const { moves } = entryAt(base, '.agents/skills/ship/SKILL.md');
    expect(moves.filter(({ label }) => label.endsWith('commands'))).toEqual([]);
    expect(pathsAfter(base, [moves[0].step])).toEqual([
      '.agents/skills/shipping/SKILL.md',
      '.nexrall/skills/ship/SKILL.md',
      '.nexrall/skills/ship/scripts/go.sh',
    ]);
  });

  test('rescues a loose skill file without its neighbours', () => {
    const base = resolved('arg', {
      '.skills/SKILL.md': definition('a'),
      '.skills/b/SKILL.md': definition('b'),
    });
    const after = pathsAfter(base, [entryAt(base, '.skills/SKILL.md').rescue]);
    expect(after).toContain('.skills/b/SKILL.md');
    expect(after).not.toContain('.skills/SKILL.md');
  });

  test('keeps a moved link pointing at its file', () => {
    const base = resolved('claude-code', {
      '.claude/skills/ship': { type: 'link', target: '../../shared/ship' },
      'shared/ship/SKILL.md': definition('ship'),
    });
    const { moves } = entryAt(base, '.claude/skills/ship/SKILL.md');
    const { step } = moves.find(({ label }) => label === 'User');
    expect(entriesOf(ladderAt(base, step.to, [step]))).toMatchObject([
      {
        status: 'active',
        path: '~/.claude/skills/ship/SKILL.md',
        filePath: 'shared/ship/SKILL.md',
      },
    ]);
  });

  test('no run of offered moves loses a file, and keeping them gives what was shown', () => {
    const roots = ['.nexrall/', '~/.nexrall/', '.claude/', '.neox/', '.vixl/', '~/.vixl/', '.'];
    const ends = [
      'agents/a.md',
      'agents/x/a.md',
      'skills/a/SKILL.md',
      'skills/a/n.txt',
      'skills/a.md',
    ];
    const paths = fc.subarray(
      roots.flatMap((root) => ends.map((end) => root + end)),
      { maxLength: 8 },
    );
    const texts = (files) => [...files.values()].map(({ text }) => text).sort();
    fc.assert(
      fc.property(
        fc.constantFrom(...HOSTS),
        paths,
        fc.array(fc.nat(), { maxLength: 4 }),
        (host, chosen, picks) => {
          const base = resolved(
            host.id,
            Object.fromEntries(chosen.map((path) => [path, definition('a') + path])),
          );
          const steps = [];
          for (const pick of picks) {
            const ladder = ladderAt(base, null, steps);
            const offers = (ladder ? entriesOf(ladder) : []).flatMap(({ moves, rescue }) => [
              ...moves.map(({ step }) => step),
              ...(rescue ? [rescue] : []),
            ]);
            if (offers.length > 0) steps.push(offers[pick % offers.length]);
          }
          const { changes, resolution } = whatIfOf(base, steps);
          const kept = withChanges(base.situation.files, changes);
          expect(kept).toEqual(resolution.situation.files);
          expect(texts(kept)).toEqual(texts(base.situation.files));
        },
      ),
    );
  });
});

describe('what the user and the model see', () => {
  test('the menu and the list each say what they leave out', () => {
    const { opening } = openingsOf(
      resolved('nexrall', {
        '.nexrall/skills/deploy/SKILL.md': definition('deploy', 'disable-model-invocation: true'),
        '.nexrall/plugins/kit/skills/lore/SKILL.md': definition('lore', 'user-invocable: false'),
      }),
    );
    const hiddenBy = ({ hidden }, key) => hidden.find(({ why }) => why.key === key).names;
    expect(hiddenBy(opening.menu, 'user-invocable')).toEqual(['lore']);
    expect(hiddenBy(opening.skills, 'disable-model-invocation')).toContain('deploy');
    expect(opening.outputs[0].text).toBe(
      '.nexrall/skills/\n.agents/skills/\n.nexrall/plugins/kit/',
    );
  });

  test('a list over its budget keeps every name and drops descriptions', () => {
    const files = numbered(20, (n) => [
      `.claude/skills/s${n}/SKILL.md`,
      `---\ndescription: ${'x'.repeat(2000)}\n---\n`,
    ]);
    const { skills } = openingsOf(resolved('claude-code', files)).opening;
    const own = skills.items.filter(({ filePath }) => filePath);
    expect(own).toHaveLength(20);
    expect(new Set(own.map(({ text }) => text.length))).toEqual(new Set([1536, 0]));
    expect(own.every(({ isCut }) => isCut)).toBe(true);
    expect(skills.overflow.text).toContain('30,000');
  });

  test('a body counts on demand, and only as far as the host loads it', () => {
    const base = resolved('vixl', {
      '.vixl/skills/big/SKILL.md': definition('big') + 'x'.repeat(9000),
    });
    const share = { label: 'Skill bodies', tokens: 1000, isUpFront: false };
    expect(openingsOf(base).opening.shares).toContainEqual(share);
  });
});

test('a meter counts the definitions past its limit too', () => {
  const files = numbered(52, (n) => [`.skills/s${n}/SKILL.md`, definition(`s${n}`)]);
  const { meters } = inventoryOf(resolved('arg', { ...files, '.skills/bad/SKILL.md': 'text' }));
  expect(meters.map(({ count, limit }) => [count, limit])).toEqual([
    [0, 50],
    [52, 50],
  ]);
});

test('a call is traced under both readings only where they differ', () => {
  const base = resolved('neox', {});
  expect(traceCall(base, {}).map(({ label }) => label)).toEqual(['code', 'shell']);
  expect(traceCall(base, { agent: 'CODE' })).toMatchObject([{ label: 'code' }, null]);
});

describe('the text for a terminal', () => {
  test('has the overview, and the ladder of a name in trouble', () => {
    const text = resolveText(twoHelpers()).join('\n');
    expect(text).toMatch(/^helper +active +shadowed$/m);
    expect(text).toMatch(/^Built-in, and not contested: .*explorer/m);
    expect(text).toContain(`shadowed  ${USER}`);
  });

  test('suggests a name', () => {
    expect(resolveText(twoHelpers(), 'hleper')[0]).toContain('Did you mean "helper"?');
  });

  test('lets no control character through', () => {
    const base = resolved('arg', { '.agents/\u001b[2J.md': 'text' });
    expect(resolveText(base).join('')).not.toMatch(/\p{Cc}/u);
  });
});
