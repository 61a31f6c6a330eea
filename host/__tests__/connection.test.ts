import { expect, test } from 'vitest';
import { Connection } from '../connection';

/** A browser that takes requests and never answers. */
function connectTo(hasWireGate: boolean) {
  const sent = [];
  const socket = {
    greeting: Promise.resolve({ hasWireGate }),
    closed: new Promise(() => {}),
    send: (request) => sent.push(request.method),
    listen: () => {},
  };
  return { sent, connection: new Connection(socket, async () => undefined) };
}

test('a read-only request never reaches an extension that would ignore the limit', async () => {
  const params = { op: 'CLICK', target: 1, read_only: true };
  const [old, current] = [connectTo(false), connectTo(true)];
  void current.connection.call('act', params);
  await expect(old.connection.call('act', params)).rejects.toMatchObject({
    code: 'gate.read-only',
  });
  expect([old.sent, current.sent]).toEqual([[], ['act']]);
});
