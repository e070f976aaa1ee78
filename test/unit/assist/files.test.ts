import { expect, test } from 'vitest';
import { fileGroups } from '@/lib/assist/file-groups';
import { faultOfNewPath, planMove } from '@/lib/assist/new-path';
import { fileReport, workspaceProblems } from '@/lib/assist/reports';
import { starterFor } from '@/lib/assist/starter';
import { HOSTS } from '@/lib/hosts/registry';
import { situationOf } from '@/lib/resolve/situation';
import { sessionOf } from '@/lib/session/session';
import { textFiles, withChanges } from '@/lib/workspace/files';

const TEXT = '---\nname: a\ndescription: Does it.\n---\nBody\n';
const filesAt = (...paths) => textFiles(Object.fromEntries(paths.map((path) => [path, TEXT])));

test.each(HOSTS)(
  'the starter for $name loads, cannot write where a file can say so, and has no finding',
  (host) => {
    const starter = starterFor(host);
    const resolution = sessionOf(situationOf(host.id, {}, textFiles(starter)));
    const [agent, skill] = Object.keys(starter).map((path) => fileReport(resolution, path).load);
    expect([agent.definition.status, skill.definition.status]).toEqual(['active', 'active']);
    expect(agent.levels.write).toBe(host.id === 'codex' ? 'yes' : 'no');
    expect(workspaceProblems(resolution).findings).toEqual([]);
  },
);

test('files are grouped by scope, and supporting files stay with their skill', () => {
  const files = filesAt(
    'src/cart.ts',
    '~/.nexrall/agents/a.md',
    '.nexrall/agents/a.md',
    '.nexrall/skills/a/SKILL.md',
    '.nexrall/skills/a/scripts/run.sh',
    '.nexrall/plugins/kit/agents/b.md',
  );
  const groups = fileGroups(sessionOf(situationOf('nexrall', {}, files)));
  expect(
    groups.map(({ section, folder, files }) => [
      section,
      folder,
      files.map(({ status }) => status),
    ]),
  ).toEqual([
    ['Project', '.nexrall/agents', ['active']],
    ['Project', '.nexrall/skills', ['active', null]],
    ['User', '~/.nexrall/agents', ['shadowed']],
    ['Plugins', '.nexrall/plugins/kit/agents', ['shadowed']],
    ['Other files', 'src', [null]],
  ]);
});

test.each([
  '',
  '~',
  'a/',
  '/etc/x',
  '../x',
  'a//b',
  'a\\b',
  'a\nb',
  'src/a.md',
  'src',
  'src/a.md/b',
])('no new file can be at %j', (path) =>
  expect(faultOfNewPath(filesAt('src/a.md'), path)).not.toBeNull(),
);

test.each(['__proto__', '~/.x/é.md', 'src/b.md'])('a new file can be at %j', (path) => {
  expect(faultOfNewPath(filesAt('src/a.md'), path)).toBeNull();
});

test('a skill takes its supporting files to a new folder, and never its neighbours', () => {
  const files = filesAt('s/a/SKILL.md', 's/a/notes/x.md', 's/ab/SKILL.md', 's/SKILL.md');
  expect(
    planMove(files, 's/a/SKILL.md', 't/b/SKILL.md')
      .changes.filter(({ content }) => content)
      .map(({ path }) => path),
  ).toEqual(['t/b/SKILL.md', 't/b/notes/x.md']);
  expect(planMove(files, 's/SKILL.md', 's/c/SKILL.md').changes).toHaveLength(2);
});

test('a moved link leads to the same file, whether or not that file moves too', () => {
  const link = (target) => ({ type: 'link', target });
  const files = filesAt('s/a/notes/x.md', 'shared/a.md')
    .set('s/a/SKILL.md', link('../../shared/a.md'))
    .set('s/a/more', link('notes'));
  const moved = withChanges(files, planMove(files, 's/a/SKILL.md', 't/u/a/SKILL.md').changes);
  expect(moved.get('t/u/a/SKILL.md')).toEqual(link('../../../shared/a.md'));
  expect(moved.get('t/u/a/more')).toEqual(link('notes'));
});
