import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scripts } from '@/package.json';

test('every script runs Next.js with its telemetry off', () => {
  expect(Object.values(scripts).filter((script) => /(^|\s)next\s/.test(script))).toEqual([]);

  const { NEXT_TELEMETRY_DISABLED: _, ...env } = process.env;
  const { stdout } = spawnSync(process.execPath, ['scripts/next.mjs', 'telemetry', 'status'], {
    env,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/Status:.*Disabled/);
});
