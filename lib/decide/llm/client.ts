import { parseJson } from '../../parse-json';
import { JevwError } from '../../protocol/errors';
import { z } from '../../protocol/zod';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip, fetchPrivately } from '../remote/outgoing';
import { type Bounds, isPassingStatus, PassingError, Retries } from '../remote/retries';

const TIMEOUT_MS = 90_000;
const CHECK_TIMEOUT_MS = 10_000;
const SAID_LENGTH = 200;
const TOO_LONG = /context.{0,20}(?:length|size|window)|too (?:long|large|many tokens)/i;

const partsSchema = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const completionSchema = z.object({
  choices: z
    .array(z.object({ message: z.object({ content: z.string().or(partsSchema).nullish() }) }))
    .min(1),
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
    this.#host = `The language model at ${new URL(endpoint.url).host}`;
  }

  get requests(): number {
    return this.#retries.requests;
  }

  complete(system: string, user: string, bounds: Bounds): Promise<string> {
    const { url, model } = this.#endpoint;
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ];
    // No temperature, token limit or JSON mode: for each, some server refuses the request.
    const body = JSON.stringify({ model, messages, stream: false });
    const send = async (timeoutMs: number) => {
      const signal = AbortSignal.any([bounds.signal, AbortSignal.timeout(timeoutMs)]);
      const { response, text } = await this.#fetch(url, { method: 'POST', body, signal });
      if (!response.ok) {
        throw this.#explain(response, text);
      }
      const completion = completionSchema.safeParse(parseJson(text));
      if (!completion.success) {
        const message = `${this.#host} sent no chat completion. Check JEZW_ESCALER_URL.`;
        throw new JevwError('llm.request', message);
      }
      return hideKeys(completion.data.choices[0]?.message.content ?? '', this.#endpoint);
    };
    return this.#retries.run(send, TIMEOUT_MS, bounds);
  }

  /** Tries the key at no cost. False if the server has no list of models to try it on. */
  async check(): Promise<boolean> {
    const url = this.#endpoint.url.replace('/chat/completions', '/models');
    const { response, text } = await this.#fetch(url, {
      signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
    });
    if (!response.ok && ![404, 405].includes(response.status)) {
      throw this.#explain(response, text);
    }
    return response.ok;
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
      const cause = init.signal?.aborted ? 'did not answer in time' : 'cannot be reached';
      const cure = 'Check that it is running, and JEZW_ESCALER_URL.';
      throw new PassingError('llm.unavailable', `${this.#host} ${cause}. ${cure}`);
    }
  }

  #explain({ status, headers }: Response, text: string): JevwError {
    const error = errorSchema.safeParse(parseJson(text)).data?.error ?? '';
    const said = clip(hideKeys(`${status} ${error}`.trim(), this.#endpoint), SAID_LENGTH);
    const saying = (cause: string, cure: string) => `${this.#host} ${cause} (${said}). ${cure}`;
    if (status === 401 || status === 403) {
      const origins =
        status === 403 ? ' A local server must allow chrome-extension:// origins.' : '';
      return new JevwError(
        'llm.key',
        saying('refused access', `Check JEZW_ESCALER_API_KEY.${origins}`),
      );
    }
    if (status === 402 || /insufficient_quota/.test(text)) {
      return new JevwError('llm.credit', saying('has no credit', 'Add credit to the account.'));
    }
    if (status === 413 || (status === 400 && TOO_LONG.test(text))) {
      return new JevwError(
        'llm.too-long',
        saying('finds the page too long', 'Give it a larger context.'),
      );
    }
    if (isPassingStatus(status)) {
      return new PassingError(
        'llm.unavailable',
        saying('is busy or failing', 'Try again later.'),
        headers,
      );
    }
    const cure = 'Check JEZW_ESCALER_URL and JEZW_ESCALER_MODEL.';
    return new JevwError('llm.request', saying('refused the request', cure));
  }
}
