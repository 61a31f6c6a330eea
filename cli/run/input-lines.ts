import { EventEmitter, once } from 'node:events';
import { readLines } from '../../host/read-lines';

/** The lines of stdin, which is left alone until one is wanted. */
export class InputLines {
  readonly #lines: string[] = [];
  readonly #changes = new EventEmitter();
  #opened = false;
  #ended = false;

  /** Gives `undefined` at the end of input, or when the signal aborts. */
  async next(signal: AbortSignal): Promise<string | undefined> {
    this.#open();
    while (this.#lines.length === 0 && !this.#ended && !signal.aborted) {
      await once(this.#changes, 'change', { signal }).catch(() => {});
    }
    return signal.aborted ? undefined : this.#lines.shift();
  }

  /** Drops what was typed ahead, so that it cannot answer a question that nobody has read. */
  async discardTyped(): Promise<void> {
    this.#open();
    // The terminal hands over what it has buffered within a turn or two of the event loop.
    await new Promise((resolve) => setTimeout(resolve, 50));
    this.#lines.length = 0;
  }

  close(): void {
    if (this.#opened) {
      process.stdin.destroy();
    }
  }

  #open(): void {
    if (this.#opened) {
      return;
    }
    this.#opened = true;
    const end = () => {
      this.#ended = true;
      this.#changes.emit('change');
    };
    readLines(
      process.stdin,
      (line) => {
        this.#lines.push(line);
        this.#changes.emit('change');
      },
      { unfinished: true },
    );
    process.stdin.on('end', end).on('error', end);
  }
}
