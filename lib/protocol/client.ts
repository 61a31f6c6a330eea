import { fromFailure, JevwError } from './errors';
import type { Request, RunEvent } from './messages';
import type { Method, ParamsInput, Result } from './requests';
import type * as stepReplies from './step-replies';
import type { z } from './zod';

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The calling side of the protocol, over any transport: a socket, or a port of the extension. */
export class Client {
  /** A subclass may load these late, but must do so before it calls `receive`. */
  protected schemas: typeof stepReplies | undefined;
  readonly #send: (request: Request) => void;
  readonly #pending = new Map<string, Pending>();
  readonly #listeners = new Map<string, (event: unknown) => void>();
  #broken: Error | undefined;

  constructor(send: (request: Request) => void, schemas?: typeof stepReplies) {
    this.#send = send;
    this.schemas = schemas;
  }

  async call<M extends Method>(
    method: M,
    params: ParamsInput<M>,
    onEvent?: (event: RunEvent) => void,
  ): Promise<Result<M>> {
    const result = await this.request(method, params, onEvent);
    const ofSteps: Partial<Record<Method, z.ZodType>> = this.schemas?.STEP_RESULTS ?? {};
    const schema = ofSteps[method] ?? (await import('./requests')).METHODS[method].result;
    return schema.parse(result) as Result<M>;
  }

  /** Calls any method, such as an application's. The caller parses the result. */
  async request(
    method: string,
    params: unknown,
    onEvent?: (event: RunEvent) => void,
  ): Promise<unknown> {
    const ofRuns =
      onEvent && !/^(?:act|steps|open)$/.test(method) ? await import('./messages') : undefined;
    if (this.#broken) {
      throw this.#broken;
    }
    const id = crypto.randomUUID();
    if (onEvent) {
      this.#listeners.set(id, (event) => {
        const parsed = (ofRuns?.eventSchema ?? this.schemas?.receiptEventSchema)?.safeParse(event);
        return parsed?.success ? onEvent(parsed.data) : this.fail(unreadableReply());
      });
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
    const parsed = this.schemas?.replySchema.safeParse(message);
    if (!parsed?.success) {
      this.fail(unreadableReply());
      return;
    }
    const reply = parsed.data;
    if (reply.kind === 'event') {
      this.#listeners.get(reply.id)?.(reply.event);
    } else if (reply.kind === 'result') {
      this.#pending.get(reply.id)?.resolve(reply.result);
    } else {
      this.#pending.get(reply.id)?.reject(fromFailure(reply.failure));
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

function unreadableReply(): JevwError {
  const cure = 'If the extension and jevw differ in version, run `jevw setup`.';
  return new JevwError('internal', `The extension sent an unreadable reply. ${cure}`);
}
