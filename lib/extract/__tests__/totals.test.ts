import { expect, test } from 'vitest';
import { totalsOf } from '../totals';

test.each([
  ['Showing 26 to 50 of 1,204 entries', 1204],
  ['(1-25/130)', 130],
  ['1–25 von 1.204', 1204],
  ['130件中 1-25件', 130],
  ['١-٢٥ من ١٣٠', 130],
  ['Showing 1 to 25 of 40 entries (filtered from 57 total entries)', 40],
  ['25 of 130', 130],
  ['共 130 条', 130],
  ['130 results', 130],
  ['Page 25 of 130', undefined],
  ['50 items per page', undefined],
  ['Total $130', undefined],
  ['Total 130.50', undefined],
  ['1 2 3', undefined],
  ['Updated 1/25/2026', undefined],
])('%s, over 25 records', (note, total) => {
  expect(totalsOf({ notes: [note], records: Array(25) }).total).toBe(total);
});
