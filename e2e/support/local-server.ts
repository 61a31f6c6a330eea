import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { poll } from '../../host/poll';

const START_TIMEOUT_MS = 180_000;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts a program and waits until `url` answers. Returns the function that stops it, with
 * `killSignal` for a program that has children to take along.
 */
export async function startServer(
  url: string,
  [program = '', ...args]: string[],
  options: SpawnOptions,
) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      log = (log + text).slice(-4000);
    });
  }
  const stop = async () => {
    child.kill(options.killSignal ?? 'SIGKILL');
    await exited;
  };
  const signal = AbortSignal.timeout(START_TIMEOUT_MS);
  // A server may listen while it is still loading.
  const ask = () =>
    fetch(url, { signal }).then(
      (reply) => (reply.status === 503 ? undefined : reply),
      () => undefined,
    );
  const answer = async () => (child.exitCode === null ? ask() : null);
  if (!(await poll(answer, signal))?.ok) {
    await stop();
    throw new Error(`${program} does not serve ${url}:\n${log}`);
  }
  return stop;
}
