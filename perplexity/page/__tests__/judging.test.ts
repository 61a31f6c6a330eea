import { expect, test } from 'vitest';
import { hasEnding, stillnessNeeded } from '../completion';
import { siteChecks } from '../site-checks';

const ENDED = { hasText: true, stop: false, footer: true, footerIs: 'late', record: 'unknown' };

test.each([
  {},
  { footerIs: 'untried' },
  { record: 'shown', stop: true, footer: false },
  { record: 'completed', stop: true },
])('signs that agree leave time to answer within 2 s: %j', (signs) => {
  expect(stillnessNeeded({ ...ENDED, ...signs })).toBeLessThanOrEqual(1200);
});

test.each([
  { record: 'pending' },
  { footer: false },
  { footerIs: 'early' },
  { stop: true, footer: false },
  { stop: true, footerIs: 'untried', record: 'completed' },
  { hasText: false, footer: false },
])('a stall of 15 s is not taken for the end: %j', (signs) => {
  expect(stillnessNeeded({ ...ENDED, ...signs })).toBeGreaterThan(15_000);
});

test('the ending is compared without markers, links and numbering', () => {
  const markdown = 'First.[1]\n\n1. See [the docs](https://a.test/x) for **2** more.[2][web:3]';
  expect(hasEnding('First.\nSee the docs for 2 more.', markdown)).toBe(true);
  expect(hasEnding('First.\nSee the docs', markdown)).toBe(false);
  expect(hasEnding('First.', '')).toBe(false);
});

test('coverage counts each chip once, with the sources that it groups', () => {
  const chips = [
    { label: 'a', href: 'https://a.test', more: 0 },
    { label: 'a', href: 'https://a.test', more: 1 },
    { label: 'b', href: undefined, more: 0 },
  ];
  const checks = (listed) => Object.values(siteChecks(chips, listed, null));
  expect(checks(7)).toEqual([null, 0.429, true]);
  expect(checks(6)).toEqual([null, 0.5, false]);
  expect(checks(2)).toEqual([null, 1, false]);
  expect(checks(null)).toEqual([null, null, null]);
});
