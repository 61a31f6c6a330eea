import type { Client } from '../../lib/protocol/client';
import { toFailure } from '../../lib/protocol/errors';
import { z } from '../../lib/protocol/zod';
import { failureSchema, PerplexityError } from './failure';
import { type Gates, gatesSchema } from './gates';
import {
  METHOD_PREFIX,
  METHODS,
  type Method,
  type ParamsInput,
  type Place,
  type Result,
} from './methods';

const replySchema = z.discriminatedUnion('ok', [
  failureSchema,
  z.object({ ok: z.literal(true), result: z.unknown(), gates: gatesSchema }),
]);

/** The methods that are called only before a question is sent. */
const BEFORE_SENDING: Method[] = ['open', 'mode', 'models', 'model', 'attach', 'detach', 'fill'];

export type Site = <M extends Method>(
  method: M,
  params: Omit<ParamsInput<M>, keyof Place>,
) => Promise<Result<M> & { gates: Gates }>;

/**
 * The worker's methods, in one session. Every failure is a `PerplexityError`.
 *
 * @example
 * const site = siteClient(await connect(home), { session: 'perplexity' });
 * await site('open', { new_thread: true });
 */
export function siteClient(client: Pick<Client, 'request'>, place: Place): Site {
  return async (method, params) => {
    const sent = client.request(METHOD_PREFIX + method, { ...place, ...params });
    const raw = await sent.catch((error) => {
      throw unanswered(method, error);
    });
    const reply = replySchema.safeParse(raw).data;
    if (reply?.ok === false) {
      throw new PerplexityError(reply);
    }
    const result = METHODS[method].result.safeParse(reply?.result).data;
    if (!reply || !result) {
      const error = 'The extension sent an unreadable reply. Run `jevw setup` to update it.';
      const { failure } = unanswered(method, error);
      throw new PerplexityError({ ...failure, error_code: 'attach.bad-response' });
    }
    return { ...(result as Result<typeof method>), gates: reply.gates };
  };
}

function unanswered(method: Method, cause: unknown): PerplexityError {
  const { error_code, message, problem } = toFailure(cause);
  return new PerplexityError({
    ok: false,
    gate: 'attach',
    error_code: error_code === 'browser.disconnected' ? 'attach.disconnected' : error_code,
    error: message,
    problem,
    unsent: BEFORE_SENDING.includes(method),
    url: null,
    gates: {},
  });
}
