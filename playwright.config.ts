import { defineConfig } from '@playwright/test';

/** Tests of 10 s or more are tagged. These whole files would take `npm test` past 15 minutes. */
const SLOW = [
  /@slow/,
  /outcomes\/(?:outcomes|traps)\.spec/,
  /perplexity\/(?:run|ask-answers|cli-batch|cli-console)\.spec/,
  /ui\/(?:rescue|popup-answering|options)\.spec/,
  /(?:input\/widgets|apps\/goals|releases\/stored-flows|recovery\/worker|cli\/start-demo|sites\/recall)\.spec/,
];

export default defineConfig({
  projects: [
    { name: 'quick', grepInvert: SLOW },
    { name: 'slow', grep: SLOW },
  ],
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/support/build.ts',
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
