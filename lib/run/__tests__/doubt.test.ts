import { expect, test } from 'vitest';
import { shownEffect } from '../doubt';

const URL = 'https://shop.test/';
const row = (role, more = {}) => ({ idx: 1, role, name: 'A', value: '', facts: {}, ...more });
const cutOff = (op, target, more = {}) => ({
  receipt: { run_id: 'r', step: 0, op, result: 'unknown', rung: null, effects: [] },
  row: target,
  value: 'Ada',
  once: false,
  before: { url: URL },
  ...more,
});

const link = row('link', { facts: { href: `${URL}next` } });

test.each([
  ['value', cutOff('TYPE_TEXT', row('textbox')), row('textbox', { value: 'Ada' }), URL],
  [undefined, cutOff('TYPE_TEXT', row('textbox')), row('textbox', { value: 'Ad' }), URL],
  ['checked', cutOff('CLICK', row('checkbox')), row('checkbox', { state: ['checked'] }), URL],
  [undefined, cutOff('CLICK', row('checkbox')), row('checkbox'), URL],
  ['navigation', cutOff('CLICK', link), link, `${URL}next`],
  [undefined, cutOff('CLICK', link), link, `${URL}sign-in`],
  [undefined, cutOff('CLICK', link, { once: true }), link, `${URL}next`],
  [undefined, cutOff('CLICK', row('button')), row('button'), `${URL}next`],
])('the page proves the effect %s of a step that was cut off (%#)', (effect, step, now, url) => {
  expect(shownEffect(step, { url, rows: [now] })).toBe(effect);
});
