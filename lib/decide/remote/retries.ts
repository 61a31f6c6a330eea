import { RateLimitError } from '@typesafe-ai/sdk';
import type { Problem } from '../../protocol/errors';
import { problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';

const ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 300;
const LONGEST_WAIT_MS = 60_000;
/** Left on the clock, so that the run can still say what went wrong. */
const MARGIN_MS = 500;

export interface Bounds {
  signal: AbortSignal;
  /** When the run's clock runs out, in epoch milliseconds. */
  deadline?: number;
}

/** A failure that another attempt may not meet. */
export class TemporaryError extends ProblemError {
  readonly retryAfterMs: number | undefined;

  constructor(cause: Problem, headers?: Headers) {
    const waitMs = headers && new RateLimitError(429, undefined, headers).retryAfterMs;
    super(
      waitMs ? problem('note/retry-after', { cause, seconds: Math.ceil(waitMs / 1000) }) : cause,
    );
    this.retryAfterMs = waitMs;
  }
}

export function isTemporaryStatus(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/**
 * Paces the requests to one server. The SDK's own retries know no deadline, and come early when
 * `Retry-After` is long. Here a pause that was asked for also binds the steps that follow.
 */
export class Retries {
  /** How many have been sent. */
  requests = 0;
  #pause: { until: number; cause: TemporaryError } | undefined;

  async run<T>(send: (timeoutMs: number) => Promise<T>, timeoutMs: number, bounds: Bounds) {
    const { signal, deadline = Number.POSITIVE_INFINITY } = bounds;
    const timeLeft = () => deadline - MARGIN_MS - Date.now();
    for (let attempt = 1; ; attempt++) {
      const waitMs = (this.#pause?.until ?? 0) - Date.now();
      if (this.#pause && waitMs > 0) {
        if (waitMs > Math.min(LONGEST_WAIT_MS, timeLeft())) {
          throw this.#pause.cause;
        }
        await sleep(waitMs, signal);
      }
      try {
        this.requests++;
        return await send(attempt === 1 ? timeoutMs : Math.max(1, Math.min(timeoutMs, timeLeft())));
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof TemporaryError)) {
          throw error;
        }
        const backoffMs = attempt < ATTEMPTS ? FIRST_BACKOFF_MS * attempt : 0;
        this.#pause = { until: Date.now() + (error.retryAfterMs ?? backoffMs), cause: error };
        if (attempt === ATTEMPTS) {
          throw error;
        }
      }
    }
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const stop = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', stop);
      resolve();
    }, ms);
    signal.addEventListener('abort', stop, { once: true });
  });
}
