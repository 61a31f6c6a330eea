import { browser } from 'wxt/browser';
import { messageOf } from '../../protocol/errors';
import { judgeRequest } from '../../wire/judge-request';
import { readRequest } from '../../wire/read-request';
import type { Sighting } from '../../wire/write-log';
import { DETACHED, type TabDebugger } from '../link/tab-debugger';

/** `Fetch.requestPaused`. With a status or an error, it is the reply that is paused. */
export interface Paused {
  requestId: string;
  redirectedRequestId?: string;
  resourceType: string;
  request: {
    method: string;
    url: string;
    postData?: string;
    postDataEntries?: { bytes?: string }[];
    headers: Record<string, string>;
  };
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: { name: string; value: string }[];
}

interface Attached {
  sessionId: string;
  waitingForDebugger?: boolean;
}

const LET_START = 'Runtime.runIfWaitingForDebugger';

type Send = <T>(method: string, params: Record<string, unknown>) => Promise<T>;

const PATTERNS = [
  ...['Document', 'XHR', 'Fetch', 'Ping'].map((resourceType) => ({ resourceType })),
  // A script can send a GET by loading a picture or another script. Pausing them all would slow each page.
  ...['delete', 'remove', 'destroy', 'vote', 'like', 'follow', 'subscribe', 'logout'].flatMap(
    (word) =>
      ['Image', 'Script'].map((resourceType) => ({ resourceType, urlPattern: `*${word}*` })),
  ),
];
const LONGEST_BODY = { json: 2_000_000, text: 100_000 };

function fromBase64(encoded: string): string {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  return new TextDecoder().decode(bytes);
}

/** Chrome's text of a body loses bytes that are not UTF-8, and with them the end of a file's part. */
function bodyOf({ postData, postDataEntries }: Paused['request']): string | undefined {
  const parts = postData?.startsWith('--') === false ? undefined : postDataEntries;
  return parts?.map(({ bytes = '' }) => fromBase64(bytes)).join('') ?? postData;
}

/** One paused request or reply. Chrome lets it go if the debugger detaches, so it is settled at once. */
export class Pause {
  readonly event: Paused;
  readonly #send: Send;

  constructor(event: Paused, send: Send) {
    this.event = event;
    this.#send = send;
  }

  get isReply(): boolean {
    return (this.event.responseStatusCode ?? this.event.responseErrorReason) !== undefined;
  }

  get sighting(): Sighting {
    const { request, resourceType } = this.event;
    const headers = Object.entries(request.headers).map(([name, value]) => [
      name.toLowerCase(),
      value,
    ]);
    return {
      method: request.method,
      url: request.url,
      body: bodyOf(request),
      headers: Object.fromEntries(headers),
      isBeacon: resourceType === 'Ping',
      navigates: resourceType === 'Document',
    };
  }

  header(name: string): string | undefined {
    return this.event.responseHeaders?.find((each) => each.name.toLowerCase() === name)?.value;
  }

  /** Empty unless it is JSON or short text: reading a stream would keep it from the page. */
  async body(): Promise<string> {
    const type = this.header('content-type') ?? '';
    const length = Number(this.header('content-length') ?? Number.NaN);
    const isJson = /[/+]json\b(?!-seq)/.test(type) && !/stream/.test(type);
    const isText =
      /^text\/(?:html|plain|javascript)|[/+]xml\b|^$/.test(type) &&
      this.event.resourceType !== 'Document';
    const { headers, postData = '' } = this.event.request;
    const asksForStream =
      /stream|jsonl|ndjson/.test(
        `${Object.entries(headers).filter(([name]) => /accept/i.test(name))}`,
      ) || /"stream": ?true/.test(postData);
    // Scripts on a server often label their JSON as a page, and give no length.
    const isShort = length <= LONGEST_BODY.text || (Number.isNaN(length) && /html|xml/.test(type));
    const isOpenEnded = Number.isNaN(length) && asksForStream;
    if (isOpenEnded || (isJson ? length > LONGEST_BODY.json : !(isText && isShort))) {
      return '';
    }
    const read = await this.#command<{ body: string; base64Encoded: boolean }>('getResponseBody');
    return read?.base64Encoded ? fromBase64(read.body) : (read?.body ?? '');
  }

  /** False if the page had given the request up, so that it did not leave. */
  pass({ showsReply = false } = {}): Promise<boolean> {
    const { requestId } = this.event;
    const params = showsReply ? { requestId, interceptResponse: true } : { requestId };
    return this.#send('Fetch.continueRequest', params).then(
      () => true,
      (error) => !/Invalid InterceptionId/.test(messageOf(error)),
    );
  }

  /** A navigation that is answered with 204 leaves the page, and all that was entered, as it is. */
  drop(): void {
    void (this.event.resourceType === 'Document'
      ? this.#command('fulfillRequest', { responseCode: 204 })
      : this.#command('failRequest', { errorReason: 'BlockedByClient' }));
  }

  /** The page may have given the request up meanwhile. */
  #command<T>(name: string, params = {}): Promise<T | undefined> {
    const { requestId } = this.event;
    return this.#send<T>(`Fetch.${name}`, { requestId, ...params }).catch(() => undefined);
  }
}

/** Pauses the requests of a tab, its frames in other processes and its service workers, while it is on. */
export class Interception {
  static readonly #tabIds = new Set<number>();
  /** When it last came on. */
  since = 0;
  readonly #cdp: TabDebugger;
  readonly #tabId: number;
  #enabling: Promise<unknown> | undefined;

  constructor(tabId: number, cdp: TabDebugger, onPause: (pause: Pause, inWorker: boolean) => void) {
    this.#cdp = cdp;
    this.#tabId = tabId;
    cdp.onEvent((method, params, sessionId) => {
      if (method === 'Fetch.requestPaused' && Interception.#tabIds.has(tabId)) {
        const pause = new Pause(params as Paused, (name, args) => cdp.send(name, args, sessionId));
        onPause(pause, cdp.workerSessions.has(sessionId ?? ''));
      } else if (method === 'Target.attachedToTarget') {
        const { sessionId: id, waitingForDebugger } = params as Attached;
        if (this.#enabling && this.#sessions().includes(id)) {
          this.#enabling = Promise.all([this.#enabling, this.#enableNew(id)]);
        }
        if (waitingForDebugger) {
          cdp.send(LET_START, {}, id).catch(() => {});
        }
      } else if (method === DETACHED) {
        this.#enabling = undefined;
        Interception.#tabIds.delete(tabId);
      }
    });
  }

  get isOn(): boolean {
    return this.#enabling !== undefined;
  }

  /** Does nothing without the debugger; `isOn` tells. */
  async turnOn(isReadOnly: boolean): Promise<void> {
    if (this.#cdp.attached) {
      Interception.#tabIds.add(this.#tabId);
      this.#enabling ??= Promise.all(this.#sessions().map((each) => this.#enable(each))).then(
        () => {
          this.since = performance.now();
        },
      );
      await Promise.all([this.#enabling, this.#cdp.holdNewFrames(isReadOnly)]);
    }
  }

  turnOff(): void {
    for (const sessionId of this.#enabling ? this.#sessions() : []) {
      this.#cdp.send('Fetch.disable', {}, sessionId).catch(() => {});
    }
    this.#enabling = undefined;
    void this.#cdp.holdNewFrames(false);
  }

  #sessions(): (string | undefined)[] {
    return [undefined, ...this.#cdp.frameSessions, ...this.#cdp.workerSessions];
  }

  #enable(sessionId: string | undefined): Promise<unknown> {
    return this.#cdp.send('Fetch.enable', { patterns: PATTERNS }, sessionId).catch(() => {});
  }

  /**
   * A frame that is attached on its way to a document does not hand the setting on to that document.
   * Chrome answers for the frame's renderer only once the document has come.
   */
  async #enableNew(sessionId: string): Promise<void> {
    await this.#enable(sessionId);
    if (this.#cdp.frameSessions.has(sessionId)) {
      await this.#cdp.send('Page.getFrameTree', {}, sessionId).catch(() => {});
      await (this.isOn && this.#enable(sessionId));
    }
  }

  /**
   * Requests go on being paused when the worker has stopped, and wake the next. That one knows no
   * act, so it drops whatever may write. Call it as the worker starts.
   */
  static settleOrphans(): void {
    browser.debugger.onEvent.addListener((source, method, params) => {
      const isOrphan = !Interception.#tabIds.has(source.tabId ?? -1);
      const { sessionId, waitingForDebugger } = (params ?? {}) as Partial<Attached>;
      if (isOrphan && waitingForDebugger) {
        browser.debugger.sendCommand({ ...source, sessionId }, LET_START).catch(() => {});
      }
      if (method !== 'Fetch.requestPaused' || !isOrphan) {
        return;
      }
      const send = ((name, args) => browser.debugger.sendCommand(source, name, args)) as Send;
      const pause = new Pause(params as unknown as Paused, send);
      const isFollowUp = pause.isReply || pause.event.redirectedRequestId !== undefined;
      if (isFollowUp || judgeRequest(readRequest(pause.sighting)) === 'read') {
        void pause.pass();
      } else {
        pause.drop();
      }
      // No worker will hear of this frame again, so none would ever let it go.
      if (source.sessionId) {
        send('Fetch.disable', {}).catch(() => {});
      }
    });
  }
}
