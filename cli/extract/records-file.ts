import {
  appendFileSync,
  createReadStream,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { extname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf } from '../../lib/protocol/errors';
import {
  type DataRow,
  type Extraction,
  type RecordBatch,
  withColumns,
} from '../../lib/protocol/extraction';
import { ProblemError } from '../../lib/wording/word-problem';
import { jsonLine } from '../output/streams';
import { CSV, JSONL, type LineFormat, toXlsx } from './formats';

const LINE_FORMATS: Record<string, LineFormat> = { '.csv': CSV, '.jsonl': JSONL };
const EXTENSIONS = ['.csv', '.jsonl', '.json', '.xlsx'];
const ROWS_AT_ONCE = 500;

export type Ending = Omit<Extraction, 'rows'>;

/**
 * Writes records as they come. CSV and JSONL are whole after each page. All rows also go to
 * FILE.partial.jsonl, from which the other formats are made at the end, and which outlasts a crash.
 */
export class RecordsFile {
  readonly path: string;
  readonly extension: string;
  readonly #partial: string;
  readonly #format: LineFormat | undefined;
  #firstColumns: string[] | undefined;

  /** Fails now if the folder cannot be written. An older file stays until there are records. */
  constructor(file: string) {
    this.path = resolve(file);
    this.extension = extname(file).toLowerCase();
    this.#partial = `${this.path}.partial.jsonl`;
    this.#format = LINE_FORMATS[this.extension];
    if (!EXTENSIONS.includes(this.extension)) {
      throw new ProblemError('args.file/records-format', { path: file });
    }
    try {
      if (statSync(this.path, { throwIfNoEntry: false })) {
        appendFileSync(this.path, '');
      }
      writeFileSync(this.#partial, '');
    } catch (error) {
      throw this.#failure(error);
    }
  }

  add({ rows, columns }: RecordBatch): void {
    try {
      appendFileSync(this.#partial, JSONL.lines(rows, columns));
      if (this.#format && !this.#firstColumns) {
        writeFileSync(this.path, this.#format.head(columns));
      }
      this.#firstColumns ??= columns;
      if (this.#format) {
        appendFileSync(this.path, this.#format.lines(rows, columns));
      }
    } catch (error) {
      throw this.#failure(error);
    }
  }

  async finish(ending: Ending): Promise<void> {
    const draft = `${this.path}.new`;
    try {
      if (!this.#format || this.#firstColumns?.length !== ending.columns.length) {
        await this.#write(draft, ending);
        renameSync(draft, this.path);
      }
    } catch (error) {
      rmSync(draft, { force: true });
      throw this.#failure(error);
    }
    this.discard();
  }

  discard(): void {
    rmSync(this.#partial, { force: true });
  }

  async #write(path: string, ending: Ending): Promise<void> {
    const { columns } = ending;
    if (this.extension === '.xlsx') {
      const all: DataRow[] = [];
      for await (const rows of this.#rows()) {
        all.push(...rows);
      }
      writeFileSync(path, await toXlsx(all, columns));
      return;
    }
    const format = this.#format ?? jsonFormat(ending);
    writeFileSync(path, format.head(columns));
    for await (const rows of this.#rows()) {
      appendFileSync(path, format.lines(rows, columns));
    }
    appendFileSync(path, this.#format ? '' : '\n]}\n');
  }

  async *#rows(): AsyncGenerator<DataRow[]> {
    const rows: DataRow[] = [];
    for await (const line of createInterface({ input: createReadStream(this.#partial) })) {
      if (rows.push(JSON.parse(line)) === ROWS_AT_ONCE) {
        yield rows.splice(0);
      }
    }
    yield rows;
  }

  #failure(error: unknown): ProblemError {
    return new ProblemError('args.file/records', { path: this.path, cause: messageOf(error) });
  }
}

/** The result's object, with a row to a line. Its end is left to the caller. */
function jsonFormat(ending: Ending): LineFormat {
  let written = 0;
  const line = (row: DataRow) => `${written++ > 0 ? ',' : ''}\n${jsonLine(row).trimEnd()}`;
  return {
    head: () => `${jsonLine(ending).trimEnd().slice(0, -1)},"rows":[`,
    lines: (rows, columns) => rows.map((row) => line(withColumns(row, columns))).join(''),
  };
}
