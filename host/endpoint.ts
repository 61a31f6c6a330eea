import { once } from 'node:events';
import { chmodSync, linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { refuseShared } from './home';
import { randomHex } from './random-hex';

/** `sun_path` holds 104 bytes on macOS and 108 on Linux, and Node cuts a longer path silently. */
const MAX_SOCKET_PATH = 100;
const OVERFLOW_PREFIX = '/tmp/jevw-socket-';
const OVERFLOW_FOLDER = /^(\/tmp\/jevw-socket-\w+)\/\w+\.sock$/;
const GONE = ['ENOENT', 'ECONNREFUSED'];

/**
 * Listens where only the user can connect, and writes the address into the file `record`, until
 * the process exits. Returns false when that file exists already.
 */
export async function publish(server: Server, record: string): Promise<boolean> {
  refuseShared(...foldersOf(record));
  const address = newAddress(dirname(record));
  server.listen(address);
  await once(server, 'listening');
  process.on('exit', () => withdraw(record, address));
  if (process.platform !== 'win32') {
    chmodSync(address, 0o600);
  }
  // A link appears whole or not at all, and never replaces a file.
  const draft = `${record}.${process.pid}.draft`;
  writeFileSync(draft, address, { mode: 0o600 });
  try {
    linkSync(draft, record);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') {
      return false;
    }
    throw error;
  } finally {
    rmSync(draft);
  }
}

/** Connects to what `record` names. The remains of a process that died are cleared away. */
export async function dial(record: string): Promise<Socket | undefined> {
  refuseShared(...foldersOf(record));
  const address = readAddress(record);
  if (address === undefined) {
    return undefined;
  }
  // A folder in /tmp that a restart cleared away may have been made again by anyone.
  refuseShared(dirname(address));
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    // Every error is followed by `close`, which is what callers listen for.
    return socket.on('error', () => {});
  } catch (error) {
    if (GONE.includes(codeOf(error))) {
      withdraw(record, address);
    } else if (codeOf(error) !== 'ECONNRESET') {
      throw error;
    }
    return undefined;
  }
}

/** The folder of sockets, and the home that holds it. */
function foldersOf(record: string): string[] {
  return [dirname(dirname(record)), dirname(record)];
}

function newAddress(folder: string): string {
  if (process.platform === 'win32') {
    return `\\\\.\\pipe\\jevw-${randomHex(16)}`;
  }
  const name = `${randomHex(4)}.sock`;
  const fits = Buffer.byteLength(join(folder, name)) <= MAX_SOCKET_PATH;
  return join(fits ? folder : mkdtempSync(OVERFLOW_PREFIX), name);
}

function readAddress(record: string): string | undefined {
  try {
    return readFileSync(record, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) {
      return undefined;
    }
    throw error;
  }
}

function withdraw(record: string, address: string): void {
  if (readAddress(record) === address) {
    rmSync(record, { force: true });
  }
  if (!address.endsWith('.sock')) {
    return;
  }
  const overflow = OVERFLOW_FOLDER.exec(address)?.[1];
  rmSync(overflow ?? address, { force: true, recursive: overflow !== undefined });
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
