import { ModelServer, type Reply } from './model-server';
import type { SiteRequest } from './site';

const MODEL = 'small-model';

const refusal = (status: number, message: string): Reply => ({
  status,
  body: { error: { message } },
});

/** Stands in for an OpenAI-compatible endpoint, and answers from a script. */
export class ChatServer extends ModelServer {
  /** What the model says, or a function of what it was told. The last is kept for ever. */
  says: unknown[] = [{ op: 'BLOCKED' }];
  contextLength = 400_000;

  get env() {
    return {
      JEZW_ESCALER_URL: `${this.url}/v1`,
      JEZW_ESCALER_MODEL: MODEL,
      JEZW_ESCALER_API_KEY: this.key,
    };
  }

  get settings() {
    return { url: `${this.url}/v1`, model: MODEL, key: this.key };
  }

  /** The user's message of each request. */
  get briefs() {
    return this.bodies.map(({ messages }) => JSON.parse(messages[1].content));
  }

  protected routes() {
    return {
      '/v1/chat/completions': (request) => this.#checkKey(request) ?? this.#answer(request),
    };
  }

  #checkKey(request: SiteRequest) {
    const message = `Incorrect API key provided: ${request.headers.authorization}`;
    return this.accepts(request) ? undefined : refusal(401, message);
  }

  #answer({ body }: SiteRequest): Reply {
    const { model, messages } = JSON.parse(body);
    if (model !== MODEL) {
      return refusal(404, `The model ${model} does not exist`);
    }
    if (body.length > this.contextLength) {
      return refusal(400, "This model's maximum context length was exceeded");
    }
    const [next, ...later] = this.says;
    this.says = later.length > 0 ? later : this.says;
    const said = typeof next === 'function' ? next(JSON.parse(messages[1].content)) : next;
    const content = typeof said === 'string' || Array.isArray(said) ? said : JSON.stringify(said);
    return {
      body: {
        model,
        choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }],
      },
    };
  }
}
