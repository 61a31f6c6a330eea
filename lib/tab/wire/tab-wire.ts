import type { Browser } from 'wxt/browser';
import type { Origin } from '../../wire/cause';
import { failureInBody, judgeError, leadsToSignIn, type Verdict } from '../../wire/judge-reply';
import type { Entry, Sighting, WriteLog } from '../../wire/write-log';
import type { DrivenTab } from '../driven-tab';
import type { RequestTypes } from '../link/request-news';
import { BLOCKED_BY_RULE } from '../site-block';
import { Interception, type Pause } from './interception';
import { toSighting } from './sighting';

/** The renderer tells of a request this much sooner than the browser, at most. */
const HINT_MS = 300;
const REDIRECTS = /^30[12378]$/;
const BROKE_OFF = /LENGTH_MISMATCH|INCOMPLETE_CHUNKED|CONNECTION_(?:RESET|CLOSED)/;
const TYPES: RequestTypes = ['main_frame', 'sub_frame', 'xmlhttprequest', 'ping'];

/**
 * Brings one tab's requests to the log. `webRequest` sees each from its start to its end, with or
 * without the debugger. Only the debugger can drop one by its content, and read a reply's body.
 */
export class TabWire {
  readonly interception: Interception;
  readonly #tab: DrivenTab;
  readonly #log: WriteLog;
  /** By the ids of `webRequest` and of the debugger. A request that only reads has an origin alone. */
  readonly #open = new Map<string, { entry?: Entry; origin?: Origin }>();
  /** Writes whose status has come, while the body that may refuse them has not. */
  readonly #replying = new Map<string, Entry | undefined>();
  readonly #hints = new Map<string, { origin?: Origin; at: number; isSeen?: boolean }>();

  constructor(tab: DrivenTab, log: WriteLog, rulesAreUp: () => boolean) {
    this.#tab = tab;
    this.#log = log;
    this.interception = new Interception(tab.id, tab.cdp, (pause, inWorker) =>
      pause.isReply ? void this.#onReply(pause) : this.#onRequest(pause, inWorker),
    );
    const { requests } = tab;
    requests.on('started', (details) => this.#onStart(details), TYPES);
    requests.on('redirected', ({ requestId, statusCode, redirectUrl }) =>
      this.#answered(this.#open.get(requestId)?.entry, statusCode, redirectUrl),
    );
    requests.on('answered', ({ requestId, statusCode }) => {
      const entry = this.#close(requestId);
      this.#answered(entry, statusCode);
      if (entry?.sent?.status === statusCode) {
        this.#replying.set(requestId, entry);
      }
    });
    requests.on('completed', ({ requestId }) => this.#replying.delete(requestId));
    requests.on('failed', ({ requestId, error }) => {
      const { sent } = this.#replying.get(requestId) ?? {};
      this.#replying.delete(requestId);
      if (sent?.outcome === 'accepted' && BROKE_OFF.test(error)) {
        Object.assign(sent, judgeError(error));
      }
      const entry = this.#close(requestId);
      const wasBlocked = entry && !entry.isJudged && error === BLOCKED_BY_RULE;
      if (wasBlocked && rulesAreUp() && entry.verdict?.drop) {
        log.drop(entry);
      } else if (wasBlocked && entry.sent?.incidental) {
        // The user's own blocker of trackers.
        log.forget(entry);
      }
      this.#conclude(entry, judgeError(error));
    });
    tab.cdp.onEvent((method, params) => {
      const { request } = params as { request?: { method: string; url: string } };
      const now = performance.now();
      if (
        method === 'Network.requestWillBeSent' &&
        request &&
        request.method !== 'GET' &&
        this.interception.isOn
      ) {
        const { isSeen, at = 0 } = this.#hints.get(request.url) ?? {};
        const isKnown = isSeen && now - at < HINT_MS;
        this.#hints.delete(request.url);
        if (!isKnown) {
          this.#hints.set(request.url, { origin: log.originAt(now), at: now });
        }
      }
    });
  }

  /** The page has made a request that has yet to reach the gate. */
  get expectsRequest(): boolean {
    return [...this.#hints.values()].some(
      ({ at, isSeen }) => !isSeen && performance.now() - at < HINT_MS,
    );
  }

  #onStart(details: Browser.webRequest.OnBeforeRequestDetails): void {
    // A redirect keeps its id.
    if (!this.#open.has(details.requestId)) {
      const sighting = toSighting(details);
      const origin = this.#takeOrigin(sighting);
      this.#open.set(details.requestId, {
        origin,
        entry: this.#log.enter(sighting, performance.now(), origin),
      });
    }
  }

  /** The renderer's news is in step with our input, so it tells best whose a request is. */
  #takeOrigin({ method, url }: Sighting): Origin | undefined {
    const now = performance.now();
    const hint = this.#hints.get(url);
    for (const [address, { at }] of this.#hints) {
      if (address === url || now - at > HINT_MS) {
        this.#hints.delete(address);
      }
    }
    if (hint && !hint.isSeen && now - hint.at < HINT_MS) {
      return hint.origin;
    }
    if (method !== 'GET') {
      this.#hints.set(url, { at: now, isSeen: true });
    }
    return this.#log.originAt(now);
  }

  #onRequest(pause: Pause, inWorker: boolean): void {
    const { sighting, event } = pause;
    const earlier = this.#open.get(event.redirectedRequestId ?? '')?.entry;
    this.#open.delete(event.redirectedRequestId ?? '');
    const entry = earlier ?? this.#judged(sighting, inWorker);
    if (!earlier && entry?.verdict?.drop) {
      pause.drop();
      this.#log.drop(entry);
    } else {
      if (entry) {
        this.#log.close(entry);
      }
      if (entry?.sent) {
        this.#open.set(event.requestId, { entry });
      }
      void pause.pass({ showsReply: entry?.sent !== undefined }).then((hasLeft) => {
        // `webRequest` may have told of its end before it was paused, and will not tell again.
        if (!hasLeft) {
          this.#open.delete(event.requestId);
          this.#conclude(entry, { outcome: 'unreached', said: 'net::ERR_ABORTED' });
        }
      });
    }
    this.#tab.waiter.notify();
  }

  #judged(sighting: Sighting, inWorker: boolean): Entry | undefined {
    const known = this.#log.find(sighting, this.interception.since);
    if (known) {
      this.#log.judge(known, sighting);
      return known;
    }
    // A service worker serves the user's other tabs too.
    const isAsked = this.#hints.has(sighting.url);
    const origin = this.#takeOrigin(sighting);
    const isOurs = !inWorker || isAsked || origin?.link !== 'none';
    return isOurs && origin ? this.#log.enter(sighting, performance.now(), origin) : undefined;
  }

  async #onReply(pause: Pause): Promise<void> {
    const { requestId, request, responseStatusCode: status = 0, responseErrorReason } = pause.event;
    const entry = this.#open.get(requestId)?.entry;
    const location = REDIRECTS.test(`${status}`) ? pause.header('location') : undefined;
    const body = location || responseErrorReason ? '' : await pause.body();
    if (location === undefined) {
      this.#open.delete(requestId);
    }
    if (responseErrorReason) {
      this.#conclude(entry, judgeError(responseErrorReason));
    } else if (entry?.sent) {
      const isRedirected = entry.sent.status !== null;
      const said = failureInBody(body, entry.sighting.url);
      if (/^PersistedQueryNotFound$/.test(said ?? '')) {
        // The server ran nothing, and the page now sends the operation in full.
        this.#log.forget(entry);
        return void pause.pass();
      }
      // A script that is answered with a whole page may have been given the sign-in in its place.
      const isPage = isRedirected || /^\s*<(?:!doctype )?html/i.test(body);
      this.#answered(entry, status, location ?? (isPage ? request.url : undefined), body);
      if (said !== undefined && /^(?:accepted|bad-status)$/.test(entry.sent.outcome)) {
        Object.assign(entry.sent, { said }, status < 400 && { outcome: 'bad-body' });
      }
    }
    void pause.pass();
  }

  #close(requestId: string): Entry | undefined {
    const { entry, origin } = this.#open.get(requestId) ?? {};
    this.#open.delete(requestId);
    if (origin && origin.link !== 'none' && !entry?.isRoutine && !this.#log.isUsersTurn) {
      origin.cause.wasAnswered(performance.now());
    }
    return entry;
  }

  /** `next` is where a redirect leads. The write's own status is the first, unless it was sent on as it was. */
  #answered(entry: Entry | undefined, status: number, next?: string, page?: string): void {
    const sent = entry && this.#log.close(entry).sent;
    if (entry && sent && sent.outcome !== 'sign-in') {
      if (next !== undefined && leadsToSignIn(entry.sighting.url, next, page)) {
        Object.assign(sent, { status: sent.status ?? status, outcome: 'sign-in' });
      } else if (sent.outcome === 'pending' && status !== 307 && status !== 308) {
        Object.assign(sent, { status, outcome: status < 400 ? 'accepted' : 'bad-status' });
      }
    }
    this.#tab.waiter.notify();
  }

  #conclude(entry: Entry | undefined, verdict: Verdict): void {
    if (entry?.sent?.outcome === 'pending') {
      // A request that asks leave of another origin first, and gets none, is never sent.
      const { isOn, since } = this.interception;
      const isUnsent = !entry.isJudged && isOn && entry.at >= since;
      // A page gives up what it sent in passing as it leaves.
      const { cause } = entry.origin ?? {};
      const sendsForm = (each: Entry) =>
        each !== entry && each.origin?.cause === cause && each.sent && each.sighting.navigates;
      const isAside = !cause?.facts.commits || this.#log.entries.some(sendsForm);
      const isGivenUp = /aborted$/i.test(verdict.said ?? '') && isAside;
      entry.sent.incidental ||= isGivenUp && !/connection/i.test(verdict.said ?? '');
      Object.assign(entry.sent, verdict, isUnsent && { outcome: 'unreached' });
    }
    if (entry) {
      this.#log.close(entry);
    }
    this.#tab.waiter.notify();
  }
}
