// Published as web-app@1. Links depend on these exact bytes.
export default {
  'README.md': `# Lamplight cart

The cart and checkout logic of a small web shop. All money is in cents.

- Orders of 50.00 or more ship free.
- A discount applies before tax.
- Run the tests with \`npm test\`.
`,
  'package.json': `{
  "name": "lamplight-cart",
  "private": true,
  "type": "module",
  "scripts": { "test": "vitest run" },
  "devDependencies": { "vitest": "^4.0.0" }
}
`,
  'src/cart.ts': `export interface Line {
  sku: string;
  priceCents: number;
  quantity: number;
}

export function subtotal(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + line.priceCents * line.quantity, 0);
}

export function withDiscount(cents: number, percent: number): number {
  return Math.round(cents * (1 - percent / 100));
}
`,
  'src/shipping.ts': `const FREE_FROM_CENTS = 5000;
const FLAT_RATE_CENTS = 490;

export function shipping(subtotalCents: number): number {
  return subtotalCents > FREE_FROM_CENTS ? 0 : FLAT_RATE_CENTS;
}
`,
  'src/checkout.ts': `import { type Line, subtotal, withDiscount } from './cart';
import { shipping } from './shipping';

const TAX_RATE = 0.2;

export function total(lines: Line[], discountPercent = 0): number {
  const goods = withDiscount(subtotal(lines), discountPercent);
  // TODO: some regions also tax the shipping.
  return goods + Math.round(goods * TAX_RATE) + shipping(goods);
}
`,
  'tests/cart.test.ts': `import { expect, test } from 'vitest';
import { subtotal, withDiscount } from '../src/cart';

test('adds up the lines', () => {
  expect(subtotal([{ sku: 'lamp', priceCents: 2000, quantity: 2 }])).toBe(4000);
});

test('rounds a discount to whole cents', () => {
  expect(withDiscount(999, 10)).toBe(899);
});
`,
  'tests/shipping.test.ts': `import { expect, test } from 'vitest';
import { shipping } from '../src/shipping';

test('charges for a small order', () => {
  expect(shipping(1200)).toBe(490);
});

test('ships a large order free', () => {
  expect(shipping(9000)).toBe(0);
});
`,
};
