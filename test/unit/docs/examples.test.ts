import { expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { RULES } from '@/lib/check/rules';
import { playgroundHref, runExample, withInvisiblesNamed } from '@/lib/docs/example';
import { homeExample } from '@/lib/docs/home-example';
import { manual } from '@/lib/docs/manual';
import { situationOf } from '@/lib/resolve/situation';
import { readLink } from '@/lib/share/link/read';

const pages = [...manual().pages, { href: '/', parts: [homeExample()] }];
const examples = pages.flatMap(({ href, parts }) =>
  parts.filter((part) => typeof part === 'object').map((example) => ({ href, example })),
);

test.each(examples.filter(({ example }) => example.breaks.length === 0))(
  'a good example on $href is clean',
  ({ example: { hostId, options, files } }) => {
    const findings = check(situationOf(hostId, options, files));
    expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  },
);

test.each(examples.filter(({ example }) => example.breaks.length > 0))(
  'a bad example on $href shows the findings that the page names',
  ({ example }) => {
    const shown = runExample(example).files.flatMap(({ findings }) => findings);
    expect(shown.map(({ rule }) => rule)).toEqual(expect.arrayContaining(example.breaks));
  },
);

test("every example's link holds its files byte for byte, its host and its options", async () => {
  for (const { example } of examples) {
    const { workspace } = await readLink(playgroundHref(example).split('#')[1]);
    expect(workspace.files).toEqual(example.files);
    expect(workspace).toMatchObject({ hostId: example.hostId, openPath: example.shown[0] });
    expect(workspace.options[example.hostId] ?? {}).toEqual(example.options);
  }
});

test('every rule has a page at the address that its findings link to', () => {
  const hrefs = pages.map(({ href }) => href);
  expect(hrefs).toEqual(expect.arrayContaining(RULES.map(({ id }) => `/docs/rules/${id}/`)));
});

test('a character that would not show is named', () => {
  expect(withInvisiblesNamed('\uFEFF---\r\n\ttools\u200B: é')).toBe(
    '‹BOM›---‹CR›\n‹tab›tools‹U+200B›: é',
  );
});
