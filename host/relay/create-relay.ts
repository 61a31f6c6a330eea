import { createServer, type Server, type Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import type { FromHost, ToHost } from '../../lib/protocol/messages';
import { encodeFrame, frameDecoder } from './frames';
import { readRequests } from './read-requests';
import { splitRequest } from './split-request';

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
