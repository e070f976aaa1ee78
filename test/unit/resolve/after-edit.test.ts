import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkResolved } from '@/lib/check/check';
import { resolve, resolveAfterEdit, underOtherReading } from '@/lib/resolve/resolve';
import { textFile, withChanges } from '@/lib/workspace/files';
import { definition } from '@/test/support/definitions';
import { anyHost, anyKind, pathOn, roughText, situationWith } from '@/test/support/generators';

const anyText = fc.oneof(
  roughText,
  fc.constantFrom(
    definition('a'),
    definition('b'),
    definition('a', 'tools: glob'),
    definition('a', 'paths: x'),
  ),
);

test('resolving after an edit gives what resolving afresh does', () => {
  fc.assert(
    fc.property(anyHost, anyKind, anyText, anyText, (host, kind, before, after) => {
      const path = pathOn(host, kind, 'a');
      const others = { [`~/${path}`]: definition('a'), [pathOn(host, kind, 'b')]: definition('b') };
      const previous = resolve(situationWith(host, { ...others, [path]: before }));
      checkResolved(previous);
      const files = withChanges(previous.situation.files, [{ path, content: textFile(after) }]);
      const [quick, fresh] = [
        resolveAfterEdit(previous, files, path),
        resolve({ ...previous.situation, files }),
      ];
      const viewOf = (each) => [
        each.definitions,
        each.catalog,
        underOtherReading(each)?.definitions,
        checkResolved(each),
      ];
      expect(viewOf(quick)).toEqual(viewOf(fresh));
    }),
  );
});

test('an edit to a prompt reads no other file, and ranks nothing again', () => {
  const files = { '.agents/a.md': definition('a'), '.agents/b.md': definition('b') };
  const previous = resolve(situationWith({ id: 'arg' }, files));
  const change = { path: '.agents/a.md', content: textFile(`${definition('a')}More.`) };
  const next = resolveAfterEdit(
    previous,
    withChanges(previous.situation.files, [change]),
    change.path,
  );
  expect(next.definitions[0].body).toContain('More.');
  expect(next.definitions[1]).toBe(previous.definitions[1]);
});
