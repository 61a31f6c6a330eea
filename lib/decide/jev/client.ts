import { TypeSafeClient } from '@typesafe-ai/sdk';
import { z } from '../../protocol/zod';
import { isProblem, problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';
import { type Endpoint, hideKeys } from '../endpoints';
import type { Meter } from '../llm/chat';
import { fetchPrivately, outgoingJson } from '../remote/outgoing';
import { type Bounds, Retries, TemporaryError } from '../remote/retries';
import { Answers, type JevQuestions } from './answers';
import { explainFailure } from './failures';

const TIMEOUT_MS = 10_000;
/** The SDK takes this for an attachment of its own, and refuses to send the request. */
const IMAGE_REFERENCE = /<image:(?=[0-9a-f]{32}>)/g;

const replySchema = z.object({
  answers: z.record(z.string(), z.unknown()),
  model: z.string().optional().catch(undefined),
  usage: z
    .object({ input_tokens: z.int(), output_tokens: z.int().catch(0) })
    .optional()
    .catch(undefined),
});

export interface JevRequest {
  state: Record<string, unknown>;
  questions: JevQuestions;
}

export interface Lent {
  meter?: Meter;
  /** Whether the extension has access to an address. Without it Chrome sends a preflight, which Jev refuses. */
  mayReach?(url: string): Promise<boolean>;
}

const TEST_REQUEST: JevRequest = {
  state: { word: 'yes' },
  questions: { test: { type: 'noul', instructions: 'Is `word` "yes"?' } },
};

/** Asks Jev questions. It knows nothing of pages; a failure is a `JevwError` with a `jev.` code. */
export class JevClient {
  readonly #endpoint: Endpoint;
  readonly #lent: Lent;
  readonly #sdk: TypeSafeClient;
  readonly #retries = new Retries();

  constructor(endpoint: Endpoint, lent: Lent = {}) {
    this.#lent = lent;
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

  async ask(request: JevRequest, bounds: Bounds): Promise<Answers> {
    const send = (timeout: number) => this.#send(request, timeout, bounds.signal);
    return (await this.#retries.run(send, TIMEOUT_MS, bounds)).answers;
  }

  /** Asks one tiny question, once. Returns the name of the model that answered, if it is given. */
  async check(timeoutMs: number): Promise<string | undefined> {
    const { answers, model } = await this.#send(TEST_REQUEST, timeoutMs);
    answers.noul('test');
    return model && hideKeys(model, this.#endpoint);
  }

  async #fail(error: unknown): Promise<never> {
    const { url } = this.#endpoint;
    const failure = explainFailure(error, this.#endpoint);
    const isLost = isProblem(failure.problem, 'jev.unavailable/no-reply');
    throw isLost && (await this.#lent.mayReach?.(url)) === false
      ? new ProblemError('jev.unavailable/no-access', { host: new URL(url).host })
      : failure;
  }

  async #send(request: JevRequest, timeout: number, signal?: AbortSignal) {
    const body = JSON.parse(outgoingJson(request).replace(IMAGE_REFERENCE, '<image '));
    const reply = await this.#sdk
      .systemOne(body, { signal, timeout })
      .catch((error) => this.#fail(error));
    const parsed = replySchema.safeParse(reply);
    if (!parsed.success) {
      const { host } = new URL(this.#endpoint.url);
      throw new TemporaryError(problem('jev.reply/no-answers', { host }));
    }
    const { answers, model, usage } = parsed.data;
    if (usage) {
      this.#lent.meter?.({ input: usage.input_tokens, output: usage.output_tokens, cached: 0 });
    }
    return { answers: new Answers(request.questions, answers), model };
  }
}
