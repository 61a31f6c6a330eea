import { extname } from 'node:path';
import { readBytes } from '../../../host/read-bytes';
import { MOST_SHEET_MIB } from '../../../lib/sheet/read-table';
import { MODES, type Mode } from '../../protocol';
import { printable } from '../../protocol/printable';
import { badFile, type ReadOptions, readText } from '../files/read-text';
import { parseMode } from '../parse-mode';
import { cut } from '../text';
import type { Listing } from './listing';
import { readJsonList, readLines } from './read-list';
import { isSheetText, readSheet } from './read-sheet';

export const INPUT_EXTENSIONS = ['.xlsx', '.csv', '.tsv', '.txt', '.json', '.jsonl', '.ndjson'];

export interface Query {
  query: string;
  mode: Mode;
}

/** The rows that hold a question, each with the user's own cells. */
export interface Questions extends Omit<Listing, 'rows'> {
  rows: { asked: Query; cells: string[] }[];
}

export const NO_QUESTIONS: Questions = {
  columns: ['question'],
  questionAt: 0,
  modeAt: -1,
  rows: [],
};

/** `mode` is for the rows that name none. */
export async function readQueries(
  path: string,
  options: ReadOptions,
  mode: Mode = 'search',
): Promise<Questions> {
  const listing = await readListing(path, options);
  const rows = listing.rows.flatMap(({ cells, place }) => {
    const query = withoutDebris(cells[listing.questionAt] ?? '');
    const named = cells[listing.modeAt]?.trim() || mode;
    const own = parseMode(named);
    if (query !== '' && !own) {
      throw badFile(
        path,
        `${place} has the mode "${cut(named, 60)}". Use ${MODES.join(', ')}. In CSV, quote a question that contains the delimiter.`,
      );
    }
    return own && query !== '' ? [{ asked: { query, mode: own }, cells }] : [];
  });
  return { ...listing, rows };
}

async function readListing(path: string, options: ReadOptions): Promise<Listing> {
  const extension = extname(path).toLowerCase();
  if (extension === '.xlsx' || extension === '.xls') {
    return readSheet(path, readBytes(path, MOST_SHEET_MIB), options);
  }
  if (!INPUT_EXTENSIONS.includes(extension)) {
    throw badFile(path, `its name must end in one of ${INPUT_EXTENSIONS.join(' ')}.`);
  }
  const text = readText(path, MOST_SHEET_MIB, options);
  if (extension.includes('json')) {
    return readJsonList(path, text);
  }
  const isSheet = extension === '.txt' ? isSheetText(text) : text.trim() !== '';
  return isSheet ? readSheet(path, text, options) : readLines(text);
}

/** Colour codes and control characters come from logs and exports, and no editor takes them. */
export function withoutDebris(text: string): string {
  return printable(text).replaceAll('\u200b', '').trim();
}

/** Adds questions from the command line, as rows of their own. */
export function withTyped(questions: Questions, typed: Query[]): Questions {
  const { columns, questionAt, modeAt } = questions;
  const rows = typed.map((asked) => ({
    asked,
    cells: columns.map((_, at) => ({ [questionAt]: asked.query, [modeAt]: asked.mode })[at] ?? ''),
  }));
  return { ...questions, rows: [...questions.rows, ...rows] };
}

export function ignoredColumns({ columns, questionAt, modeAt }: Questions): string[] {
  return columns.flatMap((name, at) =>
    at === questionAt || at === modeAt ? [] : name || `column ${at + 1}`,
  );
}
