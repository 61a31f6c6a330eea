import { type Browser, browser } from 'wxt/browser';
import { messageOf } from '../protocol/errors';
import type { FrameBatch, FrameMessage } from '../protocol/frame-messages';
import { FRAME_PORT_NAME } from '../protocol/frame-names';
import type { Predicate } from '../protocol/predicate';
import { awaitsOurPointer } from './act/guard';
import { whenFrameIsWanted } from './dom/task';
import { frameHandlers, GREETING } from './frame-handlers';
import { Picker } from './picker';
import { Recorder } from './record/recorder';
import { Registry } from './see/registry';
import { SurveyCache } from './see/survey-cache';
import { StopBar } from './stop-bar';
import { Watcher } from './watch/watcher';

declare global {
  /** Kept in the content script's isolated world, which DevTools can see and the page cannot. */
  var jevwRegistry: Registry | undefined;
}

/** Answers the worker's calls for the life of this document, however often it is injected. */
export function serveFrame(predicates: readonly Predicate[]): void {
  // An element with this id is a property of the window too, but not its own.
  if (Object.hasOwn(globalThis, 'jevwRegistry')) {
    return;
  }
  const registry = new Registry();
  globalThis.jevwRegistry = registry;

  let worker: Browser.runtime.Port | undefined;
  const send = (message: FrameMessage) => worker?.postMessage(message);
  const bar = new StopBar(() => send({ kind: 'stop' }));
  const recorder = new Recorder(registry);
  const picker = new Picker(registry, (id) => send({ kind: 'picked', id }));
  const watcher = new Watcher((kind) => send({ kind }));
  whenFrameIsWanted(() => send({ kind: 'draws' }));
  const page = { registry, watcher, surveys: new SurveyCache(watcher) };
  const handlers = frameHandlers(page, predicates, { bar, picker, recorder });

  // Chrome does not say which frame an `iframe` holds, so the parent posts it a token to report.
  const onGreeting = (event: MessageEvent) => {
    const token = event.source === parent ? event.data?.[GREETING] : undefined;
    if (typeof token === 'string') {
      event.stopImmediatePropagation();
      send({ kind: 'greeted', token });
    }
  };

  // Chrome reports the page's `history.back()` and the user's Back button alike.
  globalThis.navigation?.addEventListener('navigate', ({ navigationType, userInitiated }) => {
    if (navigationType === 'traverse' && !userInitiated) {
      send({ kind: 'traversing' });
    }
  });

  const onInput = ({ isTrusted, timeStamp, type }: Event) => {
    if (isTrusted && (type === 'keydown' || !awaitsOurPointer())) {
      // A dialog can hold an event up, so its own time counts.
      send({ kind: 'touched', at: Date.now() - (performance.now() - timeStamp) });
    }
  };

  const answer = async ({ id, calls }: FrameBatch, port: Browser.runtime.Port) => {
    const reply: FrameMessage = { kind: 'answers', id, answers: [] };
    try {
      for (const { method, args } of calls) {
        reply.answers.push({ result: await handlers[method](args as never) });
      }
    } catch (error) {
      reply.error = messageOf(error);
    }
    if (port === worker) {
      send(reply);
    }
  };

  // Added again with each call, because `document.open()` removes every listener.
  const hearInput = () => {
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(type, onInput, true);
    }
  };
  hearInput();

  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== FRAME_PORT_NAME) {
      return;
    }
    worker = port;
    port.onMessage.addListener((batch: FrameBatch) => {
      window.addEventListener('message', onGreeting, true);
      hearInput();
      void answer(batch, port);
    });
    port.onDisconnect.addListener(() => {
      if (worker === port) {
        worker = undefined;
        void handlers.unguard({});
        void handlers.disarm({});
        void handlers.outline({});
        void handlers.bar({});
        void handlers.pick({});
        recorder.noteWorkerGone();
        wakeWorker();
      }
    });
  });
}

/** If the worker was stopped, a message starts the next. It carries nothing, and nobody reads it. */
function wakeWorker(): void {
  // The id is gone once the extension has been removed or reloaded.
  if (window === top && browser.runtime?.id) {
    browser.runtime.sendMessage(null).catch(() => {});
  }
}
