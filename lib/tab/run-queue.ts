import { ProblemError } from '../wording/word-problem';

export interface Turn {
  signal: AbortSignal;
  /** Hears the place in the queue, from 1, whenever it changes. It is not called if there is room. */
  onPlace(place: number): void;
}

/** Lets a number of jobs work at once. The others wait, and start in the order of their arrival. */
export class RunQueue {
  readonly #waiting: (Turn & { start(): void })[] = [];
  readonly #slots: number;
  readonly #places: number;
  #working = 0;

  constructor(slots: number, places: number) {
    this.#slots = slots;
    this.#places = places;
  }

  async during<T>(turn: Turn, work: () => Promise<T>): Promise<T> {
    await this.#enter(turn);
    try {
      return await work();
    } finally {
      this.#leave();
    }
  }

  async #enter(turn: Turn): Promise<void> {
    turn.signal.throwIfAborted();
    if (this.#working < this.#slots) {
      this.#working += 1;
      return;
    }
    if (this.#waiting.length >= this.#places) {
      throw new ProblemError('run.queue-full/limit', {
        working: this.#slots,
        queued: this.#places,
      });
    }
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.#remove(this.#waiting.indexOf(waiter));
        reject(turn.signal.reason);
      };
      const start = () => {
        turn.signal.removeEventListener('abort', giveUp);
        resolve();
      };
      const waiter = { ...turn, start };
      turn.signal.addEventListener('abort', giveUp);
      turn.onPlace(this.#waiting.push(waiter));
    });
  }

  /** The slot passes straight to the next, so that a newcomer cannot slip in between. */
  #leave(): void {
    const [next] = this.#waiting;
    if (next) {
      next.start();
      this.#remove(0);
    } else {
      this.#working -= 1;
    }
  }

  #remove(index: number): void {
    this.#waiting.splice(index, 1);
    for (const [behind, waiter] of this.#waiting.slice(index).entries()) {
      waiter.onPlace(index + behind + 1);
    }
  }
}
