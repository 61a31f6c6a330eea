import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { JevwError } from '../../../lib/protocol/errors';
import { writeTable } from '../../../lib/sheet/write-table';
import { MODES } from '../../protocol';
import { ignoredColumns, readQueries } from '../batch/read-queries';
import { folder, save } from './scratch';

const SEEDED = { seed: 5, numRuns: 150 };
const whole = (name, content, options = {}, mode = undefined) =>
  readQueries(save(name, content), { warn: () => {}, ...options }, mode);
const read = async (...args) => (await whole(...args)).rows.map(({ asked }) => asked);
const plain = (...queries) => queries.map((query) => ({ query, mode: 'search' }));

const piece = fc.constantFrom(...',;\t|"\'\\ \n', 'query', 'é', '量子', '😀', '007', '\u2028');
const question = fc.array(piece, { maxLength: 8 }).map((pieces) => `Why ${pieces.join('')}?`);
const queries = fc.array(fc.record({ query: question, mode: fc.constantFrom(...MODES) }), {
  minLength: 1,
  maxLength: 5,
});
const saving = fc
  .tuple(
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom(
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      (text) => Buffer.from(text, 'utf16le'),
      (text) => Buffer.from(text, 'utf16le').swap16(),
    ),
  )
  .map(
    ([ending, encode]) =>
      (text) =>
        encode(text.replaceAll('\n', ending)),
  );

describe('any questions come back as they were written', () => {
  test('from CSV', async () => {
    const delimiter = fc.constantFrom(',', ';', '\t', '|');
    const title = fc.constantFrom('', 'My questions\n\n');
    const property = fc.asyncProperty(
      queries,
      saving,
      delimiter,
      title,
      async (rows, encode, mark, above) => {
        const cell = (text) =>
          text.includes(mark) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
        const lines = rows.map(({ query, mode }) => mode + mark + cell(query));
        const text = `${above}Mode${mark}Query\n${lines.join('\n')}\n${mark}\n`;
        expect(await read('a.csv', encode(text))).toEqual(rows);
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('from JSON and JSON Lines, under either name', async () => {
    const form = fc.constantFrom(
      (rows) => JSON.stringify(rows, null, 2),
      (rows) => JSON.stringify({ queries: rows }),
      (rows) => rows.map((row) => JSON.stringify(row)).join('\n\n'),
    );
    const name = fc.constantFrom('a.json', 'a.JSONL');
    const property = fc.asyncProperty(
      queries,
      saving,
      form,
      name,
      async (rows, encode, write, file) => {
        expect(await read(file, encode(write(rows)))).toEqual(rows);
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('from text', async () => {
    const property = fc.asyncProperty(queries, saving, async (rows, encode) => {
      const lines = rows.map(({ query }) => query.replaceAll('\n', ''));
      expect(await read('a.txt', encode(` ${lines.join(' \n\n')}`))).toEqual(plain(...lines));
    });
    await fc.assert(property, SEEDED);
  });
});

test('any bytes give questions or an error about the file', async () => {
  const name = fc.constantFrom('a.csv', 'a.json', 'a.txt');
  const start = fc.constantFrom('', 'query,mode\n', '[', '{"query":');
  const property = fc.asyncProperty(name, start, fc.uint8Array(), async (file, head, bytes) => {
    try {
      expect(await read(file, Buffer.concat([Buffer.from(head), bytes]))).toBeInstanceOf(Array);
    } catch (error) {
      expect(error).toBeInstanceOf(JevwError);
    }
  });
  await fc.assert(property, SEEDED);
});

test.each([
  [
    'a.csv',
    'query\nRed, green or blue?\n"Tea, or not?"',
    plain('Red, green or blue?', 'Tea, or not?'),
  ],
  ['a.csv', 'sep=;\nid;Q\n1;Why, though?\n2;\n', plain('Why, though?')],
  [
    'a.csv',
    'query,mode\nIs a 5" disk big?,\nquery,mode\n"Dune" reviews,',
    plain('Is a 5" disk big?', '"Dune" reviews'),
  ],
  ['a.csv', 'mode, query\nDeep Research, "A, b"', [{ query: 'A, b', mode: 'deep_research' }]],
  ['a.csv', 'Q,Question,Mode\n1,One?,\n2,Two?,search', plain('One?', 'Two?')],
  ['a.csv', 'Questions,\nOne?,\n,\n', plain('One?')],
  ['a.csv', 'Questions\nOne, or two?', plain('One, or two?')],
  [
    'a.csv',
    'Research question,Search mode\nOne?,Research',
    [{ query: 'One?', mode: 'deep_research' }],
  ],
  ['a.csv', 'Research questions\nID,Question\n1,One?', plain('One?')],
  ['a.csv', 'Questions,\n,\nID,Prompt\n1,One?', plain('One?')],
  [
    'a.txt',
    Buffer.from('\ufeffID\tQuestion\r\n1\t"Two\nlines?"\r\n', 'utf16le'),
    plain('Two\nlines?'),
  ],
  ['a.txt', 'Question\n"Two\nlines?"\nOne?', plain('Two\nlines?', 'One?')],
  [
    'a.txt',
    'Question, or prompt?\nQuestions\nA\ttab?',
    plain('Question, or prompt?', 'Questions', 'A\ttab?'),
  ],
  ['a.json', '{"questions": ["One?", {"Q": 2, "Question": "Two?"}]}', plain('One?', 'Two?')],
  [
    'a.json',
    '{"mode": "research", "questions": ["One?"]}',
    [{ query: 'One?', mode: 'deep_research' }],
  ],
  ['a.json', '"One?"', plain('One?')],
  ['a.json', '["One?", "", null, {"Query": "Two?", "mode": null}]', plain('One?', 'Two?')],
  ['a.txt', '# kept\n', plain('# kept')],
  ['a.csv', '', []],
  ['a.csv', '```csv\nquery\nOne?\n```\n', plain('One?')],
  ['a.json', '["\\u001b[32mOne?\\u001b[0m\\u0000"]', plain('One?')],
])('%s holding %j', async (name, content, expected) => {
  expect(await read(name, content)).toEqual(expected);
});

test.each([
  [
    'a.csv',
    'query,mode\nOne?,search\n"Two\nlines",search\nThree?,turbo',
    /line 5 has the mode "turbo"/,
  ],
  ['a.csv', 'id,query\n1,Red, green or blue?', /line 2 has more cells/],
  ['a.csv', 'query,mode\n"Never closed,search\nNext?,search', /at line 2, .* Close the quote/],
  ['a.csv', 'What is tea?\nWhat is coffee?', /no column is headed "query"/],
  ['a.csv', 'query,Query\na,b', /two columns/],
  ['a.json', '[{"topic": "tea"}]', /item 1 is neither/],
  ['a.jsonl', '"One?"\n{"query": "Tw', /line 2 is not valid JSON/],
  ['a.docx', 'PK', /must end in one of/],
  ['a.xlsx', 'PK\x03\x04', /cannot be read as an XLSX/],
  ['a.csv', 'Q,Topic\n1,Tea?\n2,Coffee?', /"Q" holds only numbers/],
  ['a.txt', '1\tTea?\n2\tCoffee?', /no column is headed/],
  ['a.csv', 'Question,Owner\n"Tea?,Ann\nCoffee?,Bo\n"Milk?",Cy', /Close the quote/],
  ['a.csv', 'PK\x03\x04', /not a text file/],
  ['a.txt', 'x'.repeat(2 ** 24 + 1), /limit of 16 MiB/],
])('refuses bad input %#', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('a missing file is an error, not a question', async () => {
  await expect(readQueries(`${folder}/none.txt`, { warn: () => {} })).rejects.toThrow(
    /cannot be read/,
  );
});

test('Windows-1252 is read with a warning, and other legacy encodings must be named', async () => {
  const warn = vi.fn();
  expect(await read('a.txt', Buffer.from('Caf\xe9 at \x805?', 'latin1'), { warn })).toEqual(
    plain('Café at €5?'),
  );
  expect(warn).toHaveBeenCalledOnce();
  const gbk = Buffer.from('c1bfd7d3bcc6cbe3', 'hex');
  await expect(read('a.txt', gbk)).rejects.toThrow(/--encoding/);
  expect(await read('a.txt', gbk, { encoding: 'gbk' })).toEqual(plain('量子计算'));
});

test.each([
  ['Is \xa35 much?', 'Is £5 much?'],
  ['Wie gro\xdf ist K\xf6ln?', 'Wie groß ist Köln?'],
  ['\x93Tea\x94 \x97 or \xbd coffee\x85', '“Tea” — or ½ coffee…'],
])('a short Windows-1252 file holding %j', async (bytes, question) => {
  expect(await read('a.txt', Buffer.from(bytes, 'latin1'))).toEqual(plain(question));
});

test.each([
  ['shift_jis', '82a8928382c682cd89bd82c582b782a9', 'お茶とは何ですか'],
  ['windows-1251', 'd7f2ee20f2e0eaeee520f7e0e93f', 'Что такое чай?'],
])('%s is refused until it is named', async (encoding, hex, question) => {
  await expect(read('a.txt', Buffer.from(hex, 'hex'))).rejects.toThrow(/do not say which encoding/);
  expect(await read('a.txt', Buffer.from(hex, 'hex'), { encoding })).toEqual(plain(question));
});

test('a byte order mark overrides --encoding', async () => {
  expect(await read('a.txt', '\ufeff量子计算', { encoding: 'gbk' })).toEqual(plain('量子计算'));
});

test('a workbook gives its questions and the other columns, and -m fills the empty modes', async () => {
  const rows = [
    ['007', 'Málaga?', '', 'Ann'],
    ['008', 'Two\nlines?', 'Search', ''],
  ];
  const bytes = await writeTable([['Week 1'], ['Q', 'Question', 'Mode', 'Owner'], ...rows], 'xlsx');
  const questions = await whole('a.xlsx', bytes, {}, 'deep_research');
  expect(questions.rows).toEqual([
    { asked: { query: 'Málaga?', mode: 'deep_research' }, cells: rows[0] },
    { asked: { query: 'Two\nlines?', mode: 'search' }, cells: rows[1] },
  ]);
  expect(ignoredColumns(questions)).toEqual(['Q', 'Owner']);
});
