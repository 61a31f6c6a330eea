import type { Socket } from 'node:net';
import { Client } from '../lib/protocol/client';
import { JevwError } from '../lib/protocol/errors';
import type { Result } from '../lib/protocol/requests';
import { readLines } from './read-lines';

const HELLO_TIMEOUT_MS = 10_000;

/** The protocol over a host's socket. */
export class Connection extends Client {
  readonly #socket: Socket;

  constructor(socket: Socket) {
    super((request) => socket.write(`${JSON.stringify(request)}\n`));
    this.#socket = socket;
    readLines(socket, (line) => this.receive(JSON.parse(line)));
    socket.on('close', () => {
      const cure = 'Look at the page and at `jevw receipts` before you try again.';
      this.#break(`The browser or its extension stopped before it answered. ${cure}`);
    });
  }

  async hello(): Promise<Result<'hello'>> {
    const timer = setTimeout(
      () => this.#break('The extension does not answer. Reload it in chrome://extensions.'),
      HELLO_TIMEOUT_MS,
    );
    try {
      return await this.call('hello', {});
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#socket.destroy();
  }

  #break(message: string): void {
    this.fail(new JevwError('browser.disconnected', message));
    this.close();
  }
}
