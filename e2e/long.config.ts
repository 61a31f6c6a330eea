import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

/** The checks that take too long for `npm test`. Each has a script of its own. */
export default defineConfig({
  ...base,
  projects: undefined,
  testDir: '.',
  testMatch: '**/*.long.ts',
  globalSetup: './support/build.ts',
  workers: 1,
  timeout: 60 * 60_000,
});
