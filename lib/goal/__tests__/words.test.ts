import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGoal } from '../parse-goal';
import { fillVariables } from '../variables';
import { words } from '../words';

test('words are case-folded, and found in unspaced text', () => {
  expect(words('Hello, WORLD!')).toEqual(['hello', 'world']);
  expect(words('今天天气很好').length).toBeGreaterThan(1);
});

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
      const { instructions } = parseGoal({ goal: `type ${value} into Notes`, vars: { V: value } });
      expect(instructions).toMatchObject([
        { readings: [[{ pairs: [{ value: { text: value } }] }]] },
      ]);
    }),
    { seed: 1 },
  );
});

test('no text makes the parser throw', () => {
  const pieces = fc.constantFrom(
    ...'click type and then , " in to with not constructor 点击 ( $1 > 99 times'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
      expect(parseGoal({ goal: parts.join(' '), vars: {} }).instructions).toBeInstanceOf(Array);
    }),
    { seed: 1, numRuns: 500 },
  );
});
