import type { Browser } from 'wxt/browser';
import type { RequestNews, RequestTypes } from '../link/request-news';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);
const MISSING = new Set([404, 410]);
const TYPES: RequestTypes = ['main_frame', 'sub_frame', 'xmlhttprequest'];

/** What the site's server turned down of the last act's pages and searches. A page need not show it. */
export class Rejections {
  /** By the method and address of each request that the act started. */
  readonly #statuses = new Map<string, number>();
  readonly #started = new Set<string>();

  constructor(news: RequestNews) {
    news.on('answered', (details) => this.#answered(details), TYPES);
  }

  /** The act started this request. */
  follow(requestId: string): void {
    this.#started.add(requestId);
  }

  clear(): void {
    this.#started.clear();
    this.#statuses.clear();
  }

  messages(): string[] {
    return [...this.#statuses].map(([what, status]) => `${what} failed with HTTP ${status}`);
  }

  #answered(details: Browser.webRequest.OnResponseStartedDetails): void {
    const { requestId, method, url, type, initiator, statusCode } = details;
    const { origin, pathname } = new URL(url);
    const what = `${method} ${pathname}`;
    // A failed request to another site is likely a tracker's, and is ignored. So is a page that
    // asks for a sign-in.
    const isRejected = READS.has(method)
      ? type === 'main_frame' && (statusCode >= 500 || MISSING.has(statusCode))
      : origin === initiator && statusCode >= 400;
    if (statusCode < 400) {
      // The page may try again, as after renewing a token.
      this.#statuses.delete(what);
    } else if (isRejected && this.#started.has(requestId)) {
      this.#statuses.set(what, statusCode);
    }
  }
}
