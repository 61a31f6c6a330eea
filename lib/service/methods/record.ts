import { browser } from 'wxt/browser';
import { inputsOf } from '../../flows/inputs';
import { claimName } from '../../flows/names';
import { requireFlow } from '../../flows/store';
import { fromFailure } from '../../protocol/errors';
import type { Params } from '../../protocol/requests';
import { barredBy } from '../../protocol/sites';
import { loadSettings } from '../../storage/settings/store';
import { parsePageUrl } from '../../validate/page-url';
import { rulesOf } from '../../validate/site-list';
import { describeFlowStep } from '../../wording/describe-flow-step';
import { ProblemError } from '../../wording/word-problem';
import { loadRecording } from '../recording/recording-store';
import {
  beginRecording,
  currentRecording,
  endRecording,
  recordingEnded,
  taughtSoFar,
} from '../recording/recordings';
import type { Services } from '../state/services';

const SESSION = 'recording';
const LOAD_MS = 60_000;

export async function startRecording(services: Services, params: Params<'record'>) {
  const { sessions, database } = services;
  const busy = await currentRecording();
  if (busy) {
    throw new ProblemError('session.busy/recording', { name: busy.name });
  }
  const { id, name } = await claimName(params.name, params.replace);
  const asked = params.url === undefined ? undefined : parsePageUrl(params.url);
  const rules = rulesOf((await loadSettings(database)).sites);
  const tab = params.tab ?? (asked ? await newTab() : 'active');
  // A session checks the tab and the user's rules, loads the page, and takes the tab from any that has it.
  const opening = sessions.use({ name: SESSION, tab, create: !!asked }, async (session) => {
    await (asked && session.open(asked, AbortSignal.timeout(LOAD_MS)));
    await sessions.bringToFront(SESSION);
    const held = (await sessions.listTabs()).find((each) => each.session === SESSION);
    return { tabId: held?.id, url: asked ?? (await session.url()) };
  });
  const { tabId, url } = await opening
    .finally(() => sessions.close(SESSION))
    .catch(async (error) => {
      await (tab !== (params.tab ?? 'active') && browser.tabs.remove(Number(tab)).catch(() => {}));
      throw error;
    });
  if (tabId === undefined || barredBy(rules, url)) {
    throw new ProblemError('gate.site/not-recorded', { url });
  }
  await beginRecording({ id, name, url, rules, tabs: [tabId] });
  return { id, tab: tabId };
}

async function newTab(): Promise<number> {
  const url = 'about:blank';
  const tab = await browser.tabs
    .create({ url })
    .catch(async () => (await browser.windows.create({ url }))?.tabs?.[0]);
  if (tab?.id === undefined) {
    throw new Error('Chrome made no tab.');
  }
  return tab.id;
}

export async function showRecording() {
  const state = await currentRecording();
  const steps = state ? (await taughtSoFar()).steps.map(describeFlowStep) : [];
  return { recording: state && { id: state.id, name: state.name, steps } };
}

/** Gives the flow of the recording that is under way, or else of the last. */
export async function awaitRecording() {
  await recordingEnded();
  const { outcome } = await loadRecording();
  if (!outcome || outcome.failure) {
    throw outcome?.failure ? fromFailure(outcome.failure) : new ProblemError('record.empty/none');
  }
  const flow = await requireFlow(outcome.id);
  return { id: flow.id, name: flow.name ?? '', ...inputsOf(flow) };
}

export async function finishRecording(_: Services, params: Params<'finish_recording'>) {
  await currentRecording();
  await endRecording(params);
  return awaitRecording();
}
