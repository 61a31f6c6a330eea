import { test } from '@playwright/test';

/** Skips the test when a program is missing, except in CI, where nothing may be skipped. */
export function requireInstalled<T>(found: T | undefined, cure: string): T {
  test.skip(!found && process.env.CI !== 'true', cure);
  if (!found) {
    throw new Error(cure);
  }
  return found;
}
