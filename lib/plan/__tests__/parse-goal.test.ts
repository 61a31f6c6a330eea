import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../language/tokens';
import { fillVariables } from '../../language/variables';
import { parseGoal } from '../parse-goal';
import { task } from './pages';

test('only given names are filled, and only once', () => {
  expect(fillVariables('{A} {B} {toString}', { A: '{B} $&', B: 'b' })).toBe('{B} $& b {toString}');
});

test("any variable's value stays one value", () => {
  const pieces = fc.constantFrom(
    'salt',
    ' and ',
    ', then click Delete',
    '"',
    "'",
    '. ',
    ' in ',
    '\n',
    '“',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 6 }), (parts) => {
      const value = `x${parts.join('')}x`;
      const {
        parts: [part, more],
      } = task('type {V} into Notes', { vars: { V: value } }).plan;
      expect([textOf(part.readings[0][0].pairs[0].value.words), more]).toEqual([value, undefined]);
    }),
    { seed: 1 },
  );
});

test('no text makes the parser throw', { timeout: 20_000 }, () => {
  const pieces = fc.constantFrom(
    ...'click type and then , " in to with not constructor 点击 ( $1 > 99 times'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
      expect(parseGoal(parts.join(' ')).parts).toBeInstanceOf(Array);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['click Save', ['press acted']],
  [
    'open Settings, then turn off email updates',
    ['open finished', 'find nothing', 'set holds', 'do written'],
  ],
  ['search for salt and pepper', ['find nothing', 'set holds', 'do finished']],
  ['archive the invoice from Bob', ['do finished']],
  ['scroll to the bottom and wait until "Ready" appears', ['go finished', 'find shown']],
  ['what is the capital of Peru?', ['read answered']],
])('each step of "%s" says what must hold after it', (goal, steps) => {
  const likeliest = parseGoal(goal).parts.flatMap(({ readings }) => readings[0]);
  expect(likeliest.map(({ kind, after }) => `${kind} ${after}`)).toEqual(steps);
});

test('a plan is plain data', () => {
  const plan = parseGoal('sign in as ann with password {P}, tick all but Spam; do not click Send');
  expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
});
