import { ProblemError } from '../wording/word-problem';
import type { TextOptions } from './decode-text';

export const HEADER_WITHIN = 30;

export interface TableRow {
  /** Where a person finds it: its first line in an editor, or its row in a workbook. */
  line: number;
  cells: string[];
}

/** Every row has one cell for each column. Blank rows and repeats of the header are left out. */
export interface Table {
  columns: string[];
  rows: TableRow[];
}

export interface TableOptions extends TextOptions {
  /** The headers that the caller looks for. They tell the header from a title above it. */
  wanted: readonly string[];
  /** The sheet of a workbook. It is needed only if several have the wanted columns. */
  sheet?: string;
}

/** "First name", "first_name" and "FirstName *" are one header. */
export function headerKey(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.trim();
}

/** The column with this header, or -1. Two of them are an error. */
export function columnOf({ columns }: Table, header: string, name: string): number {
  const keys = columns.map(headerKey);
  const at = keys.indexOf(headerKey(header));
  if (at !== keys.lastIndexOf(headerKey(header))) {
    throw new ProblemError('args.file/twin-columns', { name, column: header });
  }
  return at;
}

const isFilled = (cell: string) => cell.trim() !== '';

/** The first row that names the most wanted columns. If none names any, the first of the widest. */
export function findHeader(rows: TableRow[], wanted: readonly string[]) {
  const keys = [...new Set(wanted.map(headerKey))];
  const scored = rows.slice(0, HEADER_WITHIN).map(({ cells }, at) => {
    const names = new Set(cells.map(headerKey));
    const named = keys.filter((key) => names.has(key)).length;
    return { at, named, width: cells.filter(isFilled).length };
  });
  const best = scored.toSorted((a, b) => b.named - a.named || (a.named ? 0 : b.width - a.width));
  return best[0] ?? { at: 0, named: 0, width: 0 };
}

/** In text, a cell beyond the header means that a value was split, so `delimiter` makes it an error. */
export function toTable(all: TableRow[], options: TableOptions, delimiter?: string): Table {
  const { at, named } = findHeader(all, options.wanted);
  const header = (all[at]?.cells ?? []).map((cell) => cell.trim());
  const keys = header.map(headerKey);
  const isHeaderAgain = (cells: string[]) =>
    keys.every((key, index) => key === headerKey(cells[index] ?? ''));
  const body = all.slice(at + 1).filter(({ cells }) => cells.some(isFilled));
  const widthOf = (cells: string[]) => cells.findLastIndex(isFilled) + 1;
  const split = body.find(({ cells }) => widthOf(cells) > widthOf(header));
  if (split && delimiter && named > 0) {
    const { name } = options;
    throw new ProblemError('args.file/extra-cells', { name, line: split.line, delimiter });
  }
  const width = body.reduce((most, { cells }) => Math.max(most, widthOf(cells)), widthOf(header));
  const fit = (cells: string[]) => Array.from({ length: width }, (_, index) => cells[index] ?? '');
  return {
    columns: fit(header),
    rows: body
      .filter(({ cells }) => !isHeaderAgain(cells))
      .map(({ line, cells }) => ({ line, cells: fit(cells) })),
  };
}
