import { type Browser, browser } from 'wxt/browser';
import { ChangeHistory } from '../../page/watch/change-history';
import { DOUBT_MS, EffectWindow } from '../../page/watch/effect-window';
import type { Effect } from '../../protocol/effects';
import { type Dialog, dialogSchema } from '../../protocol/snapshot';
import type { RequestNews } from '../link/request-news';
import { DETACHED, type TabDebugger } from '../link/tab-debugger';
import type { Waiter } from '../waiter';
import { noteActing, notePosted } from './acting-addresses';
import { type NavigationNews, Navigations } from './navigations';
import { Rejections } from './rejections';
import { feedFromDebugger, feedFromWebRequest } from './request-feeds';
import { Requests } from './requests';

const REMEMBERED_URLS = 200;

interface Sources {
  id: number;
  cdp: TabDebugger;
  requests: RequestNews;
  waiter: Waiter;
  lifetime: AbortSignal;
}

/** What the browser, as opposed to the page's own document, shows of a tab. */
export class Activity {
  dialog: Dialog | undefined;
  /** How the last one was answered. Undefined if the debugger was lost first. */
  wasDialogAccepted: boolean | undefined;
  /** What an open `prompt` offers as its answer. */
  defaultPrompt: string | undefined;
  /** The last input asked for a file chooser. */
  openedChooser = false;
  /** The present document has opened a WebSocket, or used one. */
  hasSocket = false;
  /** Its document is known to have come by GET, so loading it again sends no form. */
  cameByGet = false;
  #askedByGet = false;
  /** An act that must be made only once is in progress. */
  isCommitting = false;
  #lastRequest = '';
  /** The top frame has asked for another page since the last input. */
  #hasLeft = false;
  /** Downloads that have begun, by address, until `Downloads` has found them. */
  readonly begunDownloads = new Set<string>();
  /** The addresses that the tab asked for lately, and when, by which a download is known to be its own. */
  readonly recentUrls = new Map<string, number>();
  readonly navigations: Navigations;
  readonly rejections: Rejections;
  readonly #requests = new Requests();
  readonly #waiter: Waiter;
  readonly #since = performance.now();
  readonly #frameHistories = new Map<number, ChangeHistory>();
  readonly #databaseHistory = new ChangeHistory();

  constructor({ id, cdp, requests, waiter, lifetime }: Sources) {
    this.#waiter = waiter;
    this.navigations = new Navigations(id, lifetime, (news) => this.#onNavigation(news));
    this.rejections = new Rejections(requests);
    const fed = { requests: this.#requests, rejections: this.rejections };
    feedFromWebRequest(requests, fed, (url) => this.#onRequest(url));
    requests.on('started', (details) => this.#onDocumentRequest(details), [
      'main_frame',
      'sub_frame',
    ]);
    feedFromDebugger(cdp, this.#requests, waiter.notify);
    cdp.onEvent((method, params) => this.#onDebuggerEvent(method, params));
  }

  /** Opens the window in which what happens may be an input's effect. */
  arm(): void {
    const young = performance.now() - Math.max(this.#since, this.navigations.loadedAt) < DOUBT_MS;
    this.#requests.watch = { window: new EffectWindow(), young };
    this.#requests.loading = false;
    this.openedChooser = false;
    this.#hasLeft = false;
    if (!this.dialog) {
      this.rejections.clear();
    }
    this.#requests.forgetPending();
    this.navigations.forgetFrames();
  }

  get hasWritten(): boolean {
    return this.#requests.watch?.hasWritten ?? false;
  }

  inputDelivered(): void {
    if (this.#requests.watch) {
      this.#requests.watch.inputAt = performance.now();
    }
  }

  /** Waits for whatever starts from now on, without taking it for an effect. */
  watchLoading(): void {
    this.#requests.watch = { window: new EffectWindow(), young: true };
    this.#requests.loading = true;
  }

  disarm(): void {
    this.#requests.watch = undefined;
  }

  caused(effect: Effect): void {
    this.#requests.watch?.window.caused(effect);
    this.#waiter.notify();
  }

  verdict(): { effects: Effect[]; doubtful: boolean } {
    return (
      this.#requests.watch?.window.verdict(performance.now()) ?? { effects: [], doubtful: false }
    );
  }

  /** A navigation or request that an act started is still on its way. */
  isPending(options?: { topOnly: boolean }): boolean {
    const now = performance.now();
    return this.navigations.arePending(now, options) || this.#requests.arePending(now);
  }

  /** The new page has all its scripts and data. */
  lacksOnlyPictures(): boolean {
    const now = performance.now();
    return this.navigations.awaitsPictures(now) && !this.#requests.arePending(now);
  }

  isStartingUp(isBlank: boolean): boolean {
    return this.#requests.isStartingUp(performance.now(), isBlank);
  }

  isAssembling(): boolean {
    return this.#requests.isAssembling(performance.now());
  }

  #onDocumentRequest(details: Browser.webRequest.OnBeforeRequestDetails): void {
    const { tabId, type, method, url, requestId, initiator } = details;
    const isRedirect = requestId === this.#lastRequest;
    const isTheAct = this.isCommitting && method === 'GET' && !isRedirect && !this.hasWritten;
    if (type === 'main_frame') {
      this.#askedByGet = method === 'GET';
      this.#lastRequest = requestId;
      this.#hasLeft = true;
      if (isTheAct) {
        noteActing(tabId, url);
      } else if (!this.#askedByGet) {
        notePosted(tabId, url);
      }
    } else if (isTheAct && !this.#hasLeft && url.startsWith(`${initiator}/`)) {
      // History brings a page back with its frames at the addresses that they had.
      browser.tabs.get(tabId).then(
        (tab) => noteActing(tabId, tab.url ?? ''),
        () => {},
      );
    }
  }

  #onRequest(url: string | undefined): void {
    if (url) {
      this.recentUrls.delete(url);
      this.recentUrls.set(url, performance.now());
      const [oldest = ''] = this.recentUrls.keys();
      this.recentUrls.delete(this.recentUrls.size > REMEMBERED_URLS ? oldest : '');
    }
    this.#waiter.notify();
  }

  #onNavigation({ kind, frameId }: NavigationNews): void {
    if (kind === 'committed' && frameId === 0) {
      this.hasSocket = false;
      this.cameByGet = this.#askedByGet;
      this.#requests.newDocument(performance.now());
      this.#frameHistories.clear();
    }
    if (frameId === 0 && (kind === 'started' || kind === 'committed')) {
      this.caused('navigation');
    } else if (kind === 'started' || kind === 'within') {
      // Advertisements reload, and some pages keep rewriting their address.
      const history = this.#frameHistories.get(frameId) ?? new ChangeHistory();
      this.#frameHistories.set(frameId, history);
      this.#mayBeEffect(history, 'navigation');
    }
    this.#waiter.notify();
  }

  #mayBeEffect(history: ChangeHistory, effect: Effect): void {
    const now = performance.now();
    const { watch, loading } = this.#requests;
    if (watch && !loading) {
      watch.window.followed(history, effect, now, { suspect: history.repeats(now) });
    } else {
      history.record(now);
    }
  }

  #onDebuggerEvent(method: string, params: unknown): void {
    if (method === 'Page.javascriptDialogOpening') {
      this.dialog = dialogSchema.parse(params);
      this.defaultPrompt = (params as { defaultPrompt?: string }).defaultPrompt;
      this.caused('dialog');
    } else if (method === 'Page.javascriptDialogClosed' || method === DETACHED) {
      const { result } = params as { result?: boolean };
      this.wasDialogAccepted = this.dialog ? result : this.wasDialogAccepted;
      if (this.dialog?.type === 'beforeunload' && !result) {
        this.navigations.cancel(0);
      }
      this.dialog = undefined;
    } else if (method === 'Page.downloadWillBegin') {
      this.begunDownloads.add((params as { url: string }).url);
      this.caused('download');
    } else if (method === 'Page.fileChooserOpened') {
      this.openedChooser = true;
    } else if (method.startsWith('Network.webSocket')) {
      this.hasSocket = true;
    } else if (method === 'Page.windowOpen') {
      this.caused('tab');
    } else if (method === 'Storage.indexedDBContentUpdated') {
      this.#mayBeEffect(this.#databaseHistory, 'storage');
    }
    this.#waiter.notify();
  }
}
