import { parseJson } from '../../../lib/parse-json';
import { keepCopy, readIfThere, replaceFile } from '../files/durable';
import { isRecord } from '../files/read-json';
import { keyOf } from './progress-file';

export type Row = Record<string, unknown>;

export function isAnswered(row: Row | undefined): boolean {
  return Boolean(row && !row.error && row.answer);
}

/** The output: one JSON array, replaced whole. Rows that it held before are kept as they are. */
export class ResultsFile {
  readonly #path: string;
  readonly #rows: Row[];

  constructor(path: string, warn: (message: string) => void) {
    this.#path = path;
    const rows = parseJson(readIfThere(path)?.trim() || '[]');
    const isSound = Array.isArray(rows) && rows.every(isRecord);
    this.#rows = isSound ? rows : [];
    if (!isSound) {
      warn(`${path} is no list of results. It was kept as ${keepCopy(path, 'corrupt')}.`);
    }
  }

  /** The rows of a question, in any mode. */
  about(query: string): Row[] {
    return this.#rows.filter((row) => row.query === query);
  }

  hasAnswer(asked: { query: string; mode: string }): boolean {
    return this.about(asked.query).some((row) => keyOf(row) === keyOf(asked) && isAnswered(row));
  }

  /** Takes the place of the question's failure, if there is one. */
  put(row: Row): void {
    const index = this.#rows.findIndex(
      (old) => old.query === row.query && keyOf(old) === keyOf(row) && !isAnswered(old),
    );
    this.#rows[index < 0 ? this.#rows.length : index] = row;
  }

  save(): void {
    replaceFile(this.#path, `${JSON.stringify(this.#rows, null, 2)}\n`);
  }
}
