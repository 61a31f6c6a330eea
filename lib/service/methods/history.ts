import { browser } from 'wxt/browser';
import type { Entry } from '../../protocol/history';
import type { Question } from '../../protocol/question';
import type { Params, Result } from '../../protocol/requests';
import { entryOfRun } from '../../storage/receipts/entries';
import { deleteRuns, listRun, readEntries } from '../../storage/receipts/history';
import { enforceRetention } from '../../storage/receipts/retention';
import { loadSettings } from '../../storage/settings/store';
import { ProblemError } from '../../wording/word-problem';
import { inactiveSummary, loadRun } from '../state/run-store';
import type { Services } from '../state/services';
import { tidySites } from './sites';

const RETENTION_ALARM = 'retention';
const RETENTION_MINUTES = 10;

export async function listHistory(
  { database, runs }: Services,
  { filter, limit, before }: Params<'history'>,
): Promise<Result<'history'>> {
  const { entries, next } = await readEntries(database, filter, limit, before);
  const withRun = async (entry: Entry): Promise<Entry> => {
    if (entry.kind !== 'run') {
      return entry;
    }
    const live = runs.find(entry.run_id)?.summary;
    const stored = live ? undefined : await loadRun(database, entry.run_id);
    const run = live ?? (stored && inactiveSummary(stored));
    if (!run) {
      return entry;
    }
    // Only the question's words are given, and not the id that would let a reader answer it.
    const question = run.question && wordsOf(run.question);
    return { ...entry, ...entryOfRun(run), question, run: { ...run, question: undefined } };
  };
  return { entries: await Promise.all(entries.map(withRun)), next };
}

function wordsOf(question: Question): Entry['question'] {
  return question.kind === 'user'
    ? { detail: question.message }
    : { detail: question.payload.detail, problem: question.payload.problem };
}

export async function readFailureShot({ database }: Services, { run_id }: Params<'failure_shot'>) {
  return { base64: (await database.shots.get(run_id))?.base64 ?? null };
}

export async function deleteHistory(services: Services, { run_ids }: Params<'delete_runs'>) {
  if (run_ids.some((id) => services.runs.find(id))) {
    throw new ProblemError('session.busy/delete');
  }
  await deleteRuns(services.database, run_ids);
  forget(services, run_ids);
  return {};
}

export async function applyRetention(services: Services) {
  const { database, runs } = services;
  const { retention } = await loadSettings(database);
  const deleted = await enforceRetention(database, retention, (id) => Boolean(runs.find(id)));
  forget(services, deleted);
  await tidySites(services);
  return { deleted: deleted.length };
}

/** Lists each run as it goes, and applies retention as the browser starts and then by the clock. */
export function keepHistory(services: Services): void {
  // A store that cannot be written fails the run's next receipt, which is where the user hears of it.
  const ignore = () => {};
  const tidy = () => void applyRetention(services).catch(ignore);
  const begin = () => {
    void browser.alarms.create(RETENTION_ALARM, { periodInMinutes: RETENTION_MINUTES });
    tidy();
  };
  services.runs.listen((run) => void listRun(services.database, run).catch(ignore));
  browser.runtime.onInstalled.addListener(begin);
  browser.runtime.onStartup.addListener(begin);
  browser.alarms.onAlarm.addListener(({ name }) => name === RETENTION_ALARM && tidy());
  // Turning the extension off and on clears its alarms, and fires neither event.
  void browser.alarms.get(RETENTION_ALARM).then((alarm) => alarm ?? begin());
}

function forget({ secrets, notifier }: Services, runIds: string[]): void {
  for (const runId of runIds) {
    secrets.held.delete(runId);
  }
  notifier.clear(runIds);
}
