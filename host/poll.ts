import { setTimeout as sleep } from 'node:timers/promises';

const INTERVAL_MS = 25;

/** Tries until `attempt` gives a value. Gives `undefined` once the signal has aborted. */
export async function poll<T>(
  attempt: () => Promise<T | undefined>,
  signal: AbortSignal,
): Promise<T | undefined> {
  let value = await attempt();
  while (value === undefined && !signal.aborted) {
    await sleep(INTERVAL_MS);
    value = await attempt();
  }
  return value;
}
