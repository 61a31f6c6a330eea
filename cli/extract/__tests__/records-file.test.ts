import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { RecordsFile } from '../records-file';

const VALUES = ['Malmö 東京', '007', '12345678901234567890', '=1+1', '-5.20', '@a', 'a, "b" <c>'];
const first = { url: 'u', pages: 1, count: 7, columns: ['A'], rows: VALUES.map((A) => ({ A })) };
const second = { ...first, columns: ['A', 'B'], rows: [{ A: 'x', B: 'late' }] };
const ROWS = [...VALUES.map((A) => ({ A, B: '' })), ...second.rows];

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'jevw-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

async function written(name: string) {
  const file = new RecordsFile(join(folder, name));
  file.add(first);
  file.add(second);
  const { rows: _, ...ending } = second;
  await file.finish({ ...ending, complete: true, lists: [] });
  expect(readdirSync(folder)).toEqual([name]);
  return readFileSync(file.path);
}

test('CSV has a byte order mark, no formula, and a column that came late', async () => {
  const bytes = await written('a.csv');
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const guarded = ROWS.map((row) => ({ ...row, A: row.A.replace(/^[=@]/, "'$&") }));
  expect(parse(bytes, { bom: true, columns: true })).toEqual(guarded);
});

test('every cell of XLSX is text', async () => {
  const lines = ROWS.map(({ A, B }) => [A, B || null]);
  expect(await readSheet(await written('a.XLSX'))).toEqual([['A', 'B'], ...lines]);
});

test('JSON is the result', async () => {
  const result = JSON.parse(String(await written('a.json')));
  expect(result).toMatchObject({ url: 'u', columns: ['A', 'B'], rows: ROWS, complete: true });
});

test('JSONL is a row a line', async () => {
  const lines = String(await written('a.jsonl'))
    .trimEnd()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(ROWS);
});

test('a bad name fails before any work, and an older file outlasts a failure', () => {
  for (const name of ['a.txt', 'missing/a.csv']) {
    expect(() => new RecordsFile(join(folder, name))).toThrow(name);
  }
  writeFileSync(join(folder, 'old.csv'), 'old');
  new RecordsFile(join(folder, 'old.csv')).discard();
  expect(readFileSync(join(folder, 'old.csv'), 'utf8')).toBe('old');
});
