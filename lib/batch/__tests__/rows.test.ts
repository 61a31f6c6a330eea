import { expect, test } from 'vitest';
import { readDelimited } from '../../sheet/read-delimited';
import { checkRows } from '../check-rows';
import { nextTime } from '../cron';
import { rowsToTry } from '../entry';
import { checkColumns, readRows, withoutSecrets } from '../read-rows';
import { resultLines } from '../results';

const FLOW = {
  goal: 'Edit',
  url: 'http://a.test/',
  vars: { name: '', zip: '', since: '' },
  secrets: [],
  steps: [{ target: { name: '{name}' } }, { value: '{zip}' }, { value: '{since}' }],
};
const sourceOf = (text, more = {}) => ({
  table: readDelimited(text, { name: 'f', wanted: Object.keys(FLOW.vars) }),
  file_name: 'f',
  columns: {},
  vars: {},
  ...more,
});
const HEAD = 'Name,ZIP,Since\n';
const done = readRows(FLOW, sourceOf(`${HEAD}Ana,02134,2027-01-31`)).map((row) => ({
  ...row,
  status: 'done',
}));

function check(text, more = {}, flow = FLOW) {
  const source = sourceOf(text, more);
  checkColumns(flow, source);
  const rows = readRows(flow, source);
  checkRows(flow, rows, done, source);
  return rows;
}

test.each([
  ['Name,Post code,Since\nBo,1,2', /no column is headed "zip".*Name, Post code, Since/],
  [HEAD, /no rows/],
  ['', /no rows/],
  [`${HEAD}Bo,#DIV/0!,x`, /line 2 has the spreadsheet error #DIV\/0! under "zip"/],
  [`${HEAD}\u001b[32mBo,1,x`, /line 2 has control characters/],
  [`${HEAD}Bo,1,x\n,2,y`, /line 3 is empty under "name"/],
  [`${HEAD}Bo,1,${'x'.repeat(10_000)}`, /line 2 have more than 10,000/],
  [`${HEAD}Bo,1.23457E+15,x`, /shortens a long number/],
  [`${HEAD}Bo,1,x\nCy,2,y\nTotal,,`, /line 4 is mostly empty/],
  [`${HEAD}ANA,2134,1/31/27`, /line 2 looks like a row that was entered before \(Ana, 02134/],
  [HEAD + 'Bo,1,x\n'.repeat(10_001), /more than 10,000 rows/],
])('refuses bad rows %#', (text, message) => {
  expect(() => check(text)).toThrow(message);
});

test('a row that only looks wrong is taken on request, or beside the row that it looks like', () => {
  expect(check(`${HEAD}ANA,2134,1/31/27`, { as_is: true })).toHaveLength(1);
  expect(check(`${HEAD}ANA,2134,1/31/27\nAna,02134,2027-01-31`)).toHaveLength(2);
});

test('a row keeps its key under other columns, notes and names, and not on another start page', () => {
  const renamed = { ...FLOW, vars: { name: '', code: '', since: '' } };
  const text = 'Note,Since,Post,Name\nhi,2027-01-31,02134, Ana ';
  expect(check(text, { columns: { code: 'Post' } }, renamed)[0].key).toBe(done[0].key);
  const elsewhere = check(`${HEAD}Ana,02134,2027-01-31`, { url: 'http://b.test/' });
  expect(elsewhere[0].key).not.toBe(done[0].key);
});

test('a flow that has lost a variable does not enter its rows again', () => {
  const shorter = { ...FLOW, vars: { name: '', zip: '' } };
  expect(() => check(`${HEAD}Ana,02134,2027-01-31`, {}, shorter)).toThrow(/entered before/);
});

test("a secret's column is neither in the key nor in what is stored", () => {
  const flow = { ...FLOW, secrets: ['password'] };
  const source = sourceOf('Name,ZIP,Since,Password\nAna,02134,2027-01-31,hunter22');
  const [{ secrets, ...row }] = readRows(flow, source);
  expect(secrets).toEqual({ password: 'hunter22' });
  expect(JSON.stringify([row, withoutSecrets(flow, source)])).not.toContain('hunter22');
});

test('a request that comes again tries no row twice, and keeps to its limit', () => {
  const entry = (status, request) => ({ status, request });
  const entries = [entry('failed', 'old'), entry('failed', 'new'), entry('unknown', 'old')];
  expect(rowsToTry([...entries, undefined, undefined], 'new')).toEqual([3, 4, 0]);
  expect(rowsToTry([...entries, undefined, undefined], 'new', 2)).toEqual([3]);
});

test("the results keep the user's own status column", () => {
  const table = { columns: ['Status'], rows: [{ line: 2, cells: ['open'] }] };
  const outcome = { status: 'done', proof: 'stored', values: { number: '7' }, run_id: 'r' };
  expect(resultLines(table, [outcome], 'terminal')).toEqual([
    ['Status', 'jevw_status', 'proof', 'reason', 'number', 'run_id'],
    ['open', 'done', 'stored', '', '7', 'r'],
  ]);
});

test('a schedule has five fields and a next time', () => {
  expect(nextTime('30 9 * * 1-5', new Date(2027, 0, 2))).toEqual(new Date(2027, 0, 4, 9, 30));
  for (const cron of ['* * * * * *', '61 * * * *', '0 0 30 2 *', '2030-01-01T09:00', '']) {
    expect(() => nextTime(cron), cron).toThrow(/is not a schedule/);
  }
});
