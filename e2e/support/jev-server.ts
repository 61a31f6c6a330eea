import { ModelServer, type Reply } from './model-server';
import type { SiteRequest } from './site';

/**
 * Answers by question id, or by an id's beginning and `*`. A number answers a noul. A string picks
 * the option with that key, or else the first whose description holds it. An object is sent as is.
 */
export type Mind = Record<string, number | string | object | undefined>;

const FIREWALL = /\/etc\/passwd|rm -rf \//;
const LONE_SURROGATE = /\\ud[89a-f][0-9a-f]{2}/i;

const refusal = (status: number, error_type: string, message?: string): Reply => ({
  status,
  body: { detail: { error_type, message } },
});

/** Four characters of ASCII to a token, and a token for every two other bytes. */
function tokensOf(text: string) {
  const ascii = text.replace(/[^ -~]/g, '').length;
  return Math.ceil(ascii / 3.8 + (Buffer.byteLength(text) - ascii) / 2);
}

/** Stands in for Jev: it enforces the documented contract, and answers from a script. */
export class JevServer extends ModelServer {
  /** One for each request that passes the checks. The last is kept for ever. */
  minds: (Mind | ((body) => Mind))[] = [{}];
  limits = { tokens: 32_000, options: 255, optionsStatus: 400 };

  get env() {
    return { TYPESAFE_BASE_URL: this.url, TYPESAFE_API_KEY: this.key };
  }

  get settings() {
    return { url: this.url, key: this.key };
  }

  protected routes() {
    return {
      '/v1/systemone': (request) =>
        this.#checkKey(request) ?? this.#check(request) ?? this.#answer(request),
    };
  }

  #checkKey(request: SiteRequest) {
    const { authorization } = request.headers;
    return this.accepts(request)
      ? undefined
      : refusal(authorization ? 401 : 403, 'authentication_error', `Invalid: ${authorization}`);
  }

  #check({ body, headers }: SiteRequest): Reply | undefined {
    if (FIREWALL.test(body)) {
      return { status: 403, body: '<!doctype html><title>Attention Required!</title>' };
    }
    if (headers['content-type'] !== 'application/json' || headers['content-encoding']) {
      return { status: 415, body: { detail: 'Unsupported media type' } };
    }
    const { model, state, questions } = JSON.parse(body);
    if (state == null || Object.keys(questions ?? {}).length === 0) {
      return { status: 422, body: { detail: [{ loc: ['body'], msg: 'Field required' }] } };
    }
    if (!/^jev-/.test(model) || LONE_SURROGATE.test(body)) {
      return refusal(400, 'api_usage_error', 'Unknown model, or invalid text');
    }
    const counts = Object.values(questions)
      .filter(({ type }) => type === 'choice')
      .map(({ criteria }) => Object.keys(criteria).length);
    if (counts.some((count) => count < 1 || count > this.limits.options)) {
      return { status: this.limits.optionsStatus, body: { detail: 'Too many options' } };
    }
    return tokensOf(body) > this.limits.tokens ? refusal(400, 'max_tokens_exceeded') : undefined;
  }

  #answer(request: SiteRequest): Reply {
    const body = JSON.parse(request.body);
    const [next, ...later] = this.minds;
    // The list may be one that several tests share, so it is never changed in place.
    this.minds = later.length > 0 ? later : this.minds;
    const mind = typeof next === 'function' ? next(body) : next;
    const answers = Object.entries(body.questions).map(([id, question]) => {
      const wanted = mind[id] ?? mind[id.replace(/_e\d+$/, '*')];
      return [id, typeof wanted === 'object' ? wanted : answerOf(question, wanted)];
    });
    const usage = { input_tokens: tokensOf(request.body), output_tokens: null };
    return { body: { model: 'jev-1.14.0', answers: Object.fromEntries(answers), usage } };
  }
}

function answerOf({ type, criteria }, wanted) {
  if (type === 'noul') {
    return { type, noul: wanted ?? 0.02 };
  }
  const keys = Object.keys(criteria);
  const choice =
    keys.find((key) => key === wanted) ??
    keys.find((key) => wanted !== undefined && criteria[key].includes(wanted)) ??
    keys.find((key) => key === 'none' || key === 'escalate');
  const rest = Math.round(6 / (keys.length - 1)) / 100;
  const shares = keys.toReversed().map((key) => [key, key === choice ? 0.94 : rest]);
  return { type, choice, confidence: 0.9, probabilities: Object.fromEntries(shares) };
}
