import { parseJson } from '../../parse-json';
import type { JevwError } from '../../protocol/errors';
import { z } from '../../protocol/zod';
import { problem } from '../../wording/problem';
import { ProblemError } from '../../wording/word-problem';
import { type Endpoint, hideKeys } from '../endpoints';
import { clip } from '../remote/outgoing';
import { isTemporaryStatus, TemporaryError } from '../remote/retries';

const SAID_LENGTH = 200;
/** A limit is most often by the minute, so a retry within the second would be spent in vain. */
const UNNAMED_PAUSE_MS = 4000;
const TOO_LONG =
  /context.{0,20}(?:length|size|window)|too (?:long|large|many tokens)|token count.{0,40}exceeds/i;
const BAD_KEY = /API_KEY_INVALID|api key (?:not valid|expired)|valid api key/i;
const FILTERED = /moderation|flagged|content[_ ](?:filter|policy|management)/i;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

const faultSchema = z.object({
  error: z.union([
    z.string().transform((message) => ({ message, code: undefined })),
    z.object({ message: z.string().catch(''), code: z.unknown().optional() }),
  ]),
});
/** Gemini puts its error in a list, and OpenRouter may put one in a choice. */
const bodySchema = z.union([
  faultSchema,
  z.tuple([faultSchema]).transform(([only]) => only),
  z.object({ choices: z.tuple([faultSchema]) }).transform(({ choices }) => choices[0]),
]);

function pauseOf(text: string, headers: Headers): Headers {
  const [, seconds] = /"retryDelay"\s*:\s*"([\d.]+)s"/.exec(text) ?? [];
  const ms = seconds ? Number(seconds) * 1000 : UNNAMED_PAUSE_MS;
  const isNamed = headers.has('retry-after') || headers.has('retry-after-ms');
  return isNamed ? headers : new Headers({ 'retry-after-ms': String(Math.ceil(ms)) });
}

/** What went wrong, if anything did. An error that comes with status 200 goes by its own code. */
export function failureIn(
  response: Response,
  text: string,
  endpoint: Endpoint,
): JevwError | undefined {
  const error = bodySchema.safeParse(parseJson(text)).data?.error;
  if (response.ok && !error) {
    return undefined;
  }
  const { host, hostname } = new URL(endpoint.url);
  const own = Number(error?.code);
  const status = response.ok && own >= 400 && own < 600 ? own : response.status;
  const words = hideKeys(`${status} ${error?.message ?? ''}`.trim(), endpoint);
  const reply = { host, said: clip(words, SAID_LENGTH) };
  const blamesRequest = status === 400 || status === 200;
  if ((status === 403 || blamesRequest) && FILTERED.test(text)) {
    return new ProblemError('llm.reply/filtered', reply);
  }
  if (status === 403 && LOOPBACK.test(hostname)) {
    return new ProblemError('llm.key/origin', reply);
  }
  if (status === 401 || status === 403 || (blamesRequest && BAD_KEY.test(text))) {
    return new ProblemError('llm.key/refused', { ...reply, status });
  }
  if (status === 402 || /insufficient_quota/.test(text)) {
    return new ProblemError('llm.credit/none', reply);
  }
  // One request that is over the limit for a minute is over it in any minute.
  const isOversized = status === 429 && /request too large/i.test(text);
  if (status === 413 || isOversized || (blamesRequest && TOO_LONG.test(text))) {
    return new ProblemError('llm.too-long/refused', reply);
  }
  if (isTemporaryStatus(status) || status === 200) {
    const headers = status === 429 ? pauseOf(text, response.headers) : response.headers;
    return new TemporaryError(problem('llm.unavailable/busy', reply), headers);
  }
  return new ProblemError('llm.request/refused', reply);
}
