import { type Info, parse } from 'csv-parse/sync';
import { messageOf } from '../../../lib/protocol/errors';
import type { Item } from '../files/read-json';
import { badFile } from '../files/read-text';
import { folded } from '../text';

export const QUERY_NAMES = ['query', 'q', 'question', 'prompt'];

const DELIMITERS = [',', ';', '\t', '|'];
/** A text file holds no NUL, so with this a row is one cell. */
const NO_DELIMITER = '\0';
const HEADER_WITHIN = 30;

/** The rows below the header, which may follow a title, as `{query, mode}`. */
export function csvItems(path: string, text: string): Item[] {
  if (text.trim() === '') {
    return [];
  }
  const { delimiter, line, names } = findHeader(path, text);
  const query = columnOf(path, names, QUERY_NAMES);
  const mode = columnOf(path, names, ['mode']);
  // The lines down to the header stay, as blank ones, so that the parser counts as an editor does.
  const body = text.split('\n').fill('', 0, line).join('\n');
  const width = names.findLastIndex((name) => name !== '') + 1;
  return readRows(path, body, delimiter).flatMap(({ cells, place }) => {
    if (cells.slice(width).some((cell) => cell.trim() !== '')) {
      throw badFile(
        path,
        `${place} has more cells than the header names. Put a question that contains "${delimiter}" in double quotes.`,
      );
    }
    const isHeaderAgain = names.every((name, index) => name === folded(cells[index] ?? ''));
    return isHeaderAgain
      ? []
      : [{ value: { query: cells[query] ?? '', mode: cells[mode] }, place }];
  });
}

function findHeader(path: string, text: string) {
  const candidates = text.split('\n', HEADER_WITHIN).flatMap((line, index) =>
    [NO_DELIMITER, ...DELIMITERS].map((delimiter) => ({
      delimiter,
      line: index + 1,
      names: cellsOf(line, delimiter).map(folded),
    })),
  );
  const headers = candidates.filter(({ names }) =>
    names.some((name) => QUERY_NAMES.includes(name)),
  );
  const [first] = headers;
  if (!first) {
    throw badFile(
      path,
      'no column is headed "query". Add that header, or save a plain list of questions as .txt.',
    );
  }
  // A title such as "Query" above the table reads like a header of one column.
  const isTitle = first.names.filter(Boolean).length === 1;
  return (isTitle && headers.find(({ names }) => names.includes('mode'))) || first;
}

function columnOf(path: string, names: string[], wanted: string[]): number {
  const name = wanted.find((one) => names.includes(one)) ?? 'none';
  if (names.indexOf(name) !== names.lastIndexOf(name)) {
    throw badFile(path, `two columns are headed "${name}". Rename one.`);
  }
  return wanted.includes(name) ? names.indexOf(name) : -1;
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseRows(line, delimiter)[0]?.record ?? [];
  } catch {
    return [];
  }
}

function readRows(path: string, body: string, delimiter: string) {
  try {
    return parseRows(body, delimiter).map(({ record }, index, rows) => ({
      cells: record,
      place: `line ${(rows[index - 1]?.info.lines ?? 0) + 1}`,
    }));
  } catch (error) {
    const cure = 'Close the quote; a quote inside a quoted cell is written twice.';
    throw badFile(path, `${messageOf(error)}. ${cure}`);
  }
}

function parseRows(text: string, delimiter: string) {
  const dialect = {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
  };
  const read = (trim: boolean) =>
    parse(text, { ...dialect, info: true, trim }) as unknown as { record: string[]; info: Info }[];
  // Trimming allows spaces around a quoted cell, but refuses `"Dune" reviews`, typed by hand.
  try {
    return read(true);
  } catch {
    return read(false);
  }
}
