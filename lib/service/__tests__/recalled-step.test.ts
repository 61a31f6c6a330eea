import { expect, test, vi } from 'vitest';
import { recalled } from '../methods/steps';

vi.mock('wxt/browser', () => ({ browser: {} }));

test.each([
  [200, true, undefined],
  [500, false, 'act.write-failed'],
  [null, false, 'run.in-doubt'],
])('after a restart, a step whose write got %s is told by its receipt', (status, ok, code) => {
  const writes = [{ method: 'POST', url: 'https://shop.test/save', status }];
  const told = recalled({ ok: true, rung: 3, effects: ['request'], writes });
  expect([told.ok, told.error_code]).toEqual([ok, code]);
});
