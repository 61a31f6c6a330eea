import { expect, test } from 'vitest';
import { rungsFor } from '../act/ladder';

test.each([
  ['an ordinary click climbs', {}, 1, true, [1, 2, 3]],
  ['with no debugger the ladder ends at 2', {}, 1, false, [1, 2]],
  ['a control that acts on the press starts at 2', {}, 2, true, [2, 3]],
  ['a double click has no rung 1', { gesture: 'double' }, 1, true, [2, 3]],
  ['a commit gets the strongest rung alone', { once: true }, 1, true, [3]],
  ['which is 2 with no debugger', { once: true }, 1, false, [2]],
  ["a predicate's rung wins", { once: true, only: 1 }, 1, true, [1]],
  ['unless it is out of reach', { only: 3 }, 1, false, [2]],
])('%s', (_, how, first, hasDebugger, rungs) => {
  expect(rungsFor({ gesture: 'click', once: false, ...how }, first, hasDebugger)).toEqual(rungs);
});
