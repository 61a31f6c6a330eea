import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: '../../e2e/support/build.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 120_000 },
});
