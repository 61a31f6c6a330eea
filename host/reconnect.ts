import { hasEnded, pidOf } from './browser-marks';
import { type BrowserRecord, listBrowserRecords } from './browser-records';
import type { Reconnect } from './connection';
import { dial } from './endpoint';
import { HostSocket } from './host-socket';
import { poll } from './poll';

/** Longer than the slowest alarm that wakes the worker. */
const GRACE_MS = 40_000;

/**
 * Reconnects only to the same browser, because only it knows the ids of the requests that are sent
 * again.
 */
export function reconnectFor(home: string, first: BrowserRecord): Reconnect {
  const pid = process.platform === 'win32' ? undefined : pidOf(first.path);
  const otherBrowsers = new Set(listBrowserRecords(home).map(({ id }) => id));
  otherBrowsers.delete(first.id);

  return async (boot, lifetime) => {
    const signal = AbortSignal.any([lifetime, AbortSignal.timeout(GRACE_MS)]);
    const found = await poll(async () => {
      if (signal.aborted || hasEnded(pid)) {
        return null;
      }
      const candidates = listBrowserRecords(home).filter(
        ({ id, launched }) => launched === first.launched && (boot || !otherBrowsers.has(id)),
      );
      for (const { path } of candidates) {
        const socket = await dial(path);
        const host = socket && new HostSocket(socket);
        const greeting = await host?.greeting;
        // With no greeting from the first host, nothing has been sent yet.
        if (greeting && (boot === undefined || greeting.boot === boot)) {
          return host;
        }
        host?.close();
      }
      return undefined;
    }, signal);
    return found ?? undefined;
  };
}
