import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { readTable } from '../read-table';
import { columnOf } from '../table';
import { writeTable } from '../write-table';

const OPTIONS = { name: 'people', wanted: ['first_name', 'city'] };
const read = (source, options = {}) => readTable(source, { ...OPTIONS, ...options });
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);
const workbook = (...sheets) => writeXlsx(sheets).toBuffer();

test.each(['csv', 'xlsx'])('what is written as %s is read back', async (format) => {
  const piece = fc.constantFrom(...',;\t|"\n =+', 'é', '量', '007');
  const cell = fc.tuple(fc.constantFrom('a', '=', '+4', '"'), fc.array(piece, { maxLength: 5 }));
  const text = cell.map(([first, rest]) => `${first}${rest.join('')}z`);
  const property = fc.asyncProperty(fc.array(fc.tuple(text, text)), async (rows) => {
    const table = await read(await writeTable([['First name', 'City'], ...rows], format));
    expect(cellsOf(table)).toEqual(rows);
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

test.each([
  ['pasted cells', 'First name\tCity\r\nAna\tPorto, PT\r\n'],
  ['a title and semicolons', 'People, 2027\n\n"First\nname";CITY *\n;\nAna;Porto, PT'],
  ["Excel's Unicode text", Buffer.from('\ufeffFirstName\tCity\r\nAna\t"Porto, PT"\r\n', 'utf16le')],
])('%s', async (_, source) => {
  const table = await read(source);
  expect(cellsOf(table)).toEqual([['Ana', 'Porto, PT']]);
  expect(OPTIONS.wanted.map((name) => columnOf(table, name, 'people'))).toEqual([0, 1]);
});

test('the delimiters beside a single column are no part of its values', async () => {
  expect(cellsOf(await read('City,\nPorto,\n'))).toEqual([['Porto']]);
  expect(cellsOf(await read('City\nPorto, PT\n'))).toEqual([['Porto, PT']]);
});

test('a file with none of the wanted columns still gives its own', async () => {
  expect((await read('Title\nName;Town\nAna;Porto')).columns).toEqual(['Name', 'Town']);
});

test("a workbook's cells read as they show, from the sheet that has the columns", async () => {
  const cells = [
    [{ value: 2134, format: '00000' }, '02134'],
    [{ value: 0.15, format: '0%' }, '15%'],
    [{ value: 0.1 + 0.2 }, '0.3'],
    [{ value: 1234.5, format: '#,##0.00' }, '1234.5'],
    [{ value: new Date('2027-01-31'), format: 'dd/mm/yyyy' }, '2027-01-31'],
    [{ value: new Date('2027-01-31T09:30Z'), format: 'dd/mm/yyyy hh:mm' }, '2027-01-31 09:30'],
    [{ value: 0.75, format: 'hh:mm' }, '18:00'],
    [{ value: true }, 'TRUE'],
  ];
  const data = [['People'], [], ['City'], ...cells.map(([cell]) => [cell])];
  const table = await read(
    await workbook({ sheet: 'Notes', data: [['Hi']] }, { sheet: 'B', data }),
  );
  expect(table.rows).toEqual(cells.map(([, text], at) => ({ line: at + 4, cells: [text] })));
});

test('of two sheets that fit, one must be named', async () => {
  const sheets = ['May', 'June'].map((sheet) => ({ sheet, data: [['City'], [sheet]] }));
  const bytes = await workbook(...sheets);
  await expect(read(bytes)).rejects.toThrow('It has: May, June. Name one with --sheet.');
  expect(cellsOf(await read(bytes, { sheet: 'June' }))).toEqual([['June']]);
});

test.each([
  ['first_name,city\n"Ana,Porto\nBo,Oslo\n"Cy, jr",Rome', /a quote opens at line 2/],
  ['first_name,city\nAna,Porto, PT', /line 2 has more cells/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /XLS workbook, or has a password/],
  [zipSync({ 'content.xml': new Uint8Array(9) }), /cannot be read as an XLSX/],
  ['x'.repeat(2 ** 24 + 1), /limit of 16 MiB/],
])('refuses bad input %#', async (source, message) => {
  await expect(read(source)).rejects.toThrow(message);
});
