import { parseJson } from '../../parse-json';
import type { JevwError } from '../../protocol/errors';
import { z } from '../../protocol/zod';
import { problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip, fetchPrivately } from '../remote/outgoing';
import { type Bounds, isTemporaryStatus, Retries, TemporaryError } from '../remote/retries';

const TIMEOUT_MS = 90_000;
const SAID_LENGTH = 200;
const TOO_LONG = /context.{0,20}(?:length|size|window)|too (?:long|large|many tokens)/i;

const partsSchema = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const completionSchema = z.object({
  choices: z
    .array(z.object({ message: z.object({ content: z.string().or(partsSchema).nullish() }) }))
    .min(1),
  model: z.string().optional().catch(undefined),
});
const errorSchema = z.object({
  error: z.string().or(z.object({ message: z.string() }).transform(({ message }) => message)),
});

/** Any OpenAI-compatible endpoint. A failure is a `JevwError` with an `llm.` code. */
export class ChatClient {
  readonly #endpoint: Endpoint;
  readonly #host: string;
  readonly #retries = new Retries();

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#host = new URL(endpoint.url).host;
  }

  get requests(): number {
    return this.#retries.requests;
  }

  async complete(system: string, user: string, bounds: Bounds): Promise<string> {
    const send = (timeoutMs: number) =>
      this.#send(system, user, AbortSignal.any([bounds.signal, AbortSignal.timeout(timeoutMs)]));
    const { choices } = await this.#retries.run(send, TIMEOUT_MS, bounds);
    return hideKeys(choices[0]?.message.content ?? '', this.#endpoint);
  }

  /** Asks for one word, once. Returns the name of the model that answered, if it is given. */
  async check(timeoutMs: number): Promise<string | undefined> {
    const signal = AbortSignal.timeout(timeoutMs);
    const { model } = await this.#send('Reply with the one word OK.', '{"test":true}', signal);
    return model && hideKeys(model, this.#endpoint);
  }

  async #send(system: string, user: string, signal: AbortSignal) {
    const { url, model } = this.#endpoint;
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ];
    // No temperature, token limit or JSON mode: for each, some server refuses the request.
    const body = JSON.stringify({ model, messages, stream: false });
    const { response, text } = await this.#fetch(url, { method: 'POST', body, signal });
    if (!response.ok) {
      throw this.#explain(response, text);
    }
    const completion = completionSchema.safeParse(parseJson(text));
    if (!completion.success) {
      throw new ProblemError('llm.request/no-completion', { host: this.#host });
    }
    return completion.data;
  }

  async #fetch(url: string, init: RequestInit) {
    const { key } = this.#endpoint;
    const headers = {
      'content-type': 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
    };
    try {
      const response = await fetchPrivately(url, { ...init, headers });
      return { response, text: await response.text() };
    } catch {
      throw new TemporaryError(
        problem('llm.unavailable/no-reply', {
          host: this.#host,
          timedOut: init.signal?.aborted === true,
        }),
      );
    }
  }

  #explain({ status, headers }: Response, text: string): JevwError {
    const error = errorSchema.safeParse(parseJson(text)).data?.error ?? '';
    const said = clip(hideKeys(`${status} ${error}`.trim(), this.#endpoint), SAID_LENGTH);
    const reply = { host: this.#host, said };
    if (status === 401 || status === 403) {
      return new ProblemError('llm.key/refused', { ...reply, status });
    }
    if (status === 402 || /insufficient_quota/.test(text)) {
      return new ProblemError('llm.credit/none', reply);
    }
    if (status === 413 || (status === 400 && TOO_LONG.test(text))) {
      return new ProblemError('llm.too-long/refused', reply);
    }
    if (isTemporaryStatus(status)) {
      return new TemporaryError(problem('llm.unavailable/busy', reply), headers);
    }
    return new ProblemError('llm.request/refused', reply);
  }
}
