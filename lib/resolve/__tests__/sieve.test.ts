import { expect, test } from 'vitest';
import { row } from '../../plan/__tests__/pages';
import { remember } from '../../remember';
import { matchRow } from '../match-row';
import { phraseOf } from '../phrase';
import { mayMatch } from '../sieve';

const phrase = (text) => phraseOf({ words: text });

test.each([
  ['log in', row('button', 'Login')],
  ['login', row('button', 'Sign in')],
  ['close', row('button', '×')],
  ['city', row('link', 'Cities')],
  ['cities', row('link', 'City')],
  ['the blue square', row('generic', '', { facts: { colour: 'rgb(0, 0, 255)' } })],
  ['the Country drop down', row('combobox', 'Country')],
  ['Edit in row 2', row('button', 'Edit')],
  ['every Edit button for Bob', row('button', 'Edit', { context: 'Bob' })],
  ['trash', row('button', '', { facts: { hints: 'icon trash' } })],
  ['删除', row('button', 'Remove')],
])('the sieve lets %j through to its row', (text, named) => {
  expect(matchRow(phrase(text), named)).toBeDefined();
});

test('the sieve stops a row that lacks one of the words', () => {
  const edit = row('button', 'Edit', { context: 'Ann' });
  expect(mayMatch(phrase('Edit for Bob'), edit)).toBe(false);
});

test('no more texts are remembered than was asked', () => {
  const asked = [];
  const find = remember(2, (text) => asked.push(text));
  [...'aabaca'].forEach(find);
  expect(asked.join('')).toBe('abca');
});
