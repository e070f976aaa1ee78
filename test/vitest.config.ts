import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { '@/': root } },
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/unit/set-up.ts'],
    testTimeout: 60_000,
  },
});
