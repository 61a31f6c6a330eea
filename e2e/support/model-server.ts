import { setTimeout as delay } from 'node:timers/promises';
import { Site, type SiteRequest } from './site';

export interface Reply {
  status?: number;
  /** A string is sent as HTML, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  /** The request is never answered. */
  hang?: boolean;
  afterMs?: number;
}

/** What the stand-ins for Jev and for a language model share: a loopback server and its log. */
export abstract class ModelServer {
  /** The next requests get these, one each, before any check is made. */
  readonly faults: Reply[] = [];
  readonly statuses: number[] = [];
  readonly times: number[] = [];
  readonly #site = new Site();
  /** Undefined for a server that needs none. */
  key: string | undefined = `sk-${crypto.randomUUID()}`;

  protected abstract routes(): Record<string, (request: SiteRequest) => Reply>;

  async start() {
    await this.#site.start();
    for (const [path, route] of Object.entries(this.routes())) {
      this.#site.page(async (request, response) => {
        this.times.push(Date.now());
        const {
          status = 200,
          body,
          headers,
          hang,
          afterMs,
        } = this.faults.shift() ?? route(request);
        if (hang) {
          return;
        }
        await delay(afterMs ?? 0);
        this.statuses.push(status);
        const isText = typeof body === 'string';
        response.writeHead(status, {
          'content-type': isText ? 'text/html' : 'application/json',
          ...headers,
        });
        response.end(isText ? body : JSON.stringify(body));
      }, path);
    }
    return this;
  }

  stop() {
    this.#site.stop();
  }

  get url() {
    return this.#site.url('', '127.0.0.1');
  }

  get requests() {
    return this.#site.requests;
  }

  get bodies() {
    return this.requests.filter(({ body }) => body).map(({ body }) => JSON.parse(body));
  }

  /** Every byte of every body. */
  get received() {
    return this.requests.map(({ body }) => body).join('\n');
  }

  protected accepts({ headers }: SiteRequest) {
    return this.key === undefined || headers.authorization === `Bearer ${this.key}`;
  }
}
