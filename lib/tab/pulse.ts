/** Wakes whoever waits on a tab when anything happens in it. Timers live here, never in a hidden page. */
export class Pulse {
  readonly #waiters = new Set<() => void>();

  readonly beat = (): void => {
    for (const wake of this.#waiters) {
      wake();
    }
  };

  /** Returns at the next beat, or after `ms`. */
  next(ms: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const wake = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        this.#waiters.delete(wake);
        return signal.aborted ? reject(signal.reason) : resolve();
      };
      const timer = setTimeout(wake, ms);
      signal.addEventListener('abort', wake);
      this.#waiters.add(wake);
    });
  }

  /** True as soon as `holds` does, false after `ms`. It is also asked between beats, as patience runs out. */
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

  /** For what announces nothing, such as a cover that fades. */
  async pause(ms: number, signal: AbortSignal): Promise<void> {
    await this.until(() => false, ms, signal);
  }
}

const RECHECK_MS = 25;
