import { join } from 'node:path';
import { ProblemError } from '../lib/wording/word-problem';
import { markedRecords, removeMark } from './browser-marks';
import { type BrowserRecord, LAUNCHED, listBrowserRecords } from './browser-records';
import { Connection } from './connection';
import { dial } from './endpoint';
import { HostSocket } from './host-socket';
import { poll } from './poll';
import { reconnectFor } from './reconnect';

/** Two rings of the alarm that wakes the worker, and its start. */
const WAKING_MS = 15_000;

export interface ConnectedBrowser extends BrowserRecord {
  connection: Connection;
}

export interface NamedBrowser extends ConnectedBrowser {
  name: string;
}

/** Connects to the one browser, or the one of that name. It never picks among several. */
export async function connect(home: string, name?: string): Promise<Connection> {
  const connected = await connectAfterRestarts(home, name);
  const [first] = connected;
  if (!first) {
    throw new ProblemError('browser.none/connected');
  }
  if (connected.length === 1 && name === undefined) {
    return first.connection;
  }
  const named = await nameBrowsers(connected);
  const chosen = named.find((browser) => browser.name.toLowerCase() === name?.toLowerCase());
  closeAll(connected.filter((browser) => browser.connection !== chosen?.connection));
  if (chosen) {
    return chosen.connection;
  }
  const names = named.map((browser) => browser.name);
  throw name === undefined
    ? new ProblemError('browser.ambiguous/several', { connected: names })
    : new ProblemError('browser.none/named', { name, connected: names });
}

/**
 * Waits for a browser whose host is restarting. Otherwise it would seem absent, or another would
 * seem to be the only one.
 */
async function connectAfterRestarts(home: string, name?: string): Promise<ConnectedBrowser[]> {
  let absent: string[] = [];
  const whole = await poll(async () => {
    const marked = markedRecords(join(home, 'sockets'));
    const connected = await connectAll(home);
    absent = marked.filter((record) => !connected.some(({ path }) => path === record));
    if (absent.length === 0 || (name === LAUNCHED && connected.some(({ launched }) => launched))) {
      return connected;
    }
    closeAll(connected);
    return undefined;
  }, AbortSignal.timeout(WAKING_MS));
  if (whole) {
    return whole;
  }
  // Its extension was turned off, or its profile closed.
  absent.forEach(removeMark);
  return connectAll(home);
}

export async function connectAll(home: string): Promise<ConnectedBrowser[]> {
  const attempts = listBrowserRecords(home).map(async (record) => {
    const socket = await dial(record.path);
    return socket
      ? [
          {
            ...record,
            connection: new Connection(new HostSocket(socket), reconnectFor(home, record)),
          },
        ]
      : [];
  });
  return (await Promise.all(attempts)).flat();
}

/** Browsers that give the same name are told apart by a suffix, so that neither is taken for the other. */
export async function nameBrowsers(browsers: ConnectedBrowser[]): Promise<NamedBrowser[]> {
  const named = await Promise.all(
    browsers.map(async (browser) => ({ ...browser, name: await ownName(browser) })),
  );
  const isShared = (name: string) => named.filter((other) => other.name === name).length > 1;
  return named
    .map((one) => (isShared(one.name) ? { ...one, name: `${one.name}-${one.id}` } : one))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function closeAll(browsers: ConnectedBrowser[]): void {
  for (const browser of browsers) {
    browser.connection.close();
  }
}

async function ownName({ launched, connection }: ConnectedBrowser): Promise<string> {
  if (launched) {
    return LAUNCHED;
  }
  return connection.hello().then(
    (hello) => hello.name,
    () => 'unresponsive',
  );
}
