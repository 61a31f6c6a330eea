import { APIError, TypeSafeClient } from '@typesafe-ai/sdk';
import { z } from '../../protocol/zod';
import { problem } from '../../wording/problem';
import type { Endpoint } from '../endpoints';
import { fetchPrivately, outgoingJson } from '../remote/outgoing';
import { type Bounds, Retries, TemporaryError } from '../remote/retries';
import { Answers, type JevQuestions } from './answers';
import { explainFailure } from './failures';

const TIMEOUT_MS = 10_000;
/** The SDK takes this for an attachment of its own, and refuses to send the request. */
const IMAGE_REFERENCE = /<image:(?=[0-9a-f]{32}>)/g;

const replySchema = z.object({ answers: z.record(z.string(), z.unknown()) });

export interface JevRequest {
  state: Record<string, unknown>;
  questions: JevQuestions;
}

/** Asks Jev questions. It knows nothing of pages; a failure is a `JevwError` with a `jev.` code. */
export class JevClient {
  readonly #endpoint: Endpoint;
  readonly #sdk: TypeSafeClient;
  readonly #retries = new Retries();

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    // Every setting is given, since under Node the SDK fills a gap from the environment.
    this.#sdk = new TypeSafeClient({
      apiKey: endpoint.key ?? 'none',
      baseURL: endpoint.url,
      defaultModel: endpoint.model ?? 'jev-latest',
      logLevel: 'off',
      compression: false,
      retry: { maxRetries: 0 },
      fetch: fetchPrivately,
    });
  }

  get requests(): number {
    return this.#retries.requests;
  }

  ask(request: JevRequest, bounds: Bounds): Promise<Answers> {
    const body = JSON.parse(outgoingJson(request).replace(IMAGE_REFERENCE, '<image '));
    const send = async (timeout: number) => {
      const reply = await this.#sdk
        .systemOne(body, { signal: bounds.signal, timeout })
        .catch((error) => Promise.reject(explainFailure(error, this.#endpoint)));
      const parsed = replySchema.safeParse(reply);
      if (!parsed.success) {
        const { host } = new URL(this.#endpoint.url);
        throw new TemporaryError(problem('jev.reply/no-answers', { host }));
      }
      return new Answers(request.questions, parsed.data.answers);
    };
    return this.#retries.run(send, TIMEOUT_MS, bounds);
  }

  /** Tries the key at no cost. False if the server has no list of models to try it on. */
  async check(): Promise<boolean> {
    try {
      await this.#sdk.models.list({ timeout: TIMEOUT_MS }).asResponse();
      return true;
    } catch (error) {
      if (error instanceof APIError && [404, 405].includes(error.status)) {
        return false;
      }
      throw explainFailure(error, this.#endpoint);
    }
  }
}
