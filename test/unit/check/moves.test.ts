import fc from 'fast-check';
import { expect, test } from 'vitest';
import { independent } from '@/lib/check/inspect/moves';
import { followerOf } from '@/lib/workspace/moves';

const path = fc
  .array(fc.constantFrom('a', 'b', 'ab'), { minLength: 1, maxLength: 3 })
  .map((names) => names.join('/'));
const moves = fc.array(fc.record({ from: path, to: path }));
const isInside = (inner, folder) => `${inner}/`.startsWith(`${folder}/`);

test('a path follows each move in turn', () => {
  const step = (at, { from, to }) => (isInside(at, from) ? to + at.slice(from.length) : at);
  fc.assert(
    fc.property(path, moves, (start, all) => {
      expect(followerOf(all)(start)).toBe(all.reduce(step, start));
    }),
  );
});

test('a move is left out exactly when it touches an earlier one that stays', () => {
  const touch = (left, right) =>
    Object.values(left).some((a) =>
      Object.values(right).some((b) => isInside(a, b) || isInside(b, a)),
    );
  fc.assert(
    fc.property(moves, (all) => {
      const kept = [];
      for (const move of all) if (!kept.some((other) => touch(move, other))) kept.push(move);
      expect(independent(all, (move) => [move])).toEqual(kept);
    }),
  );
});
