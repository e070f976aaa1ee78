import fc from 'fast-check';
import { fromBytes, textFile } from '@/lib/workspace/files';
import { leavesRoot } from '@/lib/workspace/paths';

const segment = fc.oneof(
  fc.constantFrom('__proto__', 'constructor', '.agents', 'SKILL.md', 'a b', "it's", '名前', '12'),
  fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 6 })
    .filter((name) => !/[/\\]|^[.~]$/.test(name)),
);

export const anyPath = fc
  .tuple(fc.constantFrom('', '~/'), fc.array(segment, { minLength: 1, maxLength: 4 }))
  .map(([scope, segments]) => scope + segments.join('/'))
  .filter((path) => !leavesRoot(path));

export const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom('\uFEFF', '\r\n', '\n', '\r', '\0', '---'),
      fc.string({ unit: 'binary' }),
    ),
  )
  .map((parts) => parts.join(''));

const anyContent = fc.oneof(
  anyText.map(textFile),
  fc.uint8Array({ maxLength: 300 }).map(fromBytes),
  anyPath.map((target) => ({ type: 'link', target })),
);

export const anyFiles = fc.array(fc.tuple(anyPath, anyContent)).map((entries) => new Map(entries));
