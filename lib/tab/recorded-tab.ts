import { browser } from 'wxt/browser';
import type { Deed, HeardWrite } from '../protocol/deed';
import { isHarm, judgeRequest } from '../wire/judge-request';
import { readRequest } from '../wire/read-request';
import { DrivenTab } from './driven-tab';
import { listen } from './listen';
import { probeListeners } from './see/listener-probe';
import { toSighting } from './wire/sighting';

/** How often the page's listeners are looked for, so that a recorded control is the row that a run will see. */
const PROBE_MS = 400;
const FLUSH_MS = 2000;
const BY_HAND = /^(?:typed|auto_bookmark|generated|keyword)$/;

export interface Heard {
  deed(deed: Deed): void;
  write(id: string, write: HeardWrite): void;
  /** Whether a page of this address may be recorded. */
  allows(url: string): boolean;
}

/** A tab in which a person is recording: its frames, and what no frame can see. */
export class RecordedTab {
  readonly #tab: DrivenTab;
  readonly #heard: Heard;
  readonly #visited: string[] = [];
  #isOn = true;

  constructor(id: number, heard: Heard) {
    this.#tab = new DrivenTab(id, () => {});
    this.#heard = heard;
    this.#hearNavigations();
    this.#hearDialogs();
    this.#hearWrites();
  }

  /** Resolves once the documents that are there record. Later ones do as they come. */
  async start(): Promise<void> {
    const tab = this.#tab;
    await tab.withDebugger(tab.lifetime).catch(() => {});
    this.#visited.push((await browser.tabs.get(tab.id)).url ?? '');
    await this.#briefly([this.#keepUp()]);
  }

  /** A frame may come, or be written anew, with no event to tell of it. */
  async #keepUp(): Promise<void> {
    const tab = this.#tab;
    const frames = await browser.webNavigation.getAllFrames({ tabId: tab.id }).catch(() => []);
    await this.#briefly((frames ?? []).map(({ frameId, url }) => this.#record(frameId, url)));
    await probeListeners(tab, tab.lifetime).catch(() => {});
    setTimeout(() => this.#isOn && !tab.isGone && this.#keepUp(), PROBE_MS);
  }

  /** Has each frame tell its last, and lets go of the tab. */
  async stop(): Promise<void> {
    this.#isOn = false;
    await this.#briefly(this.#tab.frames.live().map((link) => link.call('record', { on: false })));
    await this.#tab.cdp.detach();
    this.#tab.release();
  }

  /** A frame that shows a dialog does not answer. */
  #briefly(work: Promise<unknown>[]): Promise<unknown> {
    const late = new Promise((resolve) => setTimeout(resolve, FLUSH_MS));
    return Promise.race([Promise.allSettled(work), late]);
  }

  async #record(frameId: number, url: string): Promise<void> {
    if (this.#isOn && this.#heard.allows(url)) {
      await (await this.#tab.frames.link(frameId)).call('record', { on: this.#isOn });
    }
  }

  #tell(deed: Pick<Deed, 'op' | 'url'> & Partial<Deed>): void {
    if (this.#heard.allows(deed.url)) {
      this.#heard.deed({ id: crypto.randomUUID(), at: Date.now(), tab: this.#tab.id, ...deed });
    }
  }

  #hearNavigations(): void {
    const tab = this.#tab;
    const { onCommitted, onHistoryStateUpdated } = browser.webNavigation;
    const onMove = (move: {
      tabId: number;
      frameId: number;
      url: string;
      transitionType: string;
      transitionQualifiers: string[];
    }) => {
      const { tabId, frameId, url, transitionType, transitionQualifiers: how } = move;
      const from = this.#visited.at(-1) ?? '';
      if (tabId !== tab.id || frameId !== 0 || from === url) {
        return;
      }
      const isBack = how.includes('forward_back') && this.#visited.at(-2) === url;
      this.#visited.splice(isBack ? -1 : this.#visited.length, 1, ...(isBack ? [] : [url]));
      const isTyped = BY_HAND.test(transitionType) || how.includes('from_address_bar');
      const isUsers = how.includes('forward_back') ? !tab.isTraversalExpected() : isTyped;
      if (isUsers && this.#heard.allows(url)) {
        this.#tell(isBack ? { op: 'BACK', url: from } : { op: 'GO', url: from, value: url });
      }
    };
    const onDocument = ({ tabId, frameId, url }: { tabId: number; frameId: number; url: string }) =>
      void (tabId === tab.id && this.#record(frameId, url).catch(() => {}));
    listen(onCommitted, tab.lifetime, onMove);
    listen(onHistoryStateUpdated, tab.lifetime, (move) =>
      move.transitionQualifiers.includes('forward_back')
        ? onMove(move)
        : onMove({ ...move, transitionType: 'link', transitionQualifiers: [] }),
    );
    listen(onCommitted, tab.lifetime, onDocument);
  }

  #hearDialogs(): void {
    let open = { message: '', type: '', url: '' };
    this.#tab.cdp.onEvent((method, params) => {
      if (method === 'Page.javascriptDialogOpening') {
        open = params as typeof open;
      } else if (method === 'Page.javascriptDialogClosed') {
        const { result, userInput } = params as { result: boolean; userInput: string };
        const yes = open.type === 'prompt' ? `accept:${userInput}` : 'accept';
        const value = result || open.type === 'alert' ? yes : 'dismiss';
        const agreed = result && open.type !== 'alert';
        this.#tell({ op: 'DIALOG', url: open.url, dialog: open.message, value, agreed });
      }
    });
  }

  #hearWrites(): void {
    const { id: tabId, lifetime } = this.#tab;
    const { onBeforeRequest, onHeadersReceived } = browser.webRequest;
    const filter = { urls: ['<all_urls>'], tabId };
    const open = new Map<string, HeardWrite>();
    listen(
      onBeforeRequest,
      lifetime,
      (details): undefined => {
        const request = readRequest(toSighting(details), [details.initiator]);
        const kind = judgeRequest(request);
        const isAside =
          details.type === 'ping' || (request.isForeign && !details.type.endsWith('_frame'));
        if ((kind === 'write' || isHarm(kind)) && !isAside && !open.has(details.requestId)) {
          const write = { at: details.timeStamp, method: details.method, status: null };
          open.set(details.requestId, write);
          this.#heard.write(details.requestId, write);
        }
      },
      filter,
      ['requestBody'],
    );
    listen(
      onHeadersReceived,
      lifetime,
      ({ requestId, statusCode }): undefined => {
        const write = open.get(requestId);
        if (write?.status === null) {
          this.#heard.write(requestId, Object.assign(write, { status: statusCode }));
        }
      },
      filter,
    );
  }
}
