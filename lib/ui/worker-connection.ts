import { browser } from 'wxt/browser';
import { Client } from '../protocol/client';
import { UI_PORT_NAME } from '../protocol/identity';
import * as stepReplies from '../protocol/step-replies';
import { ProblemError } from '../wording/word-problem';

const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;

export type Caller = Pick<Client, 'call'>;

export interface ConnectionListener {
  opened(client: Client): void;
  closed(): void;
}

/**
 * Keeps a port to the worker until the signal aborts. Chrome ends an idle worker even while a port
 * is open, and connecting again starts a new one. Calls that were cut off fail and are never resent.
 */
export function keepConnected(listener: ConnectionListener, signal: AbortSignal): void {
  let retryMs = FIRST_RETRY_MS;

  function connect(): void {
    if (signal.aborted) {
      return;
    }
    const hangUp = () => port.disconnect();
    const { port, client } = openPort(() => {
      signal.removeEventListener('abort', hangUp);
      listener.closed();
      setTimeout(connect, retryMs);
      retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
    });
    signal.addEventListener('abort', hangUp);
    port.onMessage.addListener(() => {
      retryMs = FIRST_RETRY_MS;
    });
    listener.opened(client);
  }

  connect();
}

/** For a page that may stay open for days: it wakes the worker only when it has a call to make. */
export function connectOnDemand(): Caller {
  let client: Client | undefined;
  return {
    call(method, params) {
      client ??= openPort(() => {
        client = undefined;
      }).client;
      return client.call(method, params);
    },
  };
}

/** A port of its own. The worker stops the work of a caller that hangs up. */
export function connectUntil(signal: AbortSignal): Caller {
  const { port, client } = openPort(() => {});
  signal.addEventListener('abort', () => {
    port.disconnect();
    client.fail(new ProblemError('run.stopped/hung-up'));
  });
  return client;
}

function openPort(onClosed: () => void) {
  const port = browser.runtime.connect({ name: UI_PORT_NAME });
  const client = new Client((request) => port.postMessage(request), stepReplies);
  port.onMessage.addListener((message: unknown) => client.receive(message));
  port.onDisconnect.addListener(() => {
    // Chrome logs an error unless this is read.
    void browser.runtime.lastError;
    client.fail(new ProblemError('browser.disconnected/worker-restarted'));
    onClosed();
  });
  return { port, client };
}
