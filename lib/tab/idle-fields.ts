import type { RequestNews } from './link/request-news';

/**
 * The fields whose timer need not be waited for: it changed nothing, and the browser itself then
 * posted the field. A script that sends the form may send a copy, which only the timer brings up to date.
 */
export class IdleFields {
  readonly #posted = new Set<string>();
  readonly #unposted = new Set<string>();

  constructor(news: RequestNews) {
    news.on('started', ({ requestBody }) => this.#notePosted(requestBody?.formData), [
      'main_frame',
    ]);
  }

  has(field: string): boolean {
    return this.#posted.has(field);
  }

  /** `field` is its page's address and its name. */
  noteIdle(field: string): void {
    this.#unposted.add(field);
  }

  #notePosted(form = {}): void {
    for (const field of this.#unposted) {
      if (Object.keys(form).some((name) => field.endsWith(` ${name}`))) {
        this.#posted.add(field);
      }
    }
    this.#unposted.clear();
  }
}
