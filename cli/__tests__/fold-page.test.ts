import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffSnapshots } from '../../lib/protocol/snapshot-diff';
import { foldDiff, foldSnapshot } from '../output/fold-page';
import { foldRows } from '../output/fold-rows';

const row = (idx, role, name, more = {}) => ({ idx, role, name, value: '', ops: [], ...more });
const page = (rows, text = '') => ({ url: 'http://a.test/', title: 'A', rows, omitted: 0, text });
const lines = (rows) => foldRows(rows).map(({ text }) => text);
const order = (idx, name) => [
  row(idx, 'checkbox', '', { context: `${name} Paid Porto Cancel` }),
  row(idx + 1, 'link', name),
  row(idx + 2, 'button', 'Cancel', { context: `${name} Paid Porto` }),
];
const menu = (from) => ['Home', 'Orders', 'Help'].map((name, at) => row(from + at, 'link', name));

test("a record is one line, and one whose words are among the last one's keeps its own", () => {
  expect(lines([...order(1, 'Desk lamp XL'), ...order(4, 'Desk lamp')])).toEqual([
    '- [1] checkbox "" [2] "Desk lamp XL" Paid Porto [3] button "Cancel"',
    '- [4] checkbox "" [5] "Desk lamp" Paid Porto [6] button "Cancel"',
  ]);
});

test('copies become a range, and a name cannot pass for a row', () => {
  const squares = Array.from({ length: 200 }, (_, at) => row(at + 1, 'button', 'day'));
  expect(lines([...squares, row(201, 'button', 'x [7] Save')])).toEqual([
    'button [1-200] day [201] "x [7] Save"',
  ]);
});

test('no control is lost, whatever the words around it', () => {
  const words = fc
    .array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 5 })
    .map((w) => w.join(' '));
  const any = fc.record({
    role: fc.constantFrom('link', 'button', 'textbox'),
    name: words,
    context: words,
  });
  fc.assert(
    fc.property(fc.array(any, { maxLength: 30 }), (all) => {
      const rows = all.map(({ role, name, context }, at) => row(2 * at, role, name, { context }));
      const shown =
        lines(rows)
          .join('\n')
          .match(/(?<=\[)\d+(?=\])/g) ?? [];
      expect(shown.map(Number)).toEqual(rows.map(({ idx }) => idx));
    }),
  );
});

test("a site's menu is told once, and a list that comes back by its old numbers", () => {
  const list = (from) => page([...menu(from), ...order(from + 3, 'Desk')]);
  const form = page([...menu(7), row(10, 'button', 'Save')]);
  expect(foldDiff(diffSnapshots(list(1), form))).toContain(
    '[10] button "Save"\nAs before: [1-3] are now [7-9]\nGone: [4-6]',
  );
  expect(foldDiff(diffSnapshots(form, list(11), [list(1)]))).toContain('[1-6] are now [11-16]');
});

test('what does not fit is counted, and a changed row that does not is named', () => {
  const many = (name) =>
    page(Array.from({ length: 80 }, (_, n) => order(3 * n, `${name} ${n}`)).flat());
  const text = foldSnapshot({ ...many('A rather long name'), text: 'Words. '.repeat(1000) });
  expect(text.length).toBeLessThan(7000);
  const [, left] = /(\d+) more rows/.exec(text);
  expect(text.match(/\[\d+\]/g).length + Number(left)).toBe(240);
  expect(foldDiff(diffSnapshots(many('Old'), many('New')))).toMatch(/Also changed.* \[\d+-239\]/);
});

test('a line that the page shows a second time is news', () => {
  expect(diffSnapshots(page([], 'Saved\nBusy'), page([], 'Saved\nSaved'))).toMatchObject({
    text: 'Saved',
    text_gone: 'Busy',
  });
});
