import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jevwHome, privateFolder } from '../host/home';
import { JevwError, messageOf } from '../lib/protocol/errors';
import type { Receipt } from '../lib/protocol/receipt';
import { jsonLine } from './output/streams';

/** Appends one line a step. An intent is held back until its outcome replaces it, or the file closes. */
export class ReceiptsFile {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #intents = new Map<string, Receipt>();
  #failure: unknown;

  constructor(path = join(jevwHome(), 'runs.jsonl')) {
    this.#path = path;
    try {
      privateFolder(dirname(path));
      this.#descriptor = openSync(path, 'a+', 0o600);
      this.#endLastLine();
    } catch (error) {
      throw this.#cannotWrite(error, 'Nothing was done. Choose a place that you can write to.');
    }
  }

  /** True once a line could not be written; `close` then throws. */
  get broken(): boolean {
    return this.#failure !== undefined;
  }

  record(receipt: Receipt): void {
    const step = `${receipt.run_id} ${receipt.step}`;
    if (receipt.result === 'unknown') {
      this.#intents.set(step, receipt);
      return;
    }
    this.#intents.delete(step);
    this.#appendIntents();
    this.#append(receipt);
  }

  close(): void {
    this.#appendIntents();
    closeSync(this.#descriptor);
    if (this.broken) {
      throw this.#cannotWrite(this.#failure, '`jevw receipts` shows the steps that were taken.');
    }
  }

  #appendIntents(): void {
    for (const intent of this.#intents.values()) {
      this.#append(intent);
    }
    this.#intents.clear();
  }

  #append(receipt: Receipt): void {
    try {
      appendFileSync(this.#descriptor, jsonLine(receipt));
    } catch (error) {
      this.#failure ??= error;
    }
  }

  /** A line that a crash cut short must not swallow the next one. */
  #endLastLine(): void {
    const { size } = fstatSync(this.#descriptor);
    const last = Buffer.alloc(1);
    if (size > 0 && readSync(this.#descriptor, last, 0, 1, size - 1) && String(last) !== '\n') {
      appendFileSync(this.#descriptor, '\n');
    }
  }

  #cannotWrite(error: unknown, cure: string): JevwError {
    const cause = `Receipts cannot be written to ${this.#path} (${messageOf(error)}).`;
    return new JevwError('receipt.write-failed', `${cause} ${cure}`);
  }
}
