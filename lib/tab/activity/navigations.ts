import { browser } from 'wxt/browser';
import { listen } from '../listen';

/** How long each stage of a navigation is waited for. */
const PATIENCE_MS = { response: 30_000, frame: 5000, parsing: 10_000, pictures: 1000 };
/** Pictures that come within this time are not worth asking about. */
const PICTURES_GRACE_MS = 50;
/** A download, a 204 or a newer navigation: the page stays as it was. */
const ABORTED = 'net::ERR_ABORTED';

export interface NavigationNews {
  kind: 'started' | 'committed' | 'within' | 'progressed';
  frameId: number;
}

/** Follows the navigations of one tab's frames. */
export class Navigations {
  /** Why the top frame shows Chrome's error page. */
  failure: { url: string; error: string } | undefined;
  /** When the top document was last ready. */
  loadedAt = performance.now();
  #isParsed = false;
  readonly #until = new Map<number, number>();
  readonly #awaitingResponse = new Set<number>();

  constructor(tabId: number, lifetime: AbortSignal, onNews: (news: NavigationNews) => void) {
    const events = browser.webNavigation;
    type Details = { tabId: number; frameId: number; url: string; documentLifecycle?: string };
    const on =
      <D extends Details>(kind: NavigationNews['kind'], update?: (details: D) => void) =>
      (details: D) => {
        // A new tab's blank page can report itself loaded after the real navigation has begun.
        const isBlank = details.frameId === 0 && details.url === 'about:blank';
        if (details.tabId === tabId && details.documentLifecycle !== 'prerender' && !isBlank) {
          update?.(details);
          onNews({ kind, frameId: details.frameId });
        }
      };
    listen(
      events.onBeforeNavigate,
      lifetime,
      on('started', ({ frameId }) => this.expect(frameId)),
    );
    listen(
      events.onCommitted,
      lifetime,
      on('committed', ({ frameId }) => this.#committed(frameId)),
    );
    listen(
      events.onDOMContentLoaded,
      lifetime,
      on('progressed', ({ frameId }) => this.#ready(frameId, PATIENCE_MS.pictures)),
    );
    listen(
      events.onCompleted,
      lifetime,
      on('progressed', ({ frameId }) => this.#ready(frameId, 0)),
    );
    listen(
      events.onErrorOccurred,
      lifetime,
      on<Details & { error: string }>('progressed', (details) => this.#failed(details)),
    );
    listen(
      events.onHistoryStateUpdated,
      lifetime,
      on('within', ({ frameId }) => this.cancel(frameId)),
    );
    listen(
      events.onReferenceFragmentUpdated,
      lifetime,
      on('within', ({ frameId }) => this.cancel(frameId)),
    );
  }

  /** A navigation has begun, or is about to. */
  expect(frameId: number): void {
    this.#awaitingResponse.add(frameId);
    this.#wait(frameId, frameId === 0 ? PATIENCE_MS.response : PATIENCE_MS.frame);
  }

  cancel(frameId: number): void {
    if (this.#awaitingResponse.delete(frameId)) {
      this.#until.delete(frameId);
    }
  }

  awaitsResponse(): boolean {
    return this.#awaitingResponse.has(0);
  }

  /** With `topOnly`, frames are left out: a page's advertisements load for ever. */
  arePending(now: number, { topOnly = false } = {}): boolean {
    return [...this.#until].some(([frameId, until]) => until > now && (!topOnly || frameId === 0));
  }

  /** The top document was read a moment ago, and still has not finished loading. */
  awaitsPictures(now: number): boolean {
    return this.#isParsed && this.#until.has(0) && now - this.loadedAt > PICTURES_GRACE_MS;
  }

  forgetPictures(): void {
    if (this.#isParsed) {
      this.#until.delete(0);
    }
  }

  forgetFrames(): void {
    for (const frameId of [...this.#until.keys()].filter((id) => id !== 0)) {
      this.#until.delete(frameId);
      this.#awaitingResponse.delete(frameId);
    }
  }

  #committed(frameId: number): void {
    this.#awaitingResponse.delete(frameId);
    this.#wait(frameId, frameId === 0 ? PATIENCE_MS.parsing : PATIENCE_MS.pictures);
    if (frameId === 0) {
      this.failure = undefined;
      this.loadedAt = performance.now();
      this.forgetFrames();
    }
  }

  #ready(frameId: number, more: number): void {
    // The old document can still finish loading after the next navigation has begun.
    if (!this.#awaitingResponse.has(frameId)) {
      this.#wait(frameId, more);
      if (frameId === 0) {
        this.loadedAt = performance.now();
        this.#isParsed = more > 0;
      }
    }
  }

  #failed({ frameId, url, error }: { frameId: number; url: string; error: string }): void {
    this.#awaitingResponse.delete(frameId);
    this.#until.delete(frameId);
    if (frameId === 0 && error !== ABORTED) {
      this.failure = { url, error };
    }
  }

  #wait(frameId: number, ms: number): void {
    this.#isParsed &&= frameId !== 0;
    this.#until.set(frameId, performance.now() + ms);
  }
}
