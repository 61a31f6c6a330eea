import { PerplexityError } from './failure';
import type { Gates } from './gates';
import type { ParamsInput, Place } from './methods';
import type { Answer, Turn } from './shapes';
import type { Site } from './site-client';

export interface Asking extends Omit<ParamsInput<'fill'>, keyof Place> {
  /** The thread to continue; without it, a new one. */
  url?: string;
  wait_s?: number;
}

/** Each is awaited, so that a caller can make its record durable before the next move. */
export interface Milestones {
  /** The next thing to happen is the send. From here on, only `find` can say that it did not. */
  filled?(turn: Turn): void | Promise<void>;
  submitted?(turn: Turn): void | Promise<void>;
  completed?(turn: Turn): void | Promise<void>;
}

export type Answered = Answer & { turn: Turn; gates: Gates };

/** Opens, fills, submits, waits and extracts. It never sends twice. */
export function ask(site: Site, asking: Asking, on: Milestones = {}): Promise<Answered> {
  const { url, wait_s, ...filling } = asking;
  return gathering(async (keep) => {
    keep(await site('open', { url, new_thread: url === undefined }));
    const filled = keep(await site('fill', filling));
    await on.filled?.(filled.turn);
    const { turn } = keep(await site('submit', { turn: filled.turn }));
    await on.submitted?.(turn);
    return collect(site, turn, wait_s, on);
  });
}

/** Waits for a turn that was sent, in the tab that shows it, and extracts its answer. */
export function collect(
  site: Site,
  sent: Turn,
  wait_s?: number,
  on: Milestones = {},
): Promise<Answered> {
  return gathering(async (keep) => {
    const { turn } = keep(await site('wait', { turn: sent, wait_s }));
    await on.completed?.(turn);
    const answer = await site('extract', { turn }).catch((error) => {
      throw error instanceof PerplexityError
        ? new PerplexityError({ ...error.failure, url: turn.url })
        : error;
    });
    return { ...answer, turn };
  });
}

type Keep = <T extends { gates: Gates }>(result: T) => T;

/** Merges the gates of several calls into the last result, or into the failure. */
async function gathering(work: (keep: Keep) => Promise<Answered>): Promise<Answered> {
  const gates: Gates = {};
  const keep: Keep = (result) => {
    Object.assign(gates, result.gates);
    return result;
  };
  try {
    return { ...keep(await work(keep)), gates };
  } catch (error) {
    throw error instanceof PerplexityError
      ? new PerplexityError({ ...keep(error.failure), gates })
      : error;
  }
}
