/** Waits that end early when `notify` is called. They run in the worker, since a hidden page throttles timers. */
export class Waiter {
  readonly #sleepers = new Set<() => void>();

  readonly notify = (): void => {
    for (const wake of this.#sleepers) {
      wake();
    }
  };

  /** Returns at the next `notify`, or after `ms`. */
  next(ms: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const wake = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        this.#sleepers.delete(wake);
        return signal.aborted ? reject(signal.reason) : resolve();
      };
      const timer = setTimeout(wake, ms);
      signal.addEventListener('abort', wake);
      this.#sleepers.add(wake);
    });
  }

  /** True as soon as `holds` does, false after `ms`. It is also polled, because it may depend on the time. */
  async until(holds: () => boolean, ms: number, signal: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + ms;
    while (!holds()) {
      const left = deadline - performance.now();
      if (left <= 0) {
        return false;
      }
      await this.next(Math.min(left, RECHECK_MS), signal);
    }
    return true;
  }

  /** A plain sleep, for a change that raises no event, such as an overlay fading out. */
  async pause(ms: number, signal: AbortSignal): Promise<void> {
    await this.until(() => false, ms, signal);
  }
}

const RECHECK_MS = 25;
