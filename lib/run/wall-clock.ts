/** Longer delays overflow `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A run's time budget. It stands still while the run waits for the user. */
export class WallClock {
  readonly #expiry = new AbortController();
  readonly #budgetMs: number;
  #spentMs: number;
  #since: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(budgetMs: number, spentMs: number) {
    this.#budgetMs = budgetMs;
    this.#spentMs = spentMs;
  }

  get signal(): AbortSignal {
    return this.#expiry.signal;
  }

  get elapsedMs(): number {
    return this.#spentMs + (this.#since === undefined ? 0 : Date.now() - this.#since);
  }

  start(): void {
    this.#since = Date.now();
    const left = Math.min(this.#budgetMs - this.#spentMs, LONGEST_TIMER_MS);
    this.#timer = setTimeout(() => this.#expiry.abort(), left);
  }

  stop(): void {
    this.#spentMs = this.elapsedMs;
    this.#since = undefined;
    clearTimeout(this.#timer);
  }
}
