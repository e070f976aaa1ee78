import { test as base, expect } from '@playwright/test';

/** Every browser test fails on a console error, an exception or a request to another origin. */
export const test = base.extend({
  /** Patterns for the console errors and other origins that a test expects. */
  tolerated: [{ patterns: [] }, { option: true }],
  quietPage: [
    async ({ context, baseURL, tolerated }, use) => {
      const faults = [];
      context.on('weberror', (event) => faults.push(`exception: ${event.error().message}`));
      context.on('console', (message) => {
        if (message.type() === 'error')
          faults.push(`console: ${message.text()} ${message.location().url}`);
      });
      context.on('request', (request) => {
        const url = new URL(request.url());
        const isElsewhere = url.protocol.startsWith('http') && url.origin !== baseURL;
        if (isElsewhere) faults.push(`request: ${url}`);
      });
      await use();
      const isTolerated = (fault) => tolerated.patterns.some((pattern) => pattern.test(fault));
      expect(faults.filter((fault) => !isTolerated(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
