import { hasEnded, pidOf } from './browser-marks';
import { type BrowserRecord, listBrowserRecords } from './browser-records';
import type { Redial } from './connection';
import { dial } from './endpoint';
import { Line } from './line';
import { poll } from './poll';

/** Longer than the slowest alarm that wakes the worker. */
const GRACE_MS = 40_000;

/** A request is only ever sent again to the browser that may have had it, which alone knows its id. */
export function redialFor(home: string, first: BrowserRecord): Redial {
  const pid = process.platform === 'win32' ? undefined : pidOf(first.path);
  const strangers = new Set(listBrowserRecords(home).map(({ id }) => id));
  strangers.delete(first.id);

  return async (boot, lifetime) => {
    const signal = AbortSignal.any([lifetime, AbortSignal.timeout(GRACE_MS)]);
    const found = await poll(async () => {
      if (signal.aborted || hasEnded(pid)) {
        return null;
      }
      const candidates = listBrowserRecords(home).filter(
        ({ id, launched }) => launched === first.launched && (boot || !strangers.has(id)),
      );
      for (const { path } of candidates) {
        const socket = await dial(path);
        const line = socket && new Line(socket);
        const greeting = await line?.greeting;
        // With no greeting from the first host, nothing has been sent yet.
        if (greeting && (boot === undefined || greeting.boot === boot)) {
          return line;
        }
        line?.close();
      }
      return undefined;
    }, signal);
    return found ?? undefined;
  };
}
