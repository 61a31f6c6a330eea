import { expect, test } from 'vitest';
import { lookalikesAmong } from '../lookalikes';

test.each([
  ['1,200.00', '1200', true],
  ['$5.00', '5', true],
  ['1,5', '1.5', true],
  ['2027-01-31', '31-Jan-27', true],
  ['2027-01-31', '1/31/2027 0:00', true],
  ['2027-01-31 14:30', '1/31/27 2:30 PM', true],
  ['2027-01-31', '31-Mar-27', false],
  ['1,200.00', '120', false],
])('%s respelled as %s', (was, is, isAlike) => {
  expect(lookalikesAmong([['Ann', was]])(['Ann', is]) !== undefined).toBe(isAlike);
});
