/** Changes closer together than this are one burst, such as a page's first few renders. */
const SHORTEST_STEADY_SPAN_MS = 300;
const FORGET_AFTER_MS = 35_000;
const RECENT_MS = 3000;
const LATENESS_MS = 200;

/**
 * The times at which one text, attribute or request changed by itself. It tells a clock or a poll
 * from an effect.
 */
export class ChangeHistory {
  #count = 0;
  #first = 0;
  #last = Number.NEGATIVE_INFINITY;
  #interval = 0;

  record(now: number): void {
    const gap = now - this.#last;
    if (gap > FORGET_AFTER_MS) {
      this.#count = 0;
      this.#first = now;
    }
    // The longest recent gap, so that an uneven ticker does not seem to have stopped.
    this.#interval = this.#count === 0 ? 0 : Math.max(gap, this.#interval * 0.8);
    this.#count++;
    this.#last = now;
  }

  /** It has been changing by itself, and has not stopped. */
  isSteady(now: number): boolean {
    const since = now - this.#last;
    if (this.#last - this.#first < SHORTEST_STEADY_SPAN_MS) {
      return false;
    }
    if (this.#count === 2) {
      return Math.abs(since - this.#interval) < this.#interval / 4;
    }
    return since <= this.#interval * 2.5 + LATENESS_MS;
  }

  isRecent(now: number): boolean {
    return now - this.#last < RECENT_MS;
  }

  /** It has changed more than once, and lately. */
  repeats(now: number): boolean {
    return (
      this.isSteady(now) ||
      (this.#count > 1 && this.#last - this.#first >= SHORTEST_STEADY_SPAN_MS && this.isRecent(now))
    );
  }
}
