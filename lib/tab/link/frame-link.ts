import { type Browser, browser } from 'wxt/browser';
import {
  FRAME_RESULTS,
  type FrameArgs,
  type FrameMethod,
  type FrameResult,
} from '../../protocol/frame';
import {
  type FrameBatch,
  type FrameCall,
  type FrameMessage,
  frameMessageSchema,
} from '../../protocol/frame-messages';
import { FRAME_PORT_NAME } from '../../protocol/frame-names';
import { FrameGone } from './interruptions';

type Answers = Extract<FrameMessage, { kind: 'answers' }>;
export type FrameNews = Exclude<FrameMessage, Answers>;

const SOON_MS = 10;

interface Batch {
  calls: FrameCall[];
  reply: PromiseWithResolvers<Answers>;
}

/** The connection to the content script of one document. */
export class FrameLink {
  readonly frameId: number;
  readonly documentId: string;
  /** The frame that each `iframe` of this document holds, by the element's number. */
  readonly children = new Map<number, number>();
  /** The `iframe` that holds this document. */
  holder: { link: FrameLink; id: number } | undefined;
  alive = true;
  readonly #port: Browser.runtime.Port;
  readonly #unanswered = new Map<number, Batch>();
  readonly #waiting: (() => void)[] = [];
  #unsent: Batch | undefined;
  #lastBatch = 0;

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
      if (message?.kind === 'answers') {
        this.#unanswered.get(message.id)?.reply.resolve(message);
        this.#unanswered.delete(message.id);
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

  /**
   * Unbounded: go through `DrivenTab.ask`. A message costs more than most calls do, so calls that are
   * made with no `await` between them share one. The frame runs them in order, until one throws.
   */
  async call<M extends FrameMethod>(method: M, args: FrameArgs[M]): Promise<FrameResult<M>> {
    if (!this.alive) {
      throw new FrameGone();
    }
    this.#sendWaiting();
    this.#unsent ??= this.#beginBatch();
    const { calls, reply } = this.#unsent;
    const position = calls.push({ method, args }) - 1;
    const { answers, error } = await reply.promise;
    const answer = answers[position];
    if (!answer) {
      throw new Error(`In the page: ${error}`);
    }
    return FRAME_RESULTS[method].parse(answer.result) as FrameResult<M>;
  }

  /** For a call that nobody waits for: it goes with the next message, or else after a moment. */
  callSoon<M extends FrameMethod>(method: M, args: FrameArgs[M]): void {
    const timer = setTimeout(() => this.#sendWaiting(), SOON_MS);
    this.#waiting.push(() => {
      clearTimeout(timer);
      this.call(method, args).catch(() => {});
    });
  }

  #sendWaiting(): void {
    for (const send of this.#waiting.splice(0)) {
      send();
    }
  }

  close(): void {
    this.alive = false;
    this.#port.disconnect();
    for (const { reply } of this.#unanswered.values()) {
      reply.reject(new FrameGone());
    }
  }

  #beginBatch(): Batch {
    const id = ++this.#lastBatch;
    const batch: Batch = { calls: [], reply: Promise.withResolvers() };
    this.#unanswered.set(id, batch);
    queueMicrotask(() => {
      this.#unsent = undefined;
      try {
        this.#port.postMessage({ id, calls: batch.calls } satisfies FrameBatch);
      } catch (error) {
        this.#unanswered.delete(id);
        batch.reply.reject(error);
      }
    });
    return batch;
  }
}
