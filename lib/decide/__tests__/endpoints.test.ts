import { expect, test } from 'vitest';
import { thresholdsSchema } from '../../protocol/thresholds';
import { chooseDecider } from '../choose';
import { resolveEndpoints } from '../endpoints';

const resolve = (given) => resolveEndpoints({ jev: {}, llm: {}, ...given });
const nameOf = (name, given) =>
  chooseDecider(name, resolve(given), thresholdsSchema.parse({})).name;

test('an empty value is unset, and no language model is assumed', () => {
  const blank = { url: '', key: ' ', model: '' };
  expect(resolve({ jev: blank, llm: { ...blank, key: 'k' } })).toEqual({});
  expect(resolve({ jev: { ...blank, key: 'k\n' } }).jev).toEqual({
    url: 'https://api.typesafe.ai',
    key: 'k',
  });
});

test.each([
  ['jev', 'http://localhost/api/', 'http://localhost/api'],
  ['jev', 'http://localhost/v1', 'http://localhost'],
  ['jev', 'http://localhost/x/v1/systemone', 'http://localhost/x'],
  ['llm', 'http://localhost:1', 'http://localhost:1/v1/chat/completions'],
  ['llm', 'http://localhost/api/v4/', 'http://localhost/api/v4/chat/completions'],
  ['llm', 'http://localhost/d/chat/completions?v=1', 'http://localhost/d/chat/completions?v=1'],
])('%s at %s', (name, url, resolved) => {
  expect(resolve({ [name]: { url } })[name].url).toBe(resolved);
});

test.each([
  [{ jev: { url: 'hunter2' } }, 'TYPESAFE_BASE_URL'],
  [{ llm: { url: 'http://me:hunter2@localhost' } }, 'JEZW_ESCALER_URL'],
  [{ jev: { key: 'hunter2\nx' } }, 'TYPESAFE_API_KEY'],
])('a bad setting is named, and not repeated: %j', (given, variable) => {
  expect(() => resolve(given)).toThrow(new RegExp(`^${variable}(?!.*hunter2)`));
});

test('auto is Jev with a key, and otherwise local', () => {
  const server = { url: 'http://localhost' };
  expect(nameOf('auto', { jev: { ...server, key: 'k' } })).toBe('jev');
  expect(nameOf('auto', { jev: server, llm: server })).toBe('local');
  expect(nameOf('jev', { jev: server })).toBe('jev');
  expect(() => nameOf('jev', {})).toThrow(/TYPESAFE_API_KEY/);
  expect(() => nameOf('llm', {})).toThrow(/JEZW_ESCALER_URL/);
});
