import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffSnapshots } from '../../lib/protocol/snapshot-diff';
import { fromPage } from '../output/address';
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
  expect(foldDiff(diffSnapshots(list(1), form))).toBe(
    'New page: A\nhttp://a.test/\n[10] button "Save"\nAs before: [1-3] are now [7-9]',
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

test('rows that went from a page that stays are named', () => {
  const diff = diffSnapshots(page([...menu(1), ...order(4, 'Desk')]), page(menu(1)));
  expect(foldDiff(diff)).toBe('A\nhttp://a.test/\nGone: [4-6]');
});

test('a context is left out only where the row is known to need none', () => {
  const rows = [
    row(1, 'link', 'Edit', { context: 'Copy' }),
    row(2, 'link', 'Copy', { context: 'Edit · Desk' }),
    row(3, 'link', '7', { context: 'Copy' }),
    row(4, 'link', 'Open', { context: 'Edit' }),
    row(5, 'link', 'Open', { context: 'Copy' }),
  ];
  const rest = '[2] Copy in "Desk" [3] 7 in "Copy" [4] Open in "Edit" [5] Open in "Copy"';
  expect(foldRows(rows, rows)[0].text).toBe(`link [1] Edit ${rest}`);
  expect(lines(rows)).toEqual([`link [1] Edit in "Copy" ${rest}`]);
});

test('a control says nothing twice, and a field keeps a value that equals its name', () => {
  const state = ['collapsed'];
  expect(
    lines([
      row(1, 'combobox', 'Label', { value: 'Label', state }),
      row(2, 'button', 'More', { state }),
      row(3, 'textbox', 'Title', { value: 'Title', state: ['required'] }),
    ]),
  ).toEqual(['combobox [1] Label', 'button [2] More ▾', 'textbox [3] Title = "Title" (required)']);
});

test("a list that comes back is not told again, but its message and a label's value are", () => {
  const list = (from, text) => page([...order(from, 'Desk'), row(from + 3, 'link', 'Paid')], text);
  const form = page([row(9, 'button', 'Save')]);
  const back = list(11, 'Paid\nDesk\tPaid\tPorto');
  expect(foldDiff(diffSnapshots(form, back, [list(1, back.text)]))).toMatch(/\nText: Paid$/);
  const record = page(menu(1), 'Home\nSection:\nOrders\nHelp');
  expect(foldDiff(diffSnapshots(form, record))).toMatch(/\nText: Section: \| Orders$/);
});

test('the text does not spell out a menu that was told before', () => {
  const after = page(menu(4), 'Home\nOrders\nHelp\nSaved\nOrders');
  expect(foldDiff(diffSnapshots(page(menu(1)), after))).toMatch(/\nText: Saved \| Orders$/);
});

test('only an address of the very same origin is shortened', () => {
  const urls = ['http://a.test/x?y', 'http://a.test.b.test/x', 'http://a.test//b.test'];
  expect(urls.map((url) => fromPage(url, 'http://a.test/'))).toEqual(['/x?y', ...urls.slice(1)]);
});

test('a new value comes with its label, and a new label with its value', () => {
  const before = page([], 'Status:\nNew\nAnn\nDue:\nToday');
  const after = page([], 'Status:\nClosed\nOwner:\nAnn\nDue:\nToday');
  expect(diffSnapshots(before, after).text).toBe('Status:\nClosed\nOwner:\nAnn');
});
