import { expect, test } from 'vitest';
import { METHODS } from '../../../protocol/requests';
import { barredBy } from '../../../protocol/sites';
import { modelsFor, withSettings } from '../apply';
import { parseSettings } from '../schema';

const SAVED = { url: 'https://saved.test', model: 'm', key: 'saved-key' };
const settings = parseSettings({
  v: 1,
  models: { jev: SAVED, llm: SAVED },
  thresholds: { stuck: 0.1, action: 0.2 },
});

test.each([
  [{}, SAVED],
  [{ url: ' ', key: '' }, SAVED],
  [{ model: 'other' }, { ...SAVED, model: 'other' }],
  [{ url: 'https://caller.test' }, { url: 'https://caller.test' }],
  [{ key: 'caller-key' }, { key: 'caller-key' }],
])('an address and a key never come from two sources: %j', (given, used) => {
  expect(modelsFor({ jev: given, llm: given }, settings)).toEqual({ jev: used, llm: used });
});

test("a threshold is the caller's, else the user's, else the default", () => {
  const given = METHODS.run.params.parse({ goal: 'g', thresholds: { action: 0.9 } });
  const { thresholds } = withSettings(given, settings);
  expect(thresholds).toMatchObject({ action: 0.9, stuck: 0.1, goal_done: 0.85 });
});

test('no settings are the defaults', () => {
  expect(parseSettings(undefined).retention).toEqual({ days: 90, receipts: 100_000 });
});

test.each([
  [{ v: 2 }, 'another version'],
  [{ v: 1, sites: { never: ['a.test b.test'] } }, 'sites.never.0'],
  [{ v: 1, sites: { only: ['*'] } }, 'sites.only.0'],
  [{ v: 1, retention: { days: 0 } }, 'retention.days'],
])('%j is refused, and not taken for the defaults', (stored, cause) => {
  expect(() => parseSettings(stored)).toThrow(cause);
});

test.each([
  ['https://www.bank.test./pay', 'never'],
  ['blob:https://bank.test/1', 'never'],
  ['https://notbank.test/', undefined],
  ['https://shop.example/', 'only'],
  ['about:blank', undefined],
])('the site rules on %s', (url, why) => {
  const barred = barredBy({ never: ['https://bank.test/login'], only: ['test'] }, url);
  expect(barred).toBe(why);
});

test.each([
  [{ url: 'http://localhost:8000' }, {}, 'jev'],
  [{ url: 'http://localhost:8000' }, { decider: 'local' }, 'local'],
  [{ url: 'http://localhost:8000' }, { models: { jev: { url: 'https://caller.test' } } }, 'auto'],
  [{ url: 'https://api.typesafe.ai/v1' }, {}, 'auto'],
])('with the saved server %j and no key, %j is decided by %s', (jev, params, decider) => {
  const given = METHODS.run.params.parse({ goal: 'g', ...params });
  expect(withSettings(given, parseSettings({ v: 1, models: { jev } })).decider).toBe(decider);
});
