import { browser } from 'wxt/browser';
import type { Deed, HeardWrite } from '../../protocol/deed';
import type { Failure } from '../../protocol/errors';
import type { SiteRules } from '../../protocol/sites';

/** Chrome keeps this area in memory, past a stopped worker and until the browser closes. */
const area = () => browser.storage.session;
const [STATE, OUTCOME, DEED, WRITE] = [
  'recording',
  'recorded',
  'recording/deed/',
  'recording/write/',
];

export interface RecordingState {
  /** That of the flow which it will become. */
  id: string;
  name: string;
  url: string;
  rules: SiteRules;
  /** The tabs that are recorded and still open. */
  tabs: number[];
}

/** How the last recording ended. With no failure, its flow is stored. */
export interface Outcome {
  id: string;
  failure?: Failure;
}

export async function loadRecording(): Promise<{ state?: RecordingState; outcome?: Outcome }> {
  const stored = await area().get([STATE, OUTCOME]);
  return {
    state: stored[STATE] as RecordingState | undefined,
    outcome: stored[OUTCOME] as Outcome | undefined,
  };
}

export const saveState = (state: RecordingState) => area().set({ [STATE]: state });
export const saveDeed = (deed: Deed) => area().set({ [DEED + deed.id]: deed });
export const saveWrite = (id: string, write: HeardWrite) => area().set({ [WRITE + id]: write });

export async function loadDeeds(): Promise<{ deeds: Deed[]; writes: HeardWrite[] }> {
  const stored = Object.entries(await area().get(null));
  const under = <T>(prefix: string) =>
    stored.flatMap(([key, value]) => (key.startsWith(prefix) ? [value as T] : []));
  return { deeds: under<Deed>(DEED), writes: under<HeardWrite>(WRITE) };
}

/** Forgets all that was done, and keeps how it ended. */
export async function closeRecording(outcome?: Outcome): Promise<void> {
  const keys = Object.keys(await area().get(null));
  await area().remove(
    keys.filter((key) => key === STATE || key === OUTCOME || key.startsWith(`${STATE}/`)),
  );
  await (outcome && area().set({ [OUTCOME]: outcome }));
}
