import { browser } from 'wxt/browser';
import type { RecorderMessage } from '../../protocol/deed';

const RETRY_MS = 200;
const MOST_TRIES = 15;
/** About what a stopped worker takes to start on a busy machine. */
const START_MS = 2000;

/** Takes a frame's messages to the worker, also while that is starting again. */
export class Outbox {
  readonly #onUnwanted: () => void;
  readonly #unanswered = new Set<Promise<void>>();

  constructor(onUnwanted: () => void) {
    this.#onUnwanted = onUnwanted;
  }

  send(message: RecorderMessage): void {
    const sending = this.#deliver(message).finally(() => this.#unanswered.delete(sending));
    this.#unanswered.add(sending);
  }

  async drained(): Promise<void> {
    await Promise.all(this.#unanswered);
  }

  /** While the worker is away, the page waits for it before it leaves. */
  setWorkerAway(isAway: boolean): void {
    window[isAway ? 'addEventListener' : 'removeEventListener']('beforeunload', this.#linger);
  }

  /** Chrome drops a message whose page has gone before the worker is up, and only a running script holds a page. */
  readonly #linger = (): void => {
    const until = performance.now() + (this.#unanswered.size > 0 ? START_MS : 0);
    while (performance.now() < until) {}
  };

  async #deliver(message: RecorderMessage): Promise<void> {
    // The id is gone once the extension has been removed or reloaded.
    for (let tries = 0; tries < MOST_TRIES && browser.runtime?.id; tries++) {
      const isWanted = await browser.runtime.sendMessage(message).catch(() => undefined);
      if (isWanted === true) {
        return;
      }
      if (isWanted === false) {
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#onUnwanted();
  }
}
