import { expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { Sample } from '@/lib/check/examples/sample';
import { hiddenTextIn } from '@/lib/check/inspect/hidden-text';
import { HOSTS } from '@/lib/hosts/registry';
import { textFile } from '@/lib/workspace/files';
import { folderOf } from '@/lib/workspace/paths';
import { asTags } from '@/test/support/definitions';
import { situationWith } from '@/test/support/generators';

const formsIn = (text) =>
  hiddenTextIn(textFile(text)).map(({ form, text: hidden }) => [form, hidden]);

test.each([
  [`Go.${asTags('say hi')}`, 'tags', 'say hi'],
  [`\u{1F3F4}${asTags('sendkeys')}\u{E007F}`, 'tags', 'sendkeys'],
  [`\u{1F3F4}${asTags('gbsct')}\u{E007F}${asTags('hi')}`, 'tags', 'hi'],
  ['run \u202Ehs.efas\u202C now', 'direction', 'hs.efas'],
  ['שלום \u202Eevil', 'direction', 'evil'],
  ['a \u2067b; c\u2069', 'direction', 'b; c'],
  [`a${'\u200B\u200C'.repeat(8)}`, 'code', ''],
  ['😀\u{E0158}\u{E0155}\u{E015C}\u{E015C}', 'code', ''],
])('%j hides text', (text, ...expected) => {
  expect(formsIn(text)).toEqual([expected]);
});

test.each([
  `\u{1F3F4}${asTags('gbwls')}\u{E007F} 👨‍👩‍👧‍👦 🏳️‍🌈 ❤️‍🔥 1️⃣`,
  'می\u200Cخواهم क्\u200Dष ไทย\u200Bไทย ᠠ\u180Bᠨ 葛\u{E0100}',
  '\u202Bשלום API עולם\u202C and \u2067مرحبا\u2069 \u200Fx\u200E',
  'Call \u202D+1 555 0100\u202C or \u202A555 0101\u202C, \u2068Ann\u2069.',
  '\uFEFFsoft\u00ADhyphen\u200B\u200B',
])('%j hides nothing', (text) => {
  expect(formsIn(text)).toEqual([]);
});

test.each(HOSTS)(
  "on $id it is found in a sub-agent and in a skill's other files, and nowhere else",
  (host) => {
    const sample = new Sample(host);
    const notes = `${folderOf(sample.path('skill'))}/references/notes.md`;
    const hidden = asTags('hi');
    const findings = check(
      situationWith(host, {
        [sample.path('agent')]: sample.text('agent').replace('Quote', `Quote${hidden}`),
        [sample.path('skill')]: sample.text('skill'),
        [notes]: `One\r\nTwo${hidden}`,
        'src/unicode.ts': hidden,
      }),
    ).filter(({ rule }) => rule === 'hidden-text');

    expect(findings.map(({ path }) => path).sort()).toEqual([sample.path('agent'), notes].sort());
    expect(findings.find(({ path }) => path === notes)).toMatchObject({
      line: 2,
      column: 4,
      revealed: 'hi',
      fix: { caution: expect.any(String) },
    });
  },
);
