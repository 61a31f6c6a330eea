import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';

export interface SiteRequest {
  method: string;
  host: string;
  path: string;
  query: Record<string, string>;
  /** The body read as an urlencoded form. */
  form: Record<string, string>;
  body: string;
  bytes: Buffer;
  headers: IncomingHttpHeaders;
}

/** Returns the page to send, or else answers through `response` itself. */
type Handler = (request: SiteRequest, response: ServerResponse) => unknown;

const REPORT_PATH = '/__report';
const REPORTER = `<script>window.report = (value) => void navigator.sendBeacon('${REPORT_PATH}', JSON.stringify(value ?? null))</script>`;
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** A loopback server that answers as a.test, b.test and every other name under .test. */
export class Site {
  /** Every request but the favicon's and the reports. */
  readonly requests: SiteRequest[] = [];
  /** What pages passed to their global `report(value)`. That is a request, and so an effect. */
  readonly reports: unknown[] = [];
  readonly #routes = new Map<string, string | Handler>();
  readonly #server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url ?? '/', `http://${incoming.headers.host}`);
    const bytes = await buffer(incoming).catch(() => Buffer.alloc(0));
    const request = {
      method: incoming.method ?? 'GET',
      host: url.hostname,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      form: Object.fromEntries(new URLSearchParams(String(bytes))),
      body: String(bytes),
      bytes,
      headers: incoming.headers,
    };
    await this.#answer(request, response);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  get port() {
    return (this.#server.address() as AddressInfo).port;
  }

  url(path = '/', host = 'a.test') {
    return `http://${host}:${this.port}${path}`;
  }

  /** Serves by path, on every host. */
  serve(routes: Record<string, string | Handler>) {
    for (const [path, route] of Object.entries(routes)) {
      this.#routes.set(path, route);
    }
  }

  /** Serves one page, and returns its address. */
  page(html: string | Handler, path = '/') {
    this.serve({ [path]: html });
    return this.url(path);
  }

  requestsTo(path: string) {
    return this.requests.filter((request) => request.path === path);
  }

  async #answer(request: SiteRequest, response: ServerResponse) {
    if (request.path === REPORT_PATH) {
      this.reports.push(JSON.parse(request.body));
    }
    if (request.path === REPORT_PATH || request.path === '/favicon.ico') {
      response.writeHead(204).end();
      return;
    }
    this.requests.push(request);
    const route = this.#routes.get(request.path);
    if (route === undefined) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
      return;
    }
    const text = typeof route === 'string' ? route : await route(request, response);
    if (typeof text === 'string') {
      const type = TYPES[extname(request.path)];
      response.setHeader('content-type', `${type ?? 'text/html'}; charset=utf-8`);
      response.end(type ? text : `<!doctype html>${REPORTER}${text}`);
    }
  }
}
