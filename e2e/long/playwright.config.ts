import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.check.ts',
  globalSetup: '../support/build.ts',
  timeout: 60 * 60_000,
});
