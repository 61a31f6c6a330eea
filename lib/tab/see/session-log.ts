import { browser } from 'wxt/browser';
import type { Result } from '../../protocol/requests';
import type { DrivenTab } from '../driven-tab';
import { ATTACHED } from '../link/tab-debugger';
import { listen } from '../listen';
import type { TabStack } from '../tab-stack';
import { type ConsoleEvent, consoleText, type ThrownEvent, thrownText } from './console-text';

type Logs = Result<'logs'>;
type Request = Logs['requests'][number];

const KEPT = 200;
/** More than a reply shows, so that a secret is found whole before its text is cut. */
const LONGEST_KEPT = 8000;
const ENABLE_MS = 2000;
/** Pictures, scripts and styles are listed only when they fail. */
const LISTED = ['main_frame', 'sub_frame', 'xmlhttprequest', 'ping'] as const;

/** What a session's pages have logged, thrown and asked for. Nothing here is redacted yet. */
export class SessionLog {
  readonly #stack: TabStack;
  readonly #console: Logs['console'] = [];
  readonly #errors: Logs['errors'] = [];
  readonly #requests: (Request & { id: string })[] = [];
  #omitted = 0;
  #hearsConsole = false;

  constructor(stack: TabStack) {
    this.#stack = stack;
    stack.forEachTab((tab) => {
      this.#followRequests(tab);
      this.#followConsole(tab);
    });
  }

  /** It costs every page some time, so a run does without. Chrome then tells what the present page logged earlier. */
  hearConsole(): void {
    if (!this.#hearsConsole) {
      this.#hearsConsole = true;
      this.#stack.tabs.forEach(enable);
    }
  }

  async read(signal: AbortSignal): Promise<Logs> {
    this.hearConsole();
    const tab = await this.#stack.current.withDebugger(signal);
    await (tab.activity.dialog || tab.tryWithin(enable(tab), ENABLE_MS, signal));
    const requests = this.#requests.map(({ id: _, ...request }) => request);
    return { console: this.#console, errors: this.#errors, requests, omitted: this.#omitted };
  }

  #keep<T>(list: T[], entry: T): void {
    if (list.push(entry) > KEPT) {
      list.shift();
      this.#omitted++;
    }
  }

  #followRequests({ id: tabId, lifetime }: DrivenTab): void {
    const { onBeforeRequest, onBeforeRedirect, onResponseStarted, onErrorOccurred } =
      browser.webRequest;
    const filter = { urls: ['<all_urls>'], tabId };
    type Details = { requestId: string; method: string; url: string };
    const begin = ({ requestId: id, method, url }: Details, end = {}): undefined =>
      void this.#keep(this.#requests, {
        id,
        method,
        url: url.slice(0, LONGEST_KEPT),
        status: null,
        ...end,
      });
    const end = (details: Details & { statusCode?: number; error?: string }) => {
      const { requestId, url, statusCode: status = null, error } = details;
      const begun = this.#requests.findLast(({ id }) => id === requestId);
      if (begun) {
        Object.assign(begun, { status: begun.status ?? status, error });
      } else if ((status ?? 400) >= 400 && !url.endsWith('/favicon.ico')) {
        begin(details, { status, error });
      }
    };
    listen(onBeforeRequest, lifetime, (each) => begin(each), { ...filter, types: [...LISTED] });
    listen(onBeforeRedirect, lifetime, end, filter);
    listen(onResponseStarted, lifetime, end, filter);
    listen(onErrorOccurred, lifetime, end, filter);
  }

  #followConsole(tab: DrivenTab): void {
    const others = new Set<string>();
    // Each new attachment is told the page's messages again.
    let [latest, known] = [0, 0];
    tab.cdp.onEvent((method, params, session) => {
      if (method === ATTACHED || method === 'Target.attachedToTarget') {
        known = method === ATTACHED ? latest : known;
        void (this.#hearsConsole && enable(tab));
      } else if (method === 'Runtime.executionContextCreated') {
        const { id, origin } = (params as { context: { id: number; origin: string } }).context;
        // An extension's content script is no part of the page.
        others[origin.startsWith('chrome-extension:') ? 'add' : 'delete'](`${session} ${id}`);
      } else if (method === 'Runtime.consoleAPICalled' || method === 'Runtime.exceptionThrown') {
        const event = params as ConsoleEvent | ThrownEvent;
        const { executionContextId } = 'args' in event ? event : event.exceptionDetails;
        latest = Math.max(latest, event.timestamp);
        if (event.timestamp > known && !others.has(`${session} ${executionContextId}`)) {
          this.#note(event);
        }
      }
    });
  }

  #note(event: ConsoleEvent | ThrownEvent): void {
    if ('args' in event) {
      const level = event.type === 'warning' ? 'warn' : event.type;
      this.#keep(this.#console, { level, text: consoleText(event).slice(0, LONGEST_KEPT) });
    } else {
      this.#keep(this.#errors, { text: thrownText(event).slice(0, LONGEST_KEPT) });
    }
  }
}

function enable({ cdp }: DrivenTab): Promise<unknown> {
  const sessions = cdp.attached ? [undefined, ...cdp.frameSessions] : [];
  return Promise.allSettled(sessions.map((session) => cdp.send('Runtime.enable', {}, session)));
}
