import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { resultLines } from '../../lib/batch/results';
import type { RowOutcome } from '../../lib/protocol/batch';
import { messageOf } from '../../lib/protocol/errors';
import type { Table } from '../../lib/sheet/table';
import { type SheetFormat, sheetFormatOf, writeTable } from '../../lib/sheet/write-table';
import { ProblemError } from '../../lib/wording/word-problem';

const SAVE_EVERY_MS = 5000;

const realPath = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

/** It is made from the extension's journal, and replaced whole, so it is never needed and never torn. */
export class ResultsFile {
  readonly path: string;
  readonly #format: SheetFormat;
  #saving: Promise<unknown> = Promise.resolve();
  #savedAt = performance.now();

  /** Fails now, before any row, if it would replace the input or cannot be written. */
  constructor(path: string, input: string | undefined) {
    this.path = realPath(path);
    const format = sheetFormatOf(path);
    if (!format || (input !== undefined && realPath(input) === this.path)) {
      throw new ProblemError('args.file/results-format', { path });
    }
    this.#format = format;
    try {
      accessSync(dirname(this.path), constants.W_OK);
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** A failure is left to the last save: on Windows, the file may only be open in Excel for a while. */
  saveNowAndThen(table: Table, outcomes: RowOutcome[]): void {
    if (performance.now() - this.#savedAt > SAVE_EVERY_MS) {
      this.#savedAt = performance.now();
      this.#saving = this.save(table, outcomes).catch(() => {});
    }
  }

  async save(table: Table, outcomes: RowOutcome[]): Promise<void> {
    await this.#saving;
    const draft = `${this.path}.new`;
    try {
      writeFileSync(
        draft,
        await writeTable(resultLines(table, outcomes, 'terminal'), this.#format),
      );
      renameSync(draft, this.path);
    } catch (error) {
      throw this.#failure(error);
    }
  }

  #failure(error: unknown): ProblemError {
    return new ProblemError('args.file/results', { path: this.path, cause: messageOf(error) });
  }
}
