import { type Browser, browser } from 'wxt/browser';
import {
  FRAME_RESULTS,
  type FrameArgs,
  type FrameCall,
  type FrameMessage,
  type FrameMethod,
  type FrameResult,
  frameMessageSchema,
} from '../../protocol/frame';
import { FRAME_PORT_NAME } from '../../protocol/frame-names';
import { FrameGone } from './interruptions';

export type FrameNews = Exclude<FrameMessage, { kind: 'result' | 'error' }>;

/** The line to the content script of one document. */
export class FrameLink {
  readonly frameId: number;
  readonly documentId: string;
  /** The frame that each `iframe` of this document holds, by the element's number. */
  readonly children = new Map<number, number>();
  /** The `iframe` that holds this document. */
  holder: { link: FrameLink; id: number } | undefined;
  alive = true;
  readonly #port: Browser.runtime.Port;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>();
  #lastCall = 0;

  constructor(
    tabId: number,
    { frameId, documentId }: { frameId: number; documentId: string },
    onNews: (news: FrameNews) => void,
  ) {
    this.frameId = frameId;
    this.documentId = documentId;
    this.#port = browser.tabs.connect(tabId, { name: FRAME_PORT_NAME, documentId });
    this.#port.onMessage.addListener((raw) => {
      const message = frameMessageSchema.safeParse(raw).data;
      if (message?.kind === 'result') {
        this.#pending.get(message.id)?.resolve(message.result);
      } else if (message?.kind === 'error') {
        this.#pending.get(message.id)?.reject(new Error(`In the page: ${message.message}`));
      } else if (message) {
        onNews(message);
      }
    });
    this.#port.onDisconnect.addListener(() => {
      // Reading it marks it as handled; a page that enters the back/forward cache sets one.
      void browser.runtime.lastError;
      this.close();
      onNews({ kind: 'changed' });
    });
  }

  /** Unbounded: go through `DrivenTab.ask`. */
  async call<M extends FrameMethod>(method: M, args: FrameArgs[M]): Promise<FrameResult<M>> {
    if (!this.alive) {
      throw new FrameGone();
    }
    const id = ++this.#lastCall;
    const answer = Promise.withResolvers<unknown>();
    this.#pending.set(id, answer);
    try {
      this.#port.postMessage({ id, method, args } satisfies FrameCall);
      return FRAME_RESULTS[method].parse(await answer.promise) as FrameResult<M>;
    } finally {
      this.#pending.delete(id);
    }
  }

  close(): void {
    this.alive = false;
    this.#port.disconnect();
    for (const { reject } of this.#pending.values()) {
      reject(new FrameGone());
    }
  }
}
