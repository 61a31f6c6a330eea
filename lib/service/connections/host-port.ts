import { browser } from 'wxt/browser';
import { parseJson } from '../../parse-json';
import { HOST_BEAT_MS, NATIVE_HOST_NAME } from '../../protocol/identity';
import { fromHostSchema, type ToHost } from '../../protocol/messages';
import type { Peer, Serve } from './call';
import { CUT_OFF } from './open-requests';

const RETRY_MS = { first: 100, longest: 2000 };
const WAKE_ALARM = 'reconnect';
/** Chrome allows an unpacked extension any period, and makes a packed one's at least 30 s. */
const WAKE_MINUTES = { served: 5 / 60, alone: 0.5 };
/** Counted, not timed, so that a machine which slept does not take its host for frozen. */
const MISSED_BEATS = 5;

interface HostClient {
  peer: Peer;
  leave: AbortController;
  /** The parts of a request received so far. */
  text: string;
}

/** Keeps a port to the native host open, and serves the callers behind it. */
export function serveHost(serve: Serve): void {
  connect(serve, RETRY_MS.first);
  // A worker that Chrome stops loses its timers. Waking it is enough: it connects as it starts.
  browser.alarms.onAlarm.addListener(() => {});
  browser.runtime.onStartup.addListener(() => {});
  browser.runtime.onMessage.addListener(() => {});
}

async function wakeEvery(periodInMinutes: number): Promise<void> {
  if ((await browser.alarms.get(WAKE_ALARM))?.periodInMinutes !== periodInMinutes) {
    await browser.alarms.create(WAKE_ALARM, { periodInMinutes });
  }
}

function connect(serve: Serve, retryMs: number): void {
  const port = browser.runtime.connectNative(NATIVE_HOST_NAME);
  const clients = new Map<number, HostClient>();
  let nextRetryMs = Math.min(retryMs * 2, RETRY_MS.longest);
  /** Undefined until the host's first beat. */
  let missed: number | undefined;
  const watchdog = setInterval(() => {
    if (missed !== undefined && ++missed > MISSED_BEATS) {
      port.disconnect();
      reconnect();
    }
  }, HOST_BEAT_MS);

  function reconnect(): void {
    clearInterval(watchdog);
    for (const client of clients.values()) {
      client.leave.abort(CUT_OFF);
    }
    setTimeout(() => connect(serve, nextRetryMs), nextRetryMs);
  }

  port.onMessage.addListener((raw) => {
    const message = fromHostSchema.safeParse(raw).data;
    if (!message) {
      return;
    }
    nextRetryMs = RETRY_MS.first;
    if (message.kind === 'alive') {
      if (missed === undefined) {
        void wakeEvery(WAKE_MINUTES.served);
      }
      missed = 0;
      return;
    }
    // Beats wait behind the parts of a large request, which show as well that the host is alive.
    missed &&= 0;
    const client = clients.get(message.client) ?? newClient();
    if (message.kind === 'gone') {
      client.leave.abort();
      clients.delete(message.client);
      return;
    }
    clients.set(message.client, client);
    client.text += message.text;
    if (message.last) {
      const request = parseJson(client.text);
      client.text = '';
      void serve(request, client.peer, (reply) =>
        port.postMessage({ client: message.client, reply } satisfies ToHost),
      );
    }
  });
  port.onDisconnect.addListener(() => {
    // Reading it marks it as handled. A missing host is normal for someone who uses only the popup.
    void browser.runtime.lastError;
    if (missed === undefined) {
      void wakeEvery(WAKE_MINUTES.alone);
    }
    reconnect();
  });
}

function newClient(): HostClient {
  const leave = new AbortController();
  return { peer: { kind: 'host', gone: leave.signal }, leave, text: '' };
}
