import { once } from 'node:events';
import { WebSocketServer } from 'ws';

const ACKNOWLEDGE_MS = 3000;

/** Keeps the open pages' options up to date. A page reports each one-time option that it uses up. */
export function connectPages(server, options) {
  const sockets = new WebSocketServer({ server });
  sockets.on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      const used = String(data);
      if (used === 'draft' || used === 'stuckSubmit') {
        options[used] = used === 'draft' ? '' : false;
      } else {
        socket.emit('acknowledged');
      }
    });
    socket.on('close', () => socket.emit('acknowledged'));
    socket.send(JSON.stringify(options));
  });

  async function tell(socket) {
    socket.send(JSON.stringify({ ...options, acknowledge: true }));
    // A frozen tab answers only when it wakes.
    const signal = AbortSignal.timeout(ACKNOWLEDGE_MS);
    await once(socket, 'acknowledged', { signal }).catch(() => {});
  }

  return {
    update: async () => void (await Promise.all([...sockets.clients].map(tell))),
    close() {
      for (const socket of sockets.clients) {
        socket.terminate();
      }
    },
  };
}
