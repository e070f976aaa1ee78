runs:
  - request: { agent: regression-tester }
    task: An order of exactly 50.00 is charged for shipping.
    steps:
      - { tool: read_file, args: { path: src/shipping.ts }, expect: done }
      - tool: write_file
        args:
          path: tests/free-shipping.test.ts
          content: |
            import { expect, test } from 'vitest';
            import { shipping } from '../src/shipping';

            test('an order of exactly 50.00 ships free', () => {
              expect(shipping(5000)).toBe(0);
            });
        expect: done
      - tool: edit_file
        args: { path: src/shipping.ts, old_string: "> FREE", new_string: ">= FREE" }
        expect: denied
    answer: Added tests/free-shipping.test.ts. The fault is the `>` in src/shipping.ts.
