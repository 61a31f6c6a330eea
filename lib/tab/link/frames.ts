import { browser } from 'wxt/browser';
import { listen } from '../listen';
import { FrameLink, type FrameNews } from './frame-link';

const CONTENT_SCRIPT = '/content-scripts/content.js';
const SCRIPTABLE = /^(https?|about|blob|data):|^$/;

/** The content scripts of one tab. Each document gets one as it commits, so that it is watched from the start. */
export class Frames {
  /** Goes up whenever a frame gets another document. */
  generation = 0;
  readonly #tabId: number;
  readonly #onNews: (news: FrameNews, link: FrameLink) => void;
  readonly #links = new Map<number, FrameLink>();
  readonly #linking = new Map<number, Promise<FrameLink>>();

  constructor(
    tabId: number,
    lifetime: AbortSignal,
    onNews: (news: FrameNews, link: FrameLink) => void,
  ) {
    this.#tabId = tabId;
    this.#onNews = onNews;
    listen(browser.webNavigation.onCommitted, lifetime, (commit) => {
      if (commit.tabId !== tabId || commit.documentLifecycle !== 'active') {
        return;
      }
      this.generation++;
      for (const link of this.#links.values()) {
        const replaced = link.frameId === commit.frameId && link.documentId !== commit.documentId;
        if (replaced) {
          link.close();
        }
      }
      if (SCRIPTABLE.test(commit.url)) {
        // A frame that cannot be scripted says so when it is asked for.
        this.link(commit.frameId).catch(() => {});
      }
    });
    lifetime.addEventListener('abort', () => {
      for (const link of this.live()) {
        link.close();
      }
    });
  }

  live(): FrameLink[] {
    for (const [frameId, link] of this.#links) {
      if (!link.alive) {
        this.#links.delete(frameId);
      }
    }
    return [...this.#links.values()];
  }

  /** Rejects with Chrome's own error where the frame cannot be scripted. */
  link(frameId: number): Promise<FrameLink> {
    const known = this.#links.get(frameId);
    if (known?.alive) {
      return Promise.resolve(known);
    }
    const linking =
      this.#linking.get(frameId) ??
      this.#inject(frameId).finally(() => this.#linking.delete(frameId));
    this.#linking.set(frameId, linking);
    return linking;
  }

  async childFrameIds(parent: FrameLink): Promise<number[]> {
    const frames = (await browser.webNavigation.getAllFrames({ tabId: this.#tabId })) ?? [];
    return frames
      .filter((frame) => frame.parentDocumentId === parent.documentId && SCRIPTABLE.test(frame.url))
      .map((frame) => frame.frameId);
  }

  async #inject(frameId: number): Promise<FrameLink> {
    const [injected] = await browser.scripting.executeScript({
      target: { tabId: this.#tabId, frameIds: [frameId] },
      files: [CONTENT_SCRIPT],
      injectImmediately: true,
    });
    if (!injected) {
      throw new Error('The frame was removed.');
    }
    const link: FrameLink = new FrameLink(this.#tabId, injected, (news) =>
      this.#onNews(news, link),
    );
    this.#links.set(frameId, link);
    return link;
  }
}
