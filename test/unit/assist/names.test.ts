import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { templatesFor } from '@/lib/assist/destinations';
import { faultOfNewPath } from '@/lib/assist/new-path';
import { recognise } from '@/lib/assist/recognise';
import { convertWorkspace } from '@/lib/convert/convert';
import { scalar } from '@/lib/formats/frontmatter/write';
import { HOSTS, hostById } from '@/lib/hosts/registry';
import { nameFromPath } from '@/lib/model/location';
import { definitionAt, resolve } from '@/lib/resolve/resolve';
import { slugOf } from '@/lib/util/slug';
import { withChanges } from '@/lib/workspace/files';
import { definition } from '@/test/support/definitions';
import { anyHost, anyKind, pathOn, situationWith, widestSpawns } from '@/test/support/generators';

const SURVIVORS = ['代码审查', 'my_agent', 'обзор-кода', 'समीक्षा', 'مراجعة', 'résumé'];
const ASCII_ONLY = { 'gemini-cli': 'agent', 'copilot-cli': 'skill' };
const [claude, vixl] = [hostById('claude-code'), hostById('vixl')];

test.each([
  ...SURVIVORS.map((name) => [name, name]),
  ['Code Reviewer!', 'code-reviewer'],
  ['re\u0301sume\u0301', 'résumé'],
  ['../a/b:c.d', 'a-b-c-d'],
  ["Don't ❤️ it", 'dont-it'],
  ['🙂', 'untitled'],
  [`a${'𠮷'.repeat(40)}`, `a${'𠮷'.repeat(31)}`],
])('the name %s has the slug %s', (name, slug) => expect(slugOf(name)).toBe(slug));

test('any slug is one short, valid segment of a path, and its own slug', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 90, size: 'max' }), (name) => {
      const slug = slugOf(name);
      expect(faultOfNewPath(new Map(), slug)).toBeNull();
      expect(slug).toMatch(/^[^/.\p{Cs}-][^/.\p{Cs}]{0,63}$/u);
      expect(slugOf(slug)).toBe(slug);
    }),
  );
});

describe.each(HOSTS)('on $name', (host) => {
  test.each(SURVIVORS)('%s survives as a new and as a pasted definition', (name) => {
    for (const kind of ['agent', 'skill']) {
      const [{ path, text }] = templatesFor(resolve(situationWith(host, {})), kind, name);
      const made = definitionAt(resolve(situationWith(host, { [path]: text })), path);
      const isRefused = ASCII_ONLY[host.id] === kind && name !== 'my_agent';
      expect([nameFromPath(path), made.name]).toEqual([name, name]);
      expect(made.refusal?.cause ?? made.status).toBe(isRefused ? 'bad-name' : 'active');
      expect(recognise(host, text, { hostId: host.id, kind }).path).toBe(path);
    }
  });
});

test('a new name gets a number where the host could not tell it from a different one', () => {
  const resolution = resolve(situationWith(vixl, { '.vixl/agents/报告.md': definition('报告') }));
  expect(templatesFor(resolution, 'agent', '日本語')[0].path).toBe('.vixl/agents/日本語-2.md');
  expect(templatesFor(resolution, 'agent', '报告')[0].path).toBe('.vixl/agents/报告.md');
});

function converted(kind, names, to) {
  const texts = names.map((name, n) => [pathOn(claude, kind, `f${n}`), definition(scalar(name))]);
  const situation = situationWith(claude, Object.fromEntries(texts));
  return { situation, conversions: convertWorkspace(situation, to.id) };
}

test.each([
  ['agent', 'arg', ['报告', '日本語', 'my_agent'], ['报告', '日本語', 'my_agent']],
  ['skill', 'neox', ['报告', '日本語', 'my_skill'], ['报告', '日本語', 'my_skill']],
  ['agent', 'vixl', ['报告', '日本語'], ['报告', '日本語-2']],
  ['agent', 'gemini-cli', ['报告', '日本語', 'résumé'], ['agent', 'agent-2', 'resume']],
  ['skill', 'vixl', ['c++', 'c#'], ['c', 'c-2']],
])('each %s converted to %s has a path of its own: %j', (kind, to, names, expected) => {
  const { conversions } = converted(kind, names, hostById(to));
  expect(conversions.map(({ targetPath }) => nameFromPath(targetPath))).toEqual(expected);
});

test('a numbered name is explained, and a second conversion adds nothing', () => {
  const { situation, conversions } = converted('agent', ['报告', '日本語'], vixl);
  expect(conversions[1].fields[0].note).toContain('could not tell it from `.vixl/agents/报告.md`');
  const changes = conversions.flatMap((conversion) => conversion.changes);
  const again = { ...situation, files: withChanges(situation.files, changes) };
  expect(convertWorkspace(again, 'vixl').map(({ ok }) => ok)).toEqual([false, false]);
});

test('any names convert to definitions that all load, and that a call can each reach', () => {
  const pool = [...SURVIVORS, '报告', '検査', 'myagent', 'c++', 'c#', 'C', 'c-2', '🙂', '🙃'];
  const names = fc.shuffledSubarray(pool, { minLength: 2, maxLength: 6 });
  const target = anyHost.filter((host) => host !== claude);
  fc.assert(
    fc.property(anyKind, names, target, (kind, chosen, to) => {
      const { conversions } = converted(kind, chosen, to);
      const texts = Object.fromEntries(conversions.map((one) => [one.targetPath, one.text]));
      expect(conversions.filter(({ ok }) => !ok)).toEqual([]);
      expect(Object.keys(texts)).toHaveLength(chosen.length);
      const situation = situationWith(to, texts);
      for (const path of Object.keys(texts)) {
        const { name, status } = definitionAt(resolve(situation), path);
        expect(status).toBe('active');
        if (kind === 'skill') continue;
        for (const call of widestSpawns(situation, name)) expect(call.path).toBe(path);
      }
    }),
  );
});
