import { browser } from 'wxt/browser';
import { nextTime } from '../../batch/cron';
import { batchDatabase } from '../../batch/store';
import { failureOf } from '../../batch/verdict';
import { withBoxes } from '../../flows/boxes';
import { inputsOf } from '../../flows/inputs';
import { loadFlow, requireFlow } from '../../flows/store';
import type { Schedule } from '../../protocol/batch';
import type { Failure } from '../../protocol/errors';
import type { Flow } from '../../protocol/flow';
import type { Params } from '../../protocol/requests';
import type { RunResult } from '../../protocol/run';
import { parsePageUrl } from '../../validate/page-url';
import { describeChanges } from '../../wording/describe-batch';
import { ProblemError, wordProblem } from '../../wording/word-problem';
import { dismissRun } from '../methods/popup';
import type { Services } from '../state/services';
import { nameOf } from './open-rows';
import { optionsOfRow, runUnattended, storedRun } from './row-run';

const ALARM = 'schedule:';

export async function setSchedule(_: Services, given: Params<'schedule'>): Promise<Schedule> {
  const flow = await requireFlow(given.flow);
  const { vars, secrets } = inputsOf(flow);
  if (secrets.length > 0 || flow.steps.some(({ op }) => op === 'UPLOAD')) {
    throw new ProblemError('args.invalid/schedule-needs-caller');
  }
  const values = withBoxes(flow, given.vars);
  const names = vars.filter((name) => !Object.hasOwn(values, name));
  if (names.length > 0) {
    throw new ProblemError('args.invalid/flow-needs-vars', { flow: nameOf(flow), names });
  }
  const { schedules } = batchDatabase();
  const known = await schedules.get(flow.id);
  const url = given.url === undefined ? undefined : parsePageUrl(given.url);
  const isSameRun = JSON.stringify([known?.url, known?.vars]) === JSON.stringify([url, given.vars]);
  const schedule: Schedule = {
    ...(isSameRun && known),
    flow: flow.id,
    cron: given.cron.trim(),
    url,
    vars: given.vars,
    next_at: nextTime(given.cron).toISOString(),
  };
  await schedules.put(schedule);
  await setAlarm(schedule);
  return schedule;
}

export async function deleteSchedule(flowId: string): Promise<void> {
  await batchDatabase().schedules.delete(flowId);
  await browser.alarms.clear(ALARM + flowId);
}

export async function listSchedules(services: Services) {
  const { schedules } = batchDatabase();
  for (const schedule of await schedules.toArray()) {
    // While the lock is held, a newer run is taking the last one's place.
    await navigator.locks.request(
      ALARM + schedule.flow,
      { ifAvailable: true },
      (lock) => lock && noteResumed(services, schedule.flow),
    );
  }
  return { schedules: await schedules.toArray() };
}

/** A run that waited for the user may have been finished by them since. */
async function noteResumed(services: Services, flowId: string): Promise<void> {
  const { last } = (await batchDatabase().schedules.get(flowId)) ?? {};
  const { ending } = (last?.status === 'failed' && (await storedRun(services, last.run_id))) || {};
  const flow = ending && 'status' in ending && ending.status === 'done' && (await loadFlow(flowId));
  await (flow && conclude(services, flow, ending));
}

function setAlarm({ flow, next_at }: Schedule): Promise<void> {
  return browser.alarms.create(ALARM + flow, { when: Date.parse(next_at) });
}

/** Call it as the worker starts. Chrome may drop alarms when it closes, so the stored times decide. */
export function keepSchedules(services: Services): void {
  const tend = (flowId: string) =>
    navigator.locks.request(ALARM + flowId, () => runIfDue(services, flowId)).catch(() => {});
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name.startsWith(ALARM)) {
      void tend(name.slice(ALARM.length));
    }
  });
  const all = batchDatabase().schedules.toCollection().primaryKeys();
  all.then((ids) => ids.map(tend)).catch(() => {});
}

/** The next time is stored before the run begins, so however many were missed, or if it dies, it runs once. */
async function runIfDue(services: Services, flowId: string): Promise<void> {
  const { schedules } = batchDatabase();
  await services.recovered;
  await noteResumed(services, flowId);
  const [schedule, flow] = await Promise.all([schedules.get(flowId), loadFlow(flowId)]);
  if (!schedule || !flow) {
    return deleteSchedule(flowId);
  }
  const { last, cron, url, vars } = schedule;
  if (last?.status === 'started') {
    const ending = (await storedRun(services, last.run_id))?.ending;
    const lost = new ProblemError('run.interrupted/browser');
    await conclude(services, flow, ending ?? { error_code: lost.code, message: lost.message });
  }
  // The user may be continuing the last run, which waited for them.
  const isBusy = last !== undefined && services.runs.find(last.run_id) !== undefined;
  if (Date.parse(schedule.next_at) > Date.now()) {
    return setAlarm(schedule);
  }
  const next_at = nextTime(cron).toISOString();
  const started = { at: new Date().toISOString(), run_id: crypto.randomUUID() };
  await schedules.update(flowId, {
    next_at,
    ...(!isBusy && { last: { ...started, status: 'started' } }),
  });
  await setAlarm({ ...schedule, next_at });
  if (isBusy) {
    return;
  }
  const session = ALARM + flowId;
  await (last && dismissRun(services, last));
  await services.sessions.close(session).catch(() => {});
  const options = optionsOfRow(flow, { vars, secrets: {} }, { url, session });
  const { ending } = await runUnattended(services, started.run_id, options);
  await conclude(services, flow, ending);
  if ('status' in ending && ending.status === 'done') {
    await services.sessions.close(session).catch(() => {});
  }
}

async function conclude({ notifier }: Services, flow: Flow, ending: RunResult | Failure) {
  const { schedules } = batchDatabase();
  const { last, values: before } = (await schedules.get(flow.id)) ?? {};
  if (!last) {
    return;
  }
  const tell = (title: string, message: string) =>
    notifier.tellOfRun(last.run_id, { title, message, contextMessage: nameOf(flow) });
  if ('status' in ending && ending.status === 'done') {
    const values = ending.values ?? (ending.answer === null ? {} : { answer: ending.answer });
    await schedules.update(flow.id, {
      last: { at: last.at, run_id: last.run_id, status: 'done' },
      values,
    });
    const changes = describeChanges(before ?? {}, values);
    return changes === '' ? undefined : tell('A value has changed', changes);
  }
  const failure = failureOf(ending);
  await schedules.update(flow.id, { last: { ...last, status: 'failed', failure } });
  tell('A scheduled flow did not finish', wordProblem('pages', failure.problem) ?? failure.message);
}
