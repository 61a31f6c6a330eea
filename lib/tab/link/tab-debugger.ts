import { browser } from 'wxt/browser';
import { messageOf } from '../../protocol/errors';
import { listen } from '../listen';

export type DebuggerListener = (method: string, params: unknown, sessionId?: string) => void;

const AUTO_ATTACH = {
  autoAttach: true,
  waitForDebuggerOnStart: false,
  flatten: true,
  filter: [{ type: 'iframe' }, { type: 'service_worker' }],
};
/** Chrome then holds a page's workers too, and only one that is attached can be let go. */
const HOLDING = {
  ...AUTO_ATTACH,
  waitForDebuggerOnStart: true,
  filter: [...AUTO_ATTACH.filter, { type: 'worker' }, { type: 'worklet' }],
};
/** After a refusal, such as another extension's frame in the page, Chrome is not asked again sooner. */
const RETRY_AFTER_MS = 2000;
const CLOCK_SLACK_MS = 5;

/** `chrome.debugger` on one tab. Everything but rung 3, dialogs and screenshots works without it. */
export class TabDebugger {
  attached = false;
  /** Chrome's own words, if it refused the last attempt. They may name a company's policy. */
  refusal: string | undefined;
  /** The sessions of cross-site frames, which run in processes of their own. */
  readonly frameSessions = new Set<string>();
  readonly workerSessions = new Set<string>();
  /** The origins whose databases this attachment reports on. */
  readonly trackedOrigins = new Set<string>();
  readonly #target: { tabId: number };
  readonly #listeners: DebuggerListener[] = [];
  readonly #awaited = new Map<string, () => void>();
  #notBefore = 0;
  #autoAttach = AUTO_ATTACH;
  #inputs = { pending: 0, lastAt: 0 };

  constructor(tabId: number, lifetime: AbortSignal) {
    this.#target = { tabId };
    listen(browser.debugger.onEvent, lifetime, (source, method, params) => {
      if (source.tabId === tabId) {
        this.#onEvent(method, params, source.sessionId);
      }
    });
    listen(browser.debugger.onDetach, lifetime, (source, reason) => {
      if (source.tabId === tabId) {
        // The user's Cancel on Chrome's debugging bar stands for as long as we hold this tab.
        this.#lost(reason === 'canceled_by_user' ? Number.POSITIVE_INFINITY : 0);
      }
    });
    lifetime.addEventListener('abort', () => void this.detach());
  }

  onEvent(listener: DebuggerListener): void {
    this.#listeners.push(listener);
  }

  /** Only the latest wait for each event is kept. */
  nextEvent(method: string): Promise<void> {
    return new Promise((resolve) => this.#awaited.set(method, resolve));
  }

  /**
   * Does nothing where Chrome refuses; `attached` tells. A tab that is on its way to its first page is
   * given the focus only on `arrival`: showing and hiding it before then can crash its opener's renderer.
   */
  async attach(arrival?: Promise<unknown>): Promise<void> {
    if (this.attached || performance.now() < this.#notBefore) {
      return;
    }
    try {
      await browser.debugger.attach(this.#target, '1.3').catch((error) => {
        // Our own attachment survives a restart of the worker. If another debugger is attached, the
        // commands below fail.
        if (!/already attached/.test(messageOf(error))) {
          throw error;
        }
      });
      this.attached = true;
      this.refusal = undefined;
      const focus = () => this.send('Emulation.setFocusEmulationEnabled', { enabled: true });
      arrival?.then(focus).catch(() => {});
      await Promise.all([
        // Without these, a dialog hangs the tab, and a tab that was never shown loses real input.
        this.send('Page.enable'),
        this.send('Inspector.enable').catch(() => {}),
        arrival ? undefined : focus(),
        this.send('Network.enable', {
          maxTotalBufferSize: 0,
          maxResourceBufferSize: 0,
          maxPostDataSize: 4096,
        }),
        this.send('Target.setAutoAttach', AUTO_ATTACH),
      ]);
      this.#onEvent(ATTACHED, {});
    } catch (error) {
      this.refusal = messageOf(error);
      this.#lost(RETRY_AFTER_MS);
    }
  }

  /** While it is on, a new frame of another site starts only after what listeners send as it is attached. */
  async holdNewFrames(isOn: boolean): Promise<void> {
    if (this.attached && isOn !== this.#autoAttach.waitForDebuggerOnStart) {
      this.#autoAttach = isOn ? HOLDING : AUTO_ATTACH;
      const set = (id?: string) => this.send('Target.setAutoAttach', this.#autoAttach, id);
      await Promise.allSettled([undefined, ...this.frameSessions].map(set));
    }
  }

  async detach(): Promise<void> {
    if (this.attached) {
      this.#lost(0);
      await browser.debugger.detach(this.#target).catch(() => {});
    }
  }

  async send<T = unknown>(
    method: string,
    params: Record<string, unknown> = {},
    sessionId?: string,
  ): Promise<T> {
    const isInput = method.startsWith('Input.');
    this.#inputs.pending += Number(isInput);
    try {
      return (await browser.debugger.sendCommand(
        { ...this.#target, sessionId },
        method,
        params,
      )) as T;
    } catch (error) {
      if (wasNeverSent(error)) {
        this.#lost(0);
      }
      throw error;
    } finally {
      if (isInput) {
        this.#inputs = { pending: this.#inputs.pending - 1, lastAt: Date.now() };
      }
    }
  }

  /** Whether real input that a page got at this time of day can have been ours. */
  wasSending(at: number): boolean {
    return this.#inputs.pending > 0 || at <= this.#inputs.lastAt + CLOCK_SLACK_MS;
  }

  #lost(retryAfterMs: number): void {
    this.attached = false;
    this.#autoAttach = AUTO_ATTACH;
    this.frameSessions.clear();
    this.workerSessions.clear();
    this.trackedOrigins.clear();
    this.#notBefore = Math.max(this.#notBefore, performance.now() + retryAfterMs);
    this.#onEvent(DETACHED, {});
  }

  #onEvent(method: string, params: unknown, from?: string): void {
    const { sessionId = '', targetInfo } = (params ?? {}) as {
      sessionId?: string;
      targetInfo?: { type: string };
    };
    if (method === 'Target.attachedToTarget' && targetInfo?.type === 'service_worker') {
      this.workerSessions.add(sessionId);
    } else if (method === 'Target.attachedToTarget' && targetInfo?.type === 'iframe') {
      this.frameSessions.add(sessionId);
      // Attaching is not inherited, so each frame is asked for its own; it may be gone by now.
      this.send('Target.setAutoAttach', this.#autoAttach, sessionId).catch(() => {});
    } else if (method === 'Target.detachedFromTarget') {
      this.frameSessions.delete(sessionId);
      this.workerSessions.delete(sessionId);
    }
    this.#awaited.get(method)?.();
    for (const listener of this.#listeners) {
      listener(method, params, from);
    }
  }
}

/** Passed to listeners as if they were events of the protocol. */
export const ATTACHED = 'attached';
export const DETACHED = 'detached';

/** Chrome refused the command outright, as opposed to losing the tab while it ran. */
export function wasNeverSent(error: unknown): boolean {
  return /not attached|Cannot access/.test(messageOf(error));
}
