import { JevwError } from './errors';
import { type Request, type RunEvent, replySchema } from './messages';
import { METHODS, type Method, type ParamsInput, type Result } from './requests';

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The calling side of the protocol, over any transport: a socket, or a port of the extension. */
export class Client {
  readonly #send: (request: Request) => void;
  readonly #pending = new Map<string, Pending>();
  readonly #listeners = new Map<string, (event: RunEvent) => void>();
  #broken: Error | undefined;

  constructor(send: (request: Request) => void) {
    this.#send = send;
  }

  async call<M extends Method>(
    method: M,
    params: ParamsInput<M>,
    onEvent?: (event: RunEvent) => void,
  ): Promise<Result<M>> {
    return METHODS[method].result.parse(await this.request(method, params, onEvent)) as Result<M>;
  }

  /** Calls any method, such as an application's. The caller parses the result. */
  async request(
    method: string,
    params: unknown,
    onEvent?: (event: RunEvent) => void,
  ): Promise<unknown> {
    if (this.#broken) {
      throw this.#broken;
    }
    const id = crypto.randomUUID();
    if (onEvent) {
      this.#listeners.set(id, onEvent);
    }
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject });
        this.#send({ id, method, params });
      });
    } finally {
      this.#pending.delete(id);
      if (method !== 'watch') {
        this.#listeners.delete(id);
      }
    }
  }

  /** Hands over a message that the transport received. */
  receive(message: unknown): void {
    const parsed = replySchema.safeParse(message);
    if (!parsed.success) {
      const cure = 'If the extension and jevw differ in version, run `jevw setup`.';
      this.fail(new JevwError('internal', `The extension sent an unreadable reply. ${cure}`));
      return;
    }
    const reply = parsed.data;
    if (reply.kind === 'event') {
      this.#listeners.get(reply.id)?.(reply.event);
    } else if (reply.kind === 'result') {
      this.#pending.get(reply.id)?.resolve(reply.result);
    } else {
      const { error_code, message } = reply.failure;
      this.#pending.get(reply.id)?.reject(new JevwError(error_code, message));
    }
  }

  /** The transport is gone: every open call, and every later one, fails with this error. */
  fail(error: Error): void {
    this.#broken ??= error;
    for (const pending of this.#pending.values()) {
      pending.reject(this.#broken);
    }
  }
}
