import { parseJson } from '../../parse-json';
import { z } from '../../protocol/zod';
import { problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip, fetchPrivately } from '../remote/outgoing';
import { type Bounds, Retries, TemporaryError } from '../remote/retries';
import { type Chat, DEFAULT_TIMEOUT_MS, type Meter, type Prompt, TEST_PROMPT } from './chat';
import { failureIn } from './failures';

const SAID_LENGTH = 200;
/** No window is so small that it cuts a shorter prompt, or keeps fewer tokens. */
const NEVER_CUT = { characters: 8000, tokens: 256 };
/** A page as JSON has three or four. */
const MOST_CHARACTERS_A_TOKEN = 6;

const partsSchema = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const remark = z.string().optional().catch(undefined);
const count = z.int().nonnegative().catch(0);
const choiceSchema = z.object({
  message: z.object({ content: z.string().or(partsSchema).nullish(), refusal: remark }),
  finish_reason: remark,
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  model: remark,
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).catch({ cached_tokens: 0 }),
    })
    .optional()
    .catch(undefined),
});

/** No temperature or token limit, and a schema only when needed: for each, some server refuses the request. */
function bodyOf({ system, user, image, schema }: Prompt, model?: string): string {
  const content = image && [
    { type: 'text', text: user },
    { type: 'image_url', image_url: { url: `data:image/jpeg;base64,${image}` } },
  ];
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: content || user },
  ];
  const format = schema && { type: 'json_schema', json_schema: { name: 'reply', schema } };
  return JSON.stringify({ model, messages, stream: false, response_format: format });
}

/** Ollama drops the start of a prompt that is too long, where the rules and the goal are, and answers all the same. */
function wasCut({ system, user }: Prompt, tokens: number): boolean {
  const { length } = `${system}${user}`.replace(/(.)\1+/gs, '$1');
  return (
    length > NEVER_CUT.characters &&
    tokens >= NEVER_CUT.tokens &&
    tokens < length / MOST_CHARACTERS_A_TOKEN
  );
}

/** Any OpenAI-compatible endpoint. */
export class ChatClient implements Chat {
  readonly habits: Chat['habits'] = { scale: 1, schema: 'unneeded' };
  readonly #endpoint: Endpoint;
  readonly #meter: Meter | undefined;
  readonly #host: string;
  readonly #retries = new Retries();

  constructor(endpoint: Endpoint, meter?: Meter) {
    this.#endpoint = endpoint;
    this.#meter = meter;
    this.#host = new URL(endpoint.url).host;
  }

  get requests(): number {
    return this.#retries.requests;
  }

  async complete(prompt: Prompt, bounds: Bounds): Promise<string> {
    const send = (timeoutMs: number) =>
      this.#send(prompt, AbortSignal.any([bounds.signal, AbortSignal.timeout(timeoutMs)]));
    const timeoutMs = this.#endpoint.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const { choices, usage } = await this.#retries.run(send, timeoutMs, bounds);
    const [{ message, finish_reason }] = choices;
    const host = this.#host;
    if (usage) {
      const { prompt_tokens: input, completion_tokens: output, prompt_tokens_details } = usage;
      this.#meter?.({ input, output, cached: prompt_tokens_details.cached_tokens });
      if (wasCut(prompt, input)) {
        throw new ProblemError('llm.too-long/cut', { host, tokens: input });
      }
    }
    if (message.refusal || finish_reason === 'content_filter') {
      const said = clip(hideKeys(message.refusal || 'content_filter', this.#endpoint), SAID_LENGTH);
      throw new ProblemError('llm.reply/filtered', { host, said });
    }
    const content = message.content ?? '';
    if (finish_reason === 'length' && !content.trimEnd().endsWith('}')) {
      throw new ProblemError('llm.too-long/unfinished', { host });
    }
    return hideKeys(content, this.#endpoint);
  }

  async check(timeoutMs: number): Promise<string | undefined> {
    const { model } = await this.#send(TEST_PROMPT, AbortSignal.timeout(timeoutMs));
    return model && hideKeys(model, this.#endpoint);
  }

  async #send(prompt: Prompt, signal: AbortSignal) {
    const { response, text } = await this.#post(bodyOf(prompt, this.#endpoint.model), signal);
    const failure = failureIn(response, text, this.#endpoint);
    if (failure) {
      throw failure;
    }
    const completion = completionSchema.safeParse(parseJson(text));
    if (!completion.success) {
      throw new ProblemError('llm.request/no-completion', { host: this.#host });
    }
    return completion.data;
  }

  async #post(body: string, signal: AbortSignal) {
    const { url, key } = this.#endpoint;
    const headers = {
      'content-type': 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
      // Without this it refuses any request that has a browser's origin, as an extension's has.
      ...(this.#host === 'api.anthropic.com' && {
        'anthropic-dangerous-direct-browser-access': 'true',
      }),
    };
    try {
      const response = await fetchPrivately(url, { method: 'POST', body, signal, headers });
      return { response, text: await response.text() };
    } catch {
      throw new TemporaryError(
        problem('llm.unavailable/no-reply', { host: this.#host, timedOut: signal.aborted }),
      );
    }
  }
}
