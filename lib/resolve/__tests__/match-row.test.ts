import { expect, test } from 'vitest';
import { row } from '../../plan/__tests__/pages';
import { remember } from '../../remember';
import { matchRow } from '../match-row';
import { phraseOf } from '../phrase';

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
])('%j names its row', (text, named) => {
  expect(matchRow(phrase(text), named)).toBeDefined();
});

test('a row that lacks one of the words is not named', () => {
  const edit = row('button', 'Edit', { context: 'Ann' });
  expect(matchRow(phrase('Edit for Bob'), edit)).toBeUndefined();
});

test('no more texts are remembered than was asked', () => {
  const asked = [];
  const find = remember(2, (text) => asked.push(text));
  [...'aabaca'].forEach(find);
  expect(asked.join('')).toBe('abca');
});
