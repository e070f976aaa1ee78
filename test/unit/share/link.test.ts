import fc from 'fast-check';
import { strToU8, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { starterFor } from '@/lib/assist/starter';
import { HOSTS } from '@/lib/hosts/registry';
import { LinkError } from '@/lib/share/link/link-error';
import { readLink } from '@/lib/share/link/read';
import { linkTo } from '@/lib/share/link/write';
import { LIMITS } from '@/lib/workspace/limits';
import { workspaceWith } from '@/lib/workspace/state';
import { linkToTexts } from '../../support/links';
import { anyFiles, anyPath, anyText } from './arbitraries';

const fragmentOf = (link) => link.slice(link.indexOf('#') + 1);
const packed = (bytes) => `v1.${Buffer.from(zlibSync(bytes)).toString('base64url')}.end`;
const packedJson = (value) => packed(strToU8(JSON.stringify(value)));
const starterLink = (host) => linkToTexts(starterFor(host), { hostId: host.id });
const SAMPLE = fragmentOf(starterLink(HOSTS[0]));

async function outcomeOf(fragment) {
  try {
    return await readLink(fragment);
  } catch (error) {
    expect(error).toBeInstanceOf(LinkError);
    return error.fault;
  }
}

const anyCase = fc.record(
  {
    view: fc.constantFrom('editor', 'resolve', 'sandbox'),
    workspace: fc
      .record({
        files: anyFiles,
        hostId: fc.constantFrom(...HOSTS.map(({ id }) => id)),
        options: fc.constantFrom(
          {},
          { vixl: { reading: 'source' }, arg: { disabled_agents: ['a'] } },
        ),
        openPath: fc.option(anyPath),
        scenario: fc.option(anyText),
      })
      .map(workspaceWith),
  },
  { noNullPrototype: true },
);

test('any case comes back from its link exactly', () =>
  fc.assert(
    fc.asyncProperty(anyCase, async (shared) => {
      const link = linkTo(shared);
      expect(link).toMatch(/^\/\w+\/#v1\.[\w-]+\.end$/);
      expect(await readLink(fragmentOf(link))).toEqual(shared);
    }),
  ));

test('half of a surrogate pair, as an editor can leave it, comes back too', async () => {
  const { workspace } = await readLink(fragmentOf(linkToTexts({ a: '\uD83D' }, { hostId: 'arg' })));
  expect(workspace.files.get('a').text).toBe('\uD83D');
});

test.each(HOSTS)(
  'a link to a sub-agent and a skill for $name is under 1,000 characters',
  (host) => {
    expect(`https://example.github.io/rolecall${starterLink(host)}`.length).toBeLessThan(1000);
  },
);

test('a link opens after a mail program has wrapped it or a sentence has ended on it', async () => {
  const whole = await readLink(SAMPLE);
  expect(await readLink(SAMPLE.replace(/.{72}/g, '$&\r\n'))).toEqual(whole);
  expect(await readLink(SAMPLE.replace(/.{72}/g, '$&%20'))).toEqual(whole);
  expect(await readLink(`${SAMPLE}).`)).toEqual(whole);
});

test('no link is made that could not be opened', () => {
  const texts = { a: 'x'.repeat(LIMITS.linkBytes) };
  expect(() => linkToTexts(texts, { hostId: 'arg' })).toThrow('at most 5 MB');
});

describe('a bad link', () => {
  test('is cut off, wherever the cut is', async () => {
    for (let length = 2; length < SAMPLE.length; length++) {
      expect(await outcomeOf(SAMPLE.slice(0, length))).toBe('cut-off');
    }
  });

  test('is newer, whatever follows its format', async () => {
    expect(await outcomeOf('v2.anything')).toBe('newer');
  });

  test('is oversized when it unpacks past the limit', async () => {
    expect(await outcomeOf(packed(new Uint8Array(8 * LIMITS.linkBytes)))).toBe('oversized');
  });

  test.each(['../a.md', '~/../a.md', '/etc/a', 'a\\..\\..\\b', 'C:/a'])(
    'is damaged when it holds the path %s',
    async (path) => {
      const payload = { host: 'arg', view: 'editor', files: [[path, '']] };
      expect(await outcomeOf(packedJson(payload))).toBe('damaged');
    },
  );

  test('is refused when it holds too many files, too long a path or too deep an option', async () => {
    const head = { host: 'arg', view: 'editor' };
    const files = Array.from({ length: LIMITS.importFiles + 1 }, (_, index) => [`${index}`, '']);
    const options = { arg: { a: JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`) } };
    expect(await outcomeOf(packedJson({ ...head, files }))).toBe('oversized');
    expect(await outcomeOf(packedJson({ ...head, files: [['a/'.repeat(5000), '']] }))).toBe(
      'damaged',
    );
    expect(await outcomeOf(packedJson({ ...head, files: [], options }))).toBe('damaged');
  });

  test('never opens as something else after a change', async () => {
    const whole = await readLink(SAMPLE);
    const change = fc.tuple(fc.nat(SAMPLE.length), fc.nat(3), fc.string({ maxLength: 3 }));
    await fc.assert(
      fc.asyncProperty(change, async ([at, dropped, added]) => {
        const outcome = await outcomeOf(SAMPLE.slice(0, at) + added + SAMPLE.slice(at + dropped));
        if (typeof outcome !== 'string') expect(outcome).toEqual(whole);
      }),
    );
  });

  test('gives a fault or a case, whatever it holds', () => {
    const field = fc.oneof(fc.jsonValue(), fc.array(fc.tuple(fc.string(), fc.jsonValue())));
    const nearPayload = fc
      .dictionary(fc.constantFrom('files', 'options', 'open', 'mock', '__proto__'), field)
      .map((fields) => ({ host: 'arg', view: 'editor', files: [], ...fields }));
    const fragment = fc.oneof(
      fc.string({ unit: 'binary' }).map((data) => `v1.${data}.end`),
      fc.uint8Array().map(packed),
      fc.oneof(fc.jsonValue(), nearPayload).map(packedJson),
    );
    return fc.assert(
      fc.asyncProperty(fragment, async (text) => {
        const outcome = await outcomeOf(text);
        if (typeof outcome !== 'string') expect(outcome.workspace.files).toBeInstanceOf(Map);
      }),
    );
  });
});
