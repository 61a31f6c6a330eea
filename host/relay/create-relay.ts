import { createServer, type Server, type Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import type { FromHost, ToHost } from '../../lib/protocol/messages';
import { encodeFrame, frameDecoder } from './frames';
import { readRequests } from './read-requests';

/** Passes each caller's lines to the worker, and the worker's replies back. It reads neither. */
export function createRelay(fromWorker: Readable, toWorker: Writable): Server {
  const callers = new Map<number, Socket>();
  let lastClient = 0;
  const send = (message: FromHost) => toWorker.write(encodeFrame(message));

  fromWorker.on(
    'data',
    frameDecoder((message) => {
      const { client, reply } = message as ToHost;
      callers.get(client)?.write(`${JSON.stringify(reply)}\n`);
    }),
  );

  return createServer((socket) => {
    const client = ++lastClient;
    callers.set(client, socket);
    readRequests(socket, (line) => splitRequest(client, line.trim()).forEach(send));
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      callers.delete(client);
      send({ kind: 'gone', client });
    });
  });
}

/** A UTF-16 unit takes at most six bytes of JSON, so a part stays under 600 kB; Chrome allows 1 MB. */
const PART_UNITS = 100_000;
const HIGH_SURROGATE = /[\ud800-\udbff]/;

export function splitRequest(client: number, request: string): FromHost[] {
  const parts: FromHost[] = [];
  let start = 0;
  while (start < request.length) {
    let end = start + PART_UNITS;
    // Chrome turns half of a surrogate pair into U+FFFD.
    if (HIGH_SURROGATE.test(request.charAt(end - 1))) {
      end += 1;
    }
    const last = end >= request.length;
    parts.push({ kind: 'part', client, text: request.slice(start, end), last });
    start = end;
  }
  return parts;
}
