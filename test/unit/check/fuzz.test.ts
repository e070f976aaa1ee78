import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkResolved } from '@/lib/check/check';
import { fixAll } from '@/lib/check/fixing/fix-all';
import { convertWorkspace } from '@/lib/convert/convert';
import { onEveryHost } from '@/lib/convert/every-host';
import { HOSTS } from '@/lib/hosts/registry';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { fromBytes, textFile, withChanges } from '@/lib/workspace/files';
import {
  anyHost,
  anyKind,
  pathOn,
  roughText,
  situationWith,
  soundAgent,
} from '@/test/support/generators';

function rangesOf(fields) {
  return fields.flatMap(({ keyRange, valueRange, items = [], children = [] }) => [
    keyRange,
    valueRange,
    ...items.map(({ range }) => range),
    ...rangesOf(children),
  ]);
}

test('any text gets a verdict, with every range inside the file', () => {
  fc.assert(
    fc.property(anyKind, roughText, (kind, text) => {
      for (const host of HOSTS) {
        const path = pathOn(host, kind);
        const resolution = resolve(situationWith(host, { [path]: text }));
        const definition = resolution.definitions.find((entry) => entry.path === path);
        const findings = checkResolved(resolution);
        const edits = findings.flatMap(({ fix }) => fix?.edits ?? []);
        const ranges = [
          ...rangesOf(definition.fields),
          ...[...findings, ...edits].map(({ range }) => range),
        ];
        expect(
          ranges.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length)),
        ).toEqual([]);
        if (definition.status === 'skipped')
          expect(findings.map(({ severity }) => severity)).toContain('error');
      }
    }),
  );
});

test('fixing everything settles, whatever the text', () => {
  fc.assert(
    fc.property(anyHost, anyKind, roughText, (host, kind, text) => {
      const situation = situationWith(host, { [pathOn(host, kind)]: text });
      const files = withChanges(situation.files, fixAll(situation).changes);
      expect(fixAll({ ...situation, files }).changes).toEqual([]);
    }),
  );
});

test('any text converts or is refused, and has a column for every host', () => {
  fc.assert(
    fc.property(anyHost, anyHost, anyKind, roughText, (from, to, kind, text) => {
      fc.pre(from !== to);
      const path = pathOn(from, kind);
      const [conversion] = convertWorkspace(situationWith(from, { [path]: text }), to.id);
      if (conversion.ok) {
        const { definitions } = resolve(
          situationWith(to, { [conversion.targetPath]: conversion.text }),
        );
        expect(definitions.find((entry) => entry.path === conversion.targetPath).status).toBe(
          'active',
        );
      } else {
        expect(conversion.reason).toMatch(/\.$/);
      }
      expect(onEveryHost(textFile(text), kind, path)).toHaveLength(HOSTS.length);
    }),
  );
});

test('any bytes get an error or a warning, and hide no other file', () => {
  fc.assert(
    fc.property(anyHost, anyKind, fc.uint8Array({ maxLength: 60 }), (host, kind, bytes) => {
      const good = pathOn(host, 'agent', 'good');
      const files = new Map([
        [pathOn(host, kind), fromBytes(bytes)],
        [good, textFile(soundAgent(host, 'good'))],
      ]);
      const resolution = resolve(situationOf(host.id, {}, files));
      const serious = checkResolved(resolution).filter(({ severity }) => severity !== 'note');
      expect([...new Set(serious.map(({ path }) => path))]).toEqual([pathOn(host, kind)]);
      expect(resolution.catalog.agent.map(({ path }) => path)).toContain(good);
    }),
  );
});
