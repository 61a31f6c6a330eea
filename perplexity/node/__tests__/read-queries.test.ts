import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { JevwError } from '../../../lib/protocol/errors';
import { MODES } from '../../protocol';
import { readQueries } from '../batch/read-queries';
import { folder, save } from './scratch';

const SEEDED = { seed: 5, numRuns: 150 };
const read = (name, content, options = {}) =>
  readQueries(save(name, content), { warn: () => {}, ...options });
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
  test('from CSV', () => {
    const delimiter = fc.constantFrom(',', ';', '\t', '|');
    const title = fc.constantFrom('', 'My questions\n\n');
    const property = fc.property(queries, saving, delimiter, title, (rows, encode, mark, above) => {
      const cell = (text) =>
        text.includes(mark) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = rows.map(({ query, mode }) => mode + mark + cell(query));
      const text = `${above}Mode${mark}Query\n${lines.join('\n')}\n${mark}\n`;
      expect(read('a.csv', encode(text))).toEqual(rows);
    });
    fc.assert(property, SEEDED);
  });

  test('from JSON and JSON Lines, under either name', () => {
    const form = fc.constantFrom(
      (rows) => JSON.stringify(rows, null, 2),
      (rows) => JSON.stringify({ queries: rows }),
      (rows) => rows.map((row) => JSON.stringify(row)).join('\n\n'),
    );
    const name = fc.constantFrom('a.json', 'a.JSONL');
    const property = fc.property(queries, saving, form, name, (rows, encode, write, file) => {
      expect(read(file, encode(write(rows)))).toEqual(rows);
    });
    fc.assert(property, SEEDED);
  });

  test('from text', () => {
    const property = fc.property(queries, saving, (rows, encode) => {
      const lines = rows.map(({ query }) => query.replaceAll('\n', ''));
      expect(read('a.txt', encode(` ${lines.join(' \n\n')}`))).toEqual(plain(...lines));
    });
    fc.assert(property, SEEDED);
  });
});

test('any bytes give questions or an error about the file', () => {
  const name = fc.constantFrom('a.csv', 'a.json', 'a.txt');
  const start = fc.constantFrom('', 'query,mode\n', '[', '{"query":');
  const property = fc.property(name, start, fc.uint8Array(), (file, head, bytes) => {
    try {
      expect(read(file, Buffer.concat([Buffer.from(head), bytes]))).toBeInstanceOf(Array);
    } catch (error) {
      expect(error).toBeInstanceOf(JevwError);
    }
  });
  fc.assert(property, SEEDED);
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
  ['a.json', '"One?"', plain('One?')],
  ['a.json', '["One?", "", null, {"Query": "Two?", "mode": null}]', plain('One?', 'Two?')],
  ['a.txt', '# kept\n', plain('# kept')],
  ['a.csv', '', []],
  ['a.csv', '```csv\nquery\nOne?\n```\n', plain('One?')],
  ['a.json', '["\\u001b[32mOne?\\u001b[0m\\u0000"]', plain('One?')],
])('%s holding %j', (name, content, expected) => {
  expect(read(name, content)).toEqual(expected);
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
  ['a.xlsx', 'PK', /must end in one of/],
  ['a.csv', 'PK\x03\x04', /not a text file/],
  ['a.txt', 'x'.repeat(2 ** 24 + 1), /limit of 16 MiB/],
])('refuses bad input %#', (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});

test('a missing file is an error, not a question', () => {
  expect(() => readQueries(`${folder}/none.txt`, { warn: () => {} })).toThrow(/cannot be read/);
});

test('Windows-1252 is read with a warning, and other legacy encodings must be named', () => {
  const warn = vi.fn();
  expect(read('a.txt', Buffer.from('Caf\xe9 at \x805?', 'latin1'), { warn })).toEqual(
    plain('Café at €5?'),
  );
  expect(warn).toHaveBeenCalledOnce();
  const gbk = Buffer.from('c1bfd7d3bcc6cbe3', 'hex');
  expect(() => read('a.txt', gbk)).toThrow(/--encoding/);
  expect(read('a.txt', gbk, { encoding: 'gbk' })).toEqual(plain('量子计算'));
});

test.each([
  ['Is \xa35 much?', 'Is £5 much?'],
  ['Wie gro\xdf ist K\xf6ln?', 'Wie groß ist Köln?'],
  ['\x93Tea\x94 \x97 or \xbd coffee\x85', '“Tea” — or ½ coffee…'],
])('a short Windows-1252 file holding %j', (bytes, question) => {
  expect(read('a.txt', Buffer.from(bytes, 'latin1'))).toEqual(plain(question));
});

test.each([
  ['shift_jis', '82a8928382c682cd89bd82c582b782a9', 'お茶とは何ですか'],
  ['windows-1251', 'd7f2ee20f2e0eaeee520f7e0e93f', 'Что такое чай?'],
])('%s is refused until it is named', (encoding, hex, question) => {
  expect(() => read('a.txt', Buffer.from(hex, 'hex'))).toThrow(/do not say which encoding/);
  expect(read('a.txt', Buffer.from(hex, 'hex'), { encoding })).toEqual(plain(question));
});

test('a byte order mark overrides --encoding', () => {
  expect(read('a.txt', '\ufeff量子计算', { encoding: 'gbk' })).toEqual(plain('量子计算'));
});
