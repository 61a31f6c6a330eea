import { expect, test } from 'vitest';
import { contains, entriesOf, LEXICONS, leading, says, spansOf, trailing } from '../lexicon';
import { en } from '../lexicons/en';
import { outcomes } from '../lexicons/en-outcomes';
import { questions } from '../lexicons/en-questions';
import { remarks } from '../lexicons/en-remarks';
import { ordinalOf } from '../numbers';
import { textOf, tokenise } from '../tokens';

const CONCEPTS = Object.keys(LEXICONS[0]);

test('every entry names only concepts that exist, and closes its brackets', () => {
  const count = (entry, sign) => entry.split(sign).length;
  const isSound = (entry) =>
    [...entry.matchAll(/@(\w+)/g)].every(([, name]) => CONCEPTS.includes(name)) &&
    count(entry, '[') === count(entry, ']') &&
    count(entry, '(') === count(entry, ')');
  expect(CONCEPTS.flatMap(entriesOf).filter((entry) => !isSound(entry))).toEqual([]);
});

test.each(['Sign in', 'SIGN-IN', 'signin', 'Log in', '登录'])('"%s" says sign in', (label) => {
  expect(says('signIn', label)).toBe(true);
});

test('a phrase is found by whole words, and says where it stands', () => {
  expect(contains('signIn', 'Design innovation')).toBe(false);
  expect(spansOf('signIn', 'please log in now')).toEqual([[1, 3]]);
  expect([leading('signIn', 'log in now'), leading('signIn', 'now log in')]).toEqual([2, 0]);
  expect([trailing('signIn', 'log in now'), trailing('signIn', 'now log in')]).toEqual([0, 2]);
});

test('a quotation is never grammar', () => {
  expect(contains('signIn', tokenise('type "log in" here'))).toBe(false);
  expect(textOf('"log in"')).toBe('log in');
});

test.each([
  ['second', 2],
  ['21st', 21],
  ['第12个', 12],
  ['last', -1],
  ['21', undefined],
  ['1street', undefined],
])('the position in "%s" is %s', (word, position) => {
  expect(tokenise(word).map(({ key }) => ordinalOf(key))).toEqual([position]);
});

test('no concept of outcomes is hidden by another of its name', () => {
  expect(LEXICONS[0]).toMatchObject(outcomes);
});

test('no part of English redefines a concept of another', () => {
  expect(en).toMatchObject(outcomes);
  expect(en).toMatchObject(questions);
  expect(en).toMatchObject(remarks);
});
