import { expect, test } from 'vitest';
import { RowNumbers } from '../see/row-numbers';

test('the rows of pages that went long ago are forgotten, and their numbers are not used again', () => {
  const numbers = new RowNumbers(0, () => {});
  const given = Array.from({ length: 100 }, (_, at) => {
    const link = { documentId: `${at}`, alive: true };
    const { idx } = numbers.enter(link, { idx: 1, name: 'Save', facts: {} }, { order: 0 });
    link.alive = false;
    numbers.prune();
    return idx;
  });
  expect(new Set(given).size).toBe(100);
  expect(given.filter((idx) => numbers.find(idx))).toEqual(given.slice(-31));
});
