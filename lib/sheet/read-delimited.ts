// This build needs no `Buffer`, so it also runs in the extension's pages.
import { type Options, parse } from 'csv-parse/browser/esm/sync';
import { ProblemError } from '../wording/word-problem';
import { unguarded } from './inert';
import {
  findHeader,
  HEADER_WITHIN,
  type Table,
  type TableOptions,
  type TableRow,
  toTable,
} from './table';

/** A text file holds no NUL, so with the first of these a row is one cell. */
const DELIMITERS = ['\0', '\t', ',', ';', '|'];
const HEAD_CHARACTERS = 100_000;

/** CSV, TSV or pasted cells, as `decodeText` gives them. The header decides the delimiter. */
export function readDelimited(text: string, options: TableOptions): Table {
  const head = text.slice(0, HEAD_CHARACTERS).split('\n', HEADER_WITHIN).join('\n');
  const [best] = DELIMITERS.map((delimiter) => {
    const { rows } = parseRows(head, delimiter);
    const header = findHeader(rows, options.wanted);
    return { delimiter, ...header, trails: Number(endInEmptyCells(rows.slice(header.at))) };
  }).sort(
    (a, b) =>
      b.named - a.named || (a.named ? a.at - b.at || b.trails - a.trails : b.width - a.width),
  );
  const delimiter = best?.delimiter ?? ',';
  const { rows, openQuote } = parseRows(text, delimiter);
  if (openQuote) {
    throw new ProblemError('args.file/open-quote', { name: options.name, line: openQuote });
  }
  return toTable(rows, options, delimiter);
}

/** Excel saves `Porto,` for a single column that stands beside an emptied one. */
function endInEmptyCells(rows: TableRow[]): boolean {
  const hasMore = (rows[0]?.cells.length ?? 0) > 1;
  return hasMore && rows.every(({ cells }) => cells.slice(1).join('') === '');
}

/** Trimming allows spaces around a quoted cell, but refuses `"Dune" reviews`, typed by hand. */
function parseRows(text: string, delimiter: string) {
  const trimmed = parseWith(text, { delimiter, trim: true });
  return trimmed.openQuote ? parseWith(text, { delimiter }) : trimmed;
}

/** The rows down to the first whose quote is left open, and that one's line. */
function parseWith(text: string, given: Options): { rows: TableRow[]; openQuote?: number } {
  const dialect = { ...given, record_delimiter: '\n', relax_column_count: true };
  const lines = text.split('\n');
  const rows: TableRow[] = [];
  let line = 1;
  const keep = (cells: string[]) => {
    const length = cells.join('').split('\n').length;
    if (length > 1) {
      // A quote that was never closed ends at some later one, which the strict rules refuse.
      parse(lines.slice(line - 1, line - 1 + length).join('\n'), { ...dialect, trim: true });
    }
    rows.push({ line, cells: cells.map(unguarded) });
    line += length;
    return null;
  };
  try {
    parse(text, { ...dialect, relax_quotes: true, on_record: keep });
    return { rows };
  } catch {
    return { rows, openQuote: line };
  }
}
