import { parseJson } from '../../../lib/parse-json';
import { keepCopy, readIfThere, replaceFile } from '../files/durable';
import { isRecord } from '../files/read-json';
import { keyOf } from './progress-file';

export type Row = Record<string, unknown>;

export function isAnswered(row: Row | undefined): boolean {
  return Boolean(row && !row.error && row.answer);
}

/** Undefined if the file is damaged. One that is not there has no rows. */
export function readRows(path: string): Row[] | undefined {
  const rows = parseJson(readIfThere(path)?.trim() || '[]');
  return Array.isArray(rows) && rows.every(isRecord) ? rows : undefined;
}

/** The output: one JSON array, replaced whole. Rows that it held before are kept as they are. */
export class ResultsFile {
  readonly #path: string;
  readonly #rows: Row[];

  constructor(path: string, warn: (message: string) => void) {
    this.#path = path;
    const rows = readRows(path);
    this.#rows = rows ?? [];
    if (!rows) {
      warn(`${path} is no list of results. It was kept as ${keepCopy(path, 'corrupt')}.`);
    }
  }

  /** The rows of a question, in any mode. */
  about(query: string): Row[] {
    return this.#rows.filter((row) => row.query === query);
  }

  hasAnswer(asked: { query: string; mode: string }): boolean {
    return isAnswered(this.resultOf(asked));
  }

  /** The question's answer, or else its failure. */
  resultOf(asked: { query: string; mode: string }): Row | undefined {
    const rows = this.about(asked.query).filter((row) => keyOf(row) === keyOf(asked));
    return rows.find(isAnswered) ?? rows[0];
  }

  /** Takes the place of the question's failure, if there is one. */
  put(row: Row): void {
    const index = this.#rows.findIndex(
      (old) => old.query === row.query && keyOf(old) === keyOf(row) && !isAnswered(old),
    );
    this.#rows[index < 0 ? this.#rows.length : index] = row;
  }

  /** An unchanged file keeps its date, by which a sheet is known to have been edited since. */
  save(): void {
    const text = `${JSON.stringify(this.#rows, null, 2)}\n`;
    if (text !== readIfThere(this.#path)) {
      replaceFile(this.#path, text);
    }
  }
}
