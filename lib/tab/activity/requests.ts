import { maskDigits } from '../../page/dom/strings';
import { ChangeHistory } from '../../page/watch/change-history';
import type { EffectWindow } from '../../page/watch/effect-window';

export interface TabRequest {
  id: string;
  method: string;
  url: string;
  body: string;
  /** The page may draw something once it is answered; a beacon or a picture is not waited for. */
  awaited: boolean;
}

/** How long an answer is waited for. A long poll must not hold up a step, but a slow save must. */
const PATIENCE_MS = { write: 15_000, read: 5000, whileLoading: 2000, script: 8000 };
/** A body that nobody reads is never reported as finished, so a pause in it counts as its end. */
const BODY_PAUSE_MS = 60;
const LONGEST_BODY_MS = 1500;
/** On a page whose polling is not known yet, a request this soon after the input is still its effect. */
const PROMPT_MS = 40;
const MAX_KEYS = 500;
/** For how long a new document may still be fetching or drawing its content. */
const START_UP_MS = 8000;
const ASSEMBLY = { fewestRequests: 5, pauseMs: 2000 };

export interface RequestWatch {
  window: EffectWindow;
  /** The page is so new that its polling is not known yet. */
  young: boolean;
  /** When the input had been delivered; undefined until then. */
  inputAt?: number;
  /** A request that may write, and is not polling, has been sent since. */
  hasWritten?: boolean;
}

/** Tells the requests that an act started from the page's polling, and knows which are unanswered. */
export class Requests {
  watch: RequestWatch | undefined;
  /** A new document's requests are its own start-up, not the act's. */
  loading = false;
  readonly #histories = new Map<string, ChangeHistory>();
  readonly #open = new Map<string, { url: string; until: number; answeredAt?: number }>();
  readonly #streams = new Set<string>();
  /** The addresses that a new document has asked for and had no answer from, by request. */
  readonly #startUp = new Map<string, string>();
  #startUpEnds = 0;
  /** When it asked for data. */
  #askedAt: number[] = [];

  newDocument(now: number): void {
    this.loading = true;
    this.forgetPending();
    this.#startUp.clear();
    this.#askedAt = [];
    this.#startUpEnds = now + START_UP_MS;
  }

  /** The document is new, and either shows nothing yet or waits for an answer. */
  isStartingUp(now: number, isBlank: boolean): boolean {
    const awaits = [...this.#startUp.values()].some((url) => !this.#streams.has(url));
    return now < this.#startUpEnds && (isBlank || awaits);
  }

  /** The document is new, and is an application that is still fetching its parts. */
  isAssembling(now: number): boolean {
    const isRecent = now - (this.#askedAt.at(-1) ?? 0) < ASSEMBLY.pauseMs;
    return this.#askedAt.length >= ASSEMBLY.fewestRequests && this.isStartingUp(now, isRecent);
  }

  /** Counts the request as a possible effect. False when it is polling. */
  classify(request: Omit<TabRequest, 'id' | 'awaited'>, now: number): boolean {
    const history = this.#historyOf(request);
    const { watch } = this;
    if (!watch || this.loading) {
      const polls = history.isSteady(now);
      history.record(now);
      return !polls;
    }
    const late = now - (watch.inputAt ?? now) > PROMPT_MS;
    const suspect = history.isRecent(now) || (watch.young && late);
    const counts = watch.window.followed(history, 'request', now, { suspect });
    watch.hasWritten ||= counts && /^(POST|PUT|PATCH|DELETE)$/.test(request.method);
    return counts;
  }

  started(request: TabRequest, now: number, { type = '' } = {}): void {
    if (request.awaited && now < this.#startUpEnds) {
      this.#startUp.set(request.id, request.url);
      this.#askedAt.push(...(/script|stylesheet/i.test(type) ? [] : [now]));
    }
    if (!request.awaited || !this.watch || this.#historyOf(request).isSteady(now)) {
      return;
    }
    const { write, read, whileLoading, script } = PATIENCE_MS;
    const forAct = request.method === 'GET' ? read : write;
    const patience = /script/i.test(type) ? script : this.loading ? whileLoading : forAct;
    this.#open.set(request.id, { url: request.url, until: now + patience });
  }

  /** Its headers, or more of its body, have arrived. */
  progressed(id: string, now: number): void {
    this.#startUp.delete(id);
    const open = this.#open.get(id);
    if (open) {
      open.answeredAt ??= now;
      open.until = Math.min(now + BODY_PAUSE_MS, open.answeredAt + LONGEST_BODY_MS);
    }
  }

  /** An event stream may send nothing, not even its headers, until there is news. */
  markStream(url: string): void {
    this.#streams.add(url);
  }

  ended(id: string): void {
    this.#startUp.delete(id);
    this.#open.delete(id);
  }

  arePending(now: number): boolean {
    for (const [id, { url, until }] of this.#open) {
      if (until <= now || this.#streams.has(url)) {
        this.#open.delete(id);
      }
    }
    return this.#open.size > 0;
  }

  forgetPending(): void {
    this.#open.clear();
    this.#streams.clear();
  }

  /** Pollers add a time or a counter, and one endpoint may serve many purposes, told apart by the body. */
  #historyOf({ method, url, body }: Omit<TabRequest, 'id' | 'awaited'>): ChangeHistory {
    const address = url.slice(0, 500).replace(/\?.*/, maskDigits);
    const key = `${method} ${address} ${maskDigits(body.slice(0, 200))}`;
    const history = this.#histories.get(key) ?? new ChangeHistory();
    this.#histories.delete(key);
    this.#histories.set(key, history);
    if (this.#histories.size > MAX_KEYS) {
      const [oldest = ''] = this.#histories.keys();
      this.#histories.delete(oldest);
    }
    return history;
  }
}
