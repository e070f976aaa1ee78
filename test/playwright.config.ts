import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.mjs';

const port = Number(process.env.TEST_PORT ?? 4799);

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  reporter: 'list',
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `node dist/rolecall.js serve --port ${port} --no-open`,
    cwd: '..',
    port,
  },
});
