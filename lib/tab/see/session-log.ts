import type { Result } from '../../protocol/requests';
import { barredBy, type SiteRules } from '../../protocol/sites';
import type { DrivenTab } from '../driven-tab';
import type { RequestTypes } from '../link/request-news';
import { ATTACHED } from '../link/tab-debugger';
import type { TabStack } from '../tab-stack';
import { type ConsoleEvent, consoleText, type ThrownEvent, thrownText } from './console-text';

type Logs = Result<'logs'>;
/** With the addresses that it comes from or goes to, since the user's tab may visit a barred site. */
type Kept<Entry> = { entry: Entry; sites: string[]; id?: string };

const KEPT = 200;
/** More than a reply shows, so that a secret is found whole before its text is cut. */
const LONGEST_KEPT = 8000;
const ENABLE_MS = 2000;
/** Pictures, scripts and styles are listed only when they fail. */
const LISTED: RequestTypes = ['main_frame', 'sub_frame', 'xmlhttprequest', 'ping'];

/** What a session's pages have logged, thrown and asked for. Nothing here is redacted yet. */
export class SessionLog {
  readonly #stack: TabStack;
  readonly #console: Kept<Logs['console'][number]>[] = [];
  readonly #errors: Kept<Logs['errors'][number]>[] = [];
  readonly #requests: Kept<Logs['requests'][number]>[] = [];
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

  async read(rules: SiteRules, signal: AbortSignal): Promise<Logs> {
    this.hearConsole();
    const tab = await this.#stack.current.withDebugger(signal);
    await (tab.activity.dialog || tab.tryWithin(enable(tab), ENABLE_MS, signal));
    const allowed = <Entry>(list: Kept<Entry>[]) =>
      list.flatMap(({ entry, sites }) =>
        sites.some((url) => barredBy(rules, url)) ? [] : [entry],
      );
    return {
      console: allowed(this.#console),
      errors: allowed(this.#errors),
      requests: allowed(this.#requests),
      omitted: this.#omitted,
    };
  }

  #keep<T>(list: T[], entry: T): void {
    if (list.push(entry) > KEPT) {
      list.shift();
      this.#omitted++;
    }
  }

  #followRequests({ requests }: DrivenTab): void {
    type Details = { requestId: string; method: string; url: string; initiator?: string };
    const begin = ({ requestId: id, method, url, initiator = url }: Details, end = {}) =>
      this.#keep(this.#requests, {
        id,
        entry: { method, url: url.slice(0, LONGEST_KEPT), status: null, ...end },
        sites: [url, initiator].map((each) => each.slice(0, LONGEST_KEPT)),
      });
    const end = (details: Details & { statusCode?: number; error?: string }) => {
      const { requestId, url, statusCode: status = null, error } = details;
      const begun = this.#requests.findLast(({ id }) => id === requestId)?.entry;
      if (begun) {
        Object.assign(begun, { status: begun.status ?? status, error });
      } else if ((status ?? 400) >= 400 && !url.endsWith('/favicon.ico')) {
        begin(details, { status, error });
      }
    };
    requests.on('started', begin, LISTED);
    requests.on('redirected', end);
    requests.on('answered', end);
    requests.on('failed', end);
  }

  #followConsole(tab: DrivenTab): void {
    const origins = new Map<string, string>();
    // Each new attachment is told the page's messages again.
    let [latest, known] = [0, 0];
    tab.cdp.onEvent((method, params, session) => {
      if (method === ATTACHED || method === 'Target.attachedToTarget') {
        known = method === ATTACHED ? latest : known;
        void (this.#hearsConsole && enable(tab));
      } else if (method === 'Runtime.executionContextCreated') {
        const { id, origin } = (params as { context: { id: number; origin: string } }).context;
        origins.set(`${session} ${id}`, origin);
      } else if (method === 'Runtime.executionContextDestroyed') {
        origins.delete(
          `${session} ${(params as { executionContextId: number }).executionContextId}`,
        );
      } else if (method === 'Runtime.consoleAPICalled' || method === 'Runtime.exceptionThrown') {
        const event = params as ConsoleEvent | ThrownEvent;
        const { executionContextId } = 'args' in event ? event : event.exceptionDetails;
        latest = Math.max(latest, event.timestamp);
        const origin = origins.get(`${session} ${executionContextId}`) ?? tab.origin;
        // An extension's content script is no part of the page.
        if (event.timestamp > known && !origin.startsWith('chrome-extension:')) {
          this.#note(event, [origin]);
        }
      }
    });
  }

  #note(event: ConsoleEvent | ThrownEvent, sites: string[]): void {
    if ('args' in event) {
      const level = event.type === 'warning' ? 'warn' : event.type;
      this.#keep(this.#console, {
        entry: { level, text: consoleText(event).slice(0, LONGEST_KEPT) },
        sites,
      });
    } else {
      this.#keep(this.#errors, {
        entry: { text: thrownText(event).slice(0, LONGEST_KEPT) },
        sites,
      });
    }
  }
}

function enable({ cdp }: DrivenTab): Promise<unknown> {
  const sessions = cdp.attached ? [undefined, ...cdp.frameSessions] : [];
  return Promise.allSettled(sessions.map((session) => cdp.send('Runtime.enable', {}, session)));
}
