import { ModelServer, type Reply } from './model-server';
import type { SiteRequest } from './site';

const MODEL = 'small-model';

const refusal = (status: number, message: string): Reply => ({
  status,
  body: { error: { message } },
});

const textIn = ({ content }) => (Array.isArray(content) ? content[0].text : content);
const briefIn = (messages) => JSON.parse(textIn(messages[1]));
const tokensOf = (text: string) => Math.ceil(text.length / 3.5);

/** Stands in for an OpenAI-compatible endpoint, and answers from a script. */
export class ChatServer extends ModelServer {
  /** What the model says, or a function of what it was told. The last is kept for ever. */
  says: unknown[] = [{ op: 'BLOCKED' }];
  contextLength = 400_000;
  /** As Ollama does, it keeps half a window of a longer prompt, from the end, and does not say so. */
  silentWindow = Number.POSITIVE_INFINITY;
  /** As Ollama does, it refuses a request that has an extension's origin. */
  refusesExtensions = false;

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
    return this.bodies.map(({ messages }) => briefIn(messages));
  }

  protected routes() {
    return {
      '/v1/chat/completions': (request) => this.#checkKey(request) ?? this.#answer(request),
    };
  }

  #checkKey(request: SiteRequest) {
    const message = `Incorrect API key provided: ${request.headers.authorization}`;
    if (this.refusesExtensions && request.headers.origin?.startsWith('chrome-extension:')) {
      return { status: 403, body: '' };
    }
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
    const tokens = tokensOf(messages.map(textIn).join(''));
    const isCut = tokens > this.silentWindow;
    const [next, ...later] = isCut ? [{ op: 'BLOCKED', value: 'I was given no goal.' }] : this.says;
    this.says = later.length > 0 ? later : this.says;
    const said = typeof next === 'function' ? next(briefIn(messages)) : next;
    const content = typeof said === 'string' || Array.isArray(said) ? said : JSON.stringify(said);
    return {
      body: {
        model,
        choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }],
        usage: {
          prompt_tokens: isCut ? this.silentWindow / 2 : tokens,
          completion_tokens: tokensOf(JSON.stringify(content)),
        },
      },
    };
  }
}
