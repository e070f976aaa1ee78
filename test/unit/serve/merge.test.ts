import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followDisk, unsavedIn } from '@/lib/project/merge';
import { textFile, withChanges } from '@/lib/workspace/files';
import { versionOf } from '@/lib/workspace/version';

const fileOf = (text) => new Map(text === null ? [] : [['a', textFile(text)]]);
const mapValues = (map, convert) => new Map([...map].map(([key, value]) => [key, convert(value)]));

/** One path through a merge. Null is no file. */
function merged(base, mine, theirs) {
  const disk = mapValues(fileOf(theirs), (content) => ({ content, version: versionOf(content) }));
  const { changes, bases } = followDisk(fileOf(mine), disk, mapValues(fileOf(base), versionOf));
  const files = withChanges(fileOf(mine), changes);
  return { text: files.get('a')?.text ?? null, unsaved: unsavedIn(files, disk, bases) };
}

test('the disk replaces only what was not edited, and two different changes conflict', () => {
  const state = fc.constantFrom(null, 'one', 'two', 'three');
  fc.assert(
    fc.property(state, state, state, (base, mine, theirs) => {
      const { text, unsaved } = merged(base, mine, theirs);
      expect(text).toBe(mine === base ? theirs : mine);
      expect(unsaved).toMatchObject(text === theirs ? [] : [{ isConflict: theirs !== base }]);
    }),
  );
});
