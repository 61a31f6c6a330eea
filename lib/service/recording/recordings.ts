import { browser } from 'wxt/browser';
import { newFlow } from '../../flows/recorder/new-flow';
import { tidy } from '../../flows/recorder/tidy';
import { type Taught, toSteps } from '../../flows/recorder/to-steps';
import { saveFlow } from '../../flows/store';
import { type Deed, recorderMessageSchema } from '../../protocol/deed';
import { toFailure } from '../../protocol/errors';
import { barredBy } from '../../protocol/sites';
import { RecordedTab } from '../../tab/recorded-tab';
import { ProblemError } from '../../wording/word-problem';
import {
  closeRecording,
  loadDeeds,
  loadRecording,
  type RecordingState,
  saveDeed,
  saveState,
  saveWrite,
} from './recording-store';
import { TypedSecrets } from './typed-secrets';

interface Live {
  state: RecordingState;
  tabs: Map<number, RecordedTab>;
  secrets: TypedSecrets;
  ended: PromiseWithResolvers<void>;
  isEnding?: boolean;
}

/** The one recording that may be under way. */
let live: Live | undefined;
let restored: Promise<void> = Promise.resolve();

/** Call it synchronously as the worker starts, so that a deed wakes a worker that was stopped. */
export function serveRecordings(): void {
  restored = loadRecording().then(
    ({ state }) => void (state && takeUp(state)),
    () => {},
  );
  browser.runtime.onMessage.addListener((raw, { tab, frameId }, reply) => {
    const message = recorderMessageSchema.safeParse(raw).data;
    if (!message) {
      return undefined;
    }
    const handle = async () => {
      const isWanted = tab?.id !== undefined && live?.tabs.has(tab.id) === true;
      if (isWanted && message.kind === 'deed') {
        await keep({ ...message.deed, tab: tab?.id, frame: frameId });
      } else if (isWanted) {
        void endRecording();
      }
      return isWanted;
    };
    restored.then(handle).then(reply, () => reply(true));
    return true;
  });
  browser.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) => {
    void restored.then(() =>
      live?.tabs.has(sourceTabId) && !live.isEnding ? follow(live, tabId) : undefined,
    );
  });
  browser.tabs.onRemoved.addListener((tabId) => void restored.then(() => leave(tabId)));
}

export async function currentRecording(): Promise<RecordingState | undefined> {
  await restored;
  return live?.state;
}

/** Resolves once the tabs record. */
export async function beginRecording(state: RecordingState): Promise<void> {
  await restored;
  if (live) {
    throw new ProblemError('session.busy/recording', { name: live.state.name });
  }
  const cleared = closeRecording();
  await takeUp(state, cleared);
}

async function takeUp(state: RecordingState, cleared?: Promise<void>): Promise<void> {
  const recording: Live = {
    state,
    tabs: new Map(),
    secrets: new TypedSecrets(),
    ended: Promise.withResolvers(),
  };
  live = recording;
  await Promise.all(state.tabs.map((id) => follow(recording, id, cleared)));
}

async function follow(recording: Live, tabId: number, cleared?: Promise<void>): Promise<void> {
  const { rules } = recording.state;
  const tab = new RecordedTab(tabId, {
    deed: (deed) => void keep(deed).catch(() => {}),
    write: (id, write) => void saveWrite(id, write).catch(() => {}),
    allows: (url) => !barredBy(rules, url),
  });
  recording.tabs.set(tabId, tab);
  await cleared;
  await saveState(
    Object.assign(recording.state, { tabs: [...new Set([...recording.state.tabs, tabId])] }),
  );
  await browser.tabs.get(tabId).then(
    () => tab.start(),
    () => leave(tabId),
  );
}

async function keep(deed: Deed): Promise<void> {
  await (live && saveDeed(live.secrets.take(deed)));
}

/** Closing the last tab finishes, so that the work is not lost. */
async function leave(tabId: number): Promise<void> {
  if (live?.state.tabs.includes(tabId) && !live.isEnding) {
    live.state.tabs = live.state.tabs.filter((id) => id !== tabId);
    await (live.state.tabs.length > 0 ? saveState(live.state) : endRecording());
  }
}

export async function taughtSoFar(): Promise<Taught> {
  const { deeds, writes } = await loadDeeds();
  return toSteps(tidy(deeds, writes));
}

export async function recordingEnded(): Promise<void> {
  await restored;
  await live?.ended.promise;
}

/** Stores the flow, unless it is discarded. How it ended is stored too, for whoever waits. */
export async function endRecording({ discard = false } = {}): Promise<void> {
  const recording = live;
  if (!recording || recording.isEnding) {
    return recording?.ended.promise;
  }
  recording.isEnding = true;
  const { id, name, url } = recording.state;
  const save = async () => {
    await Promise.allSettled([...recording.tabs.values()].map((tab) => tab.stop()));
    if (discard) {
      throw new ProblemError('record.empty/discarded');
    }
    await saveFlow({ ...newFlow({ id, name, url }, await taughtSoFar()), taught_here: true });
  };
  const failure = await save().then(() => undefined, toFailure);
  recording.tabs.clear();
  await closeRecording({ id, failure }).catch(() => {});
  live = undefined;
  recording.ended.resolve();
}
