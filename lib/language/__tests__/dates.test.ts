import { expect, test } from 'vitest';
import { inFieldFormat } from '../dates';

test.each([
  ['2026-03-05', '4 May 2027', '2027-05-04'],
  ['25/03/2026', 'May 4, 2027', '04/05/2027'],
  ['03/25/2026', '4 May 2027', '05/04/2027'],
  ['05.03.2026', '4 May 2027', '04.05.2027'],
  ['05/03/2026', '4 May 2027', '4 May 2027'],
  ['25/03/2026', '03/04/2027', '03/04/2027'],
  ['', '4 May 2027', '4 May 2027'],
])('a text field that holds "%s" takes "%s" as "%s"', (value, text, typed) => {
  expect(inFieldFormat(text, { name: 'Due', value, facts: { type: 'text' } })).toBe(typed);
});
