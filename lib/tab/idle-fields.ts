import { browser } from 'wxt/browser';
import { listen } from './listen';

/**
 * The fields whose timer need not be waited for: it changed nothing, and the browser itself then
 * posted the field. A script that sends the form may send a copy, which only the timer brings up to date.
 */
export class IdleFields {
  readonly #posted = new Set<string>();
  readonly #unposted = new Set<string>();

  constructor(tabId: number, lifetime: AbortSignal) {
    listen(
      browser.webRequest.onBeforeRequest,
      lifetime,
      ({ requestBody }): undefined => {
        const names = Object.keys(requestBody?.formData ?? {});
        for (const field of this.#unposted) {
          if (names.some((name) => field.endsWith(` ${name}`))) {
            this.#posted.add(field);
          }
        }
        this.#unposted.clear();
      },
      { urls: ['<all_urls>'], types: ['main_frame'], tabId },
      ['requestBody'],
    );
  }

  has(field: string): boolean {
    return this.#posted.has(field);
  }

  /** `field` is its page's address and its name. */
  noteIdle(field: string): void {
    this.#unposted.add(field);
  }
}
