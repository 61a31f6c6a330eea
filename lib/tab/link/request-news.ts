import { type Browser, browser } from 'wxt/browser';
import { listen } from '../listen';

interface Stages {
  started: Browser.webRequest.OnBeforeRequestDetails;
  redirected: Browser.webRequest.OnBeforeRedirectDetails;
  answered: Browser.webRequest.OnResponseStartedDetails;
  completed: Browser.webRequest.OnCompletedDetails;
  failed: Browser.webRequest.OnErrorOccurredDetails;
}
export type RequestTypes = `${Browser.webRequest.ResourceType}`[];

/**
 * What `webRequest` tells of one tab. Chrome sends the worker a message for each listener, which slows
 * the page's loading, so all who listen share one.
 */
export class RequestNews {
  readonly #listeners: { [S in keyof Stages]: ((details: Stages[S]) => void)[] } = {
    started: [],
    redirected: [],
    answered: [],
    completed: [],
    failed: [],
  };

  constructor(tabId: number, lifetime: AbortSignal) {
    const events = browser.webRequest;
    const filter = { urls: ['<all_urls>'], tabId };
    listen(events.onBeforeRequest, lifetime, this.#teller('started'), filter, ['requestBody']);
    listen(events.onBeforeRedirect, lifetime, this.#teller('redirected'), filter);
    listen(events.onResponseStarted, lifetime, this.#teller('answered'), filter);
    listen(events.onCompleted, lifetime, this.#teller('completed'), filter);
    listen(events.onErrorOccurred, lifetime, this.#teller('failed'), filter);
  }

  on<S extends keyof Stages>(
    stage: S,
    listener: (details: Stages[S]) => void,
    types?: RequestTypes,
  ): void {
    this.#listeners[stage].push((details) => {
      if (types?.includes(details.type) ?? true) {
        listener(details);
      }
    });
  }

  #teller<S extends keyof Stages>(stage: S) {
    return (details: Stages[S]): undefined => {
      for (const listener of this.#listeners[stage]) {
        listener(details);
      }
    };
  }
}
