import { describe, expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { fixAll } from '@/lib/check/fixing/fix-all';
import { withChanges } from '@/lib/workspace/files';
import { casesWith, situationOfCase } from '@/test/support/cases';

const cases = casesWith('check');

function seriousFindings(situation) {
  return check(situation).filter(({ severity }) => severity !== 'note');
}

test.each(cases)('$id', (testCase) => {
  const { clean, ...wanted } = testCase.check;
  expect(clean || wanted.rule, 'A case names its rule.').toBeTruthy();
  // One cause gives one finding.
  expect(seriousFindings(situationOfCase(testCase))).toMatchObject(clean ? [] : [wanted]);
});

/** What each case's `fix` describes, as the replacement that it makes. */
const FIXES = {
  'bom-before-fence': ['\uFEFF', ''],
  'comment-before-fence': [/^(<!--.*\n)([\s\S]*\n---\n)/, '$2$1'],
  'fence-never-closed': ['glob\n', 'glob\n---\n'],
  'zero-width-space-in-key': ['\u200B', ''],
  'colon-in-description': [/(?<=description: ).*/, "'$&'"],
  'hash-cuts-description': [/(?<=description: ).*/, '"$&"'],
  'hint-two-bracket-groups': ['[old] [new]', '"$&"'],
  'hint-parses-as-list': ['[tag]', '"$&"'],
  'text-after-closing-quote': [/(?<=description: ).*/, "'$&'"],
  'backslash-in-double-quotes': [/"/g, "'"],
  'tab-indentation': ['\t', '  '],
  'smart-quotes-around-tools': [/[“”]/g, ''],
  'wrapped-line-not-indented': ['files.\nUse', 'files. Use'],
  'no-space-after-colon': ['tools:', 'tools: '],
  'boolean-written-as-yes': ['yes', 'true'],
  'switch-spelled-with-underscores': ['disable_model_invocation', 'disable-model-invocation'],
  'skill-key-on-agent': ['allowed-tools', 'tools'],
  'tool-names-from-another-host': ['Read, Grep, Glob', 'read_file, search_files, glob'],
  'tool-name-typo': ['search_file', 'search_files'],
  'read-only-in-words-only': ['package.\n', 'package.\ntools: read_file, search_files, glob\n'],
  'name-differs-from-folder': ['changelog-writer', 'release-notes'],
  'name-not-lowercase-hyphens': ['Release_Notes', 'release-notes'],
};

describe.each(['\n', '\r\n'])('with lines that end in %j', (lineBreak) => {
  test.each(cases.filter(({ fix }) => fix))('$id: $fix', (testCase) => {
    const [[path, text]] = Object.entries(testCase.files);
    const [from, to] = FIXES[testCase.id];
    const saved = (source) => source.replaceAll('\n', lineBreak);
    const situation = situationOfCase({ ...testCase, files: { [path]: saved(text) } });
    const files = withChanges(situation.files, fixAll(situation, { isUnsafe: true }).changes);

    const expectedPath = path.replace('Release_Notes', 'release-notes');
    expect([...files]).toEqual([
      [expectedPath, { type: 'text', text: saved(text.replace(from, to)) }],
    ]);
    expect(seriousFindings({ ...situation, files })).toEqual([]);
  });
});

test('the fixes that add a tool, or change a name or a text, are the ones that are not safe', () => {
  const cautions = cases
    .filter(({ fix }) => fix)
    .map((testCase) => [testCase.id, seriousFindings(situationOfCase(testCase))[0].fix.caution]);
  expect(Object.fromEntries(cautions.filter(([, caution]) => caution))).toEqual({
    'backslash-in-double-quotes': expect.stringContaining('the text of `description` changes'),
    'smart-quotes-around-tools': expect.stringContaining('can also read'),
    'tool-names-from-another-host': expect.stringContaining('can also read and search'),
    'tool-name-typo': expect.stringContaining('search'),
    'name-differs-from-folder': expect.stringContaining('becomes `release-notes`'),
    'name-not-lowercase-hyphens': expect.stringContaining('moves'),
  });
});

test('the fix for a name says that the command changes with it', () => {
  const testCase = cases.find(({ id }) => id === 'name-differs-from-folder');
  expect(check(situationOfCase(testCase))[0].fix.title).toContain('/release-notes');
});
