import { appendFileSync, closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { jevwHome, privateFolder } from '../host/home';
import { type JevwError, messageOf } from '../lib/protocol/errors';
import { isIntent } from '../lib/protocol/is-intent';
import type { Receipt } from '../lib/protocol/receipt';
import { ProblemError } from '../lib/wording/word-problem';
import { jsonLine } from './output/streams';

/** The spaces after an intent, which its outcome grows into. */
const ROOM = 512;

interface Slot {
  receipt: Receipt;
  /** Left out for a pipe or a terminal, where the intent has to be held back instead. */
  written?: { at: number; bytes: Buffer };
}

/**
 * One line a step. An intent is appended at once, so that it survives this process, and its outcome
 * is written over it at the same length, so that other processes' lines never move.
 */
export class ReceiptsFile {
  readonly #path: string;
  readonly #appender: number;
  /** On Linux, a descriptor that appends ignores the position of a write. */
  readonly #rewriter: number | undefined;
  readonly #intents = new Map<string, Slot>();
  #failure: unknown;

  constructor(path = join(jevwHome(), 'runs.jsonl')) {
    this.#path = path;
    try {
      privateFolder(dirname(path));
      this.#appender = openSync(path, 'a+', 0o600);
      this.#rewriter = fstatSync(this.#appender).isFile() ? openSync(path, 'r+') : undefined;
      this.#endLastLine();
    } catch (error) {
      throw this.#cannotWrite(error, { hasBegun: false });
    }
  }

  /** True once a line could not be written; `close` then throws. */
  get broken(): boolean {
    return this.#failure !== undefined;
  }

  record(receipt: Receipt): void {
    const step = `${receipt.run_id} ${receipt.step}`;
    const { written } = this.#intents.get(step) ?? {};
    this.#intents.delete(step);
    this.#attempt(() => {
      if (isIntent(receipt)) {
        this.#intents.set(step, { receipt, written: written ?? this.#reserve(receipt) });
      } else if (!(written && this.#overwrite(written, receipt))) {
        appendFileSync(this.#appender, jsonLine(receipt));
      }
    });
  }

  close(): void {
    for (const { receipt, written } of this.#intents.values()) {
      this.#attempt(() => written ?? appendFileSync(this.#appender, jsonLine(receipt)));
    }
    closeSync(this.#appender);
    if (this.#rewriter !== undefined) {
      closeSync(this.#rewriter);
    }
    if (this.broken) {
      throw this.#cannotWrite(this.#failure, { hasBegun: true });
    }
  }

  #reserve(intent: Receipt): Slot['written'] {
    if (this.#rewriter === undefined) {
      return undefined;
    }
    const bytes = padded(intent, Buffer.byteLength(jsonLine(intent)) + ROOM);
    const from = this.#size;
    appendFileSync(this.#appender, bytes);
    // Another process may have appended in between.
    return { at: from + this.#read(from, this.#size - from).indexOf(bytes), bytes };
  }

  /** False if the line is no longer there, as when the file has been emptied. */
  #overwrite({ at, bytes }: NonNullable<Slot['written']>, receipt: Receipt): boolean {
    if (this.#rewriter === undefined || at < 0 || !this.#read(at, bytes.length).equals(bytes)) {
      return false;
    }
    const fits = (each: Receipt) => Buffer.byteLength(jsonLine(each)) <= bytes.length;
    // `problem` says the same as `detail`, so it is the first to go.
    let fitted = fits(receipt) ? receipt : { ...receipt, problem: undefined };
    while (!fits(fitted)) {
      const kept = [...(fitted.detail ?? '')].slice(0, -16);
      if (kept.length === 0) {
        return false;
      }
      fitted = { ...fitted, detail: `${kept.join('')}…` };
    }
    writeSync(this.#rewriter, padded(fitted, bytes.length), 0, bytes.length, at);
    return true;
  }

  get #size(): number {
    return fstatSync(this.#appender).size;
  }

  #read(at: number, length: number): Buffer {
    const bytes = Buffer.alloc(Math.max(0, length));
    return bytes.subarray(0, readSync(this.#appender, bytes, 0, bytes.length, at));
  }

  #attempt(write: () => unknown): void {
    try {
      write();
    } catch (error) {
      this.#failure ??= error;
    }
  }

  /** A line that a crash cut short must not swallow the next one. */
  #endLastLine(): void {
    const size = this.#size;
    if (size > 0 && String(this.#read(size - 1, 1)) !== '\n') {
      appendFileSync(this.#appender, '\n');
    }
  }

  #cannotWrite(error: unknown, { hasBegun }: { hasBegun: boolean }): JevwError {
    return new ProblemError('receipt.write-failed/file', {
      path: this.#path,
      cause: messageOf(error),
      hasBegun,
    });
  }
}

function padded(receipt: Receipt, length: number): Buffer {
  const bytes = Buffer.alloc(length, ' ');
  bytes.write(jsonLine(receipt).trimEnd());
  bytes.write('\n', length - 1);
  return bytes;
}
