import { defineConfig } from '@playwright/test';
import long from '../../e2e/long.config';

export default defineConfig({ ...long, testDir: '.', globalSetup: '../../e2e/support/build.ts' });
