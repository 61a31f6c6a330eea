import type { Socket } from 'node:net';
import type { Request } from '../lib/protocol/messages';
import { readLines } from './read-lines';

const PROBE = { id: 'probe', method: 'hello', params: {} };
const TICK_MS = 2500;
/**
 * Ticks are counted instead of time, so that a sleeping machine does not make the browser look
 * frozen.
 */
const SILENT_TICKS = 8;

/** One socket to a host. It closes itself when the other end has stopped answering. */
export class HostSocket {
  /** The browser's reply to `hello`; undefined if the socket closed first. */
  readonly greeting: Promise<{ boot?: string; hasWireGate: boolean } | undefined>;
  readonly closed: Promise<'ended' | 'frozen'>;
  readonly #socket: Socket;
  readonly #unheard: unknown[] = [];
  #listener = (message: unknown): void => void this.#unheard.push(message);

  constructor(socket: Socket) {
    this.#socket = socket;
    let silence = 0;
    const timer = setInterval(() => {
      if (++silence > SILENT_TICKS) {
        socket.destroy();
      } else if (silence > 1) {
        this.send(PROBE);
      }
    }, TICK_MS).unref();
    this.closed = new Promise((resolve) => {
      const end = () => {
        clearInterval(timer);
        resolve(silence > SILENT_TICKS ? 'frozen' : 'ended');
      };
      return socket.closed ? end() : socket.on('close', end);
    });
    this.greeting = new Promise((resolve) => {
      void this.closed.then(() => resolve(undefined));
      readLines(socket, (line) => {
        const message = JSON.parse(line);
        silence = 0;
        if (message?.id === PROBE.id) {
          const boot = message.result?.boot;
          resolve(
            message.result
              ? {
                  boot: typeof boot === 'string' ? boot : undefined,
                  hasWireGate: message.result.has_wire_gate === true,
                }
              : undefined,
          );
        } else {
          this.#listener(message);
        }
      });
    });
    this.send(PROBE);
  }

  /** The listener first gets the messages that have already arrived. */
  listen(listener: (message: unknown) => void): void {
    this.#listener = listener;
    this.#unheard.splice(0).forEach(listener);
  }

  send(request: Request): void {
    this.#socket.write(`${JSON.stringify(request)}\n`);
  }

  keepProcessAlive(keeps: boolean): void {
    this.#socket[keeps ? 'ref' : 'unref']();
  }

  close(): void {
    this.#socket.destroy();
  }
}
