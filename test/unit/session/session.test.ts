import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewFixAll } from '@/lib/assist/fixes';
import { fileReport, workspaceProblems } from '@/lib/assist/reports';
import { worded } from '@/lib/check/worded';
import { situationOf } from '@/lib/resolve/situation';
import { findingsIn, sessionAfterEdit, sessionOf } from '@/lib/session/session';
import { textFile, textFiles } from '@/lib/workspace/files';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const WRONG_KEY = definition('a', 'allowed-tools: Read');
const REPOSITORY = {
  '.claude/agents/a.md': WRONG_KEY,
  '.cursor/agents/a.md': WRONG_KEY,
  'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
  'kit/agents/a.md': WRONG_KEY,
  'kit/skills/s/skill.md': definition('s'),
  'skills/s/SKILL.md': definition('other'),
  'test/agents/a.md': WRONG_KEY,
  'test/agents/twin.md': definition('a'),
};

const sessionWith = (files) => sessionOf(situationOf('claude-code', {}, files));
const linesOf = (findings) =>
  findings.map(({ path, rule, message, remedy }) => `${path} ${rule} ${message} ${remedy}`).sort();
const linesIn = (session) =>
  linesOf(findingsIn(session).map(({ finding }) => worded(finding, session.situation.host)));

test('the page and the command line find the same, and speak of files by their own paths', () => {
  const lines = linesIn(sessionWith(textFiles(REPOSITORY)));
  expect(lines).toEqual(linesOf(projectWith(REPOSITORY).json('check').findings));
  expect(lines).toContainEqual(expect.stringContaining('has the same name in the same place'));
  expect(lines).toContainEqual(expect.stringContaining('Move it to `kit/skills/s/SKILL.md`'));
});

test("another tool's file is said not to be checked", () => {
  const session = sessionWith(textFiles(REPOSITORY));
  const sentence = expect.stringContaining('`.cursor/agents/`');
  expect(fileReport(session, '.cursor/agents/a.md')).toMatchObject({
    markers: [],
    passedOver: sentence,
  });
  expect(workspaceProblems(session).passedOver).toEqual([sentence]);
});

test('fixing the workspace leaves what lies further down, and fixing one file does not', () => {
  const session = sessionWith(textFiles(REPOSITORY));
  const changed = (path) => previewFixAll(session, path).changes.map((change) => change.path);
  expect(changed(null)).toEqual(['.claude/agents/a.md']);
  expect(changed('test/agents/a.md')).toEqual(['test/agents/a.md']);
});

test('after any edits, a session finds what a new one does', () => {
  const edit = fc.tuple(
    fc.constantFrom(...Object.keys(REPOSITORY)),
    fc.constantFrom(WRONG_KEY, definition('a'), definition('b', 'tools: Read'), 'Bare.'),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      let files = textFiles(REPOSITORY);
      let session = sessionWith(files);
      for (const [path, text] of edits) {
        files = new Map(files).set(path, textFile(text));
        session = sessionAfterEdit(session, files, path) ?? sessionWith(files);
      }
      const fresh = sessionWith(files);
      expect(linesIn(session)).toEqual(linesIn(fresh));
      expect(session.definitions).toEqual(fresh.definitions);
    }),
  );
});
