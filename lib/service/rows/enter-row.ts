import type { RowEntry } from '../../batch/entry';
import type { BatchRow } from '../../batch/read-rows';
import { judgeRow } from '../../batch/verdict';
import type { Params } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import { dismissRun } from '../methods/popup';
import type { ActiveRun } from '../state/active-runs';
import { bootId } from '../state/boot-id';
import type { Services } from '../state/services';
import { nameOf, type OpenRows, settled } from './open-rows';
import { optionsOfRow, runUnattended, storedRun } from './row-run';

/** What the rows of one batch share. */
export interface Entering extends OpenRows {
  services: Services;
  given: Params<'run_rows'>;
  request: string;
  takesQuestion(run: ActiveRun): boolean;
}

const NO_OUTCOME = { proof: undefined, failure: undefined, values: undefined };

/** The row is in the journal before its first act, and its outcome before the next row begins. */
export async function enterRow(
  { services, flow, journal, given, request, takesQuestion }: Entering,
  row: BatchRow,
  { session, run_id = crypto.randomUUID() }: { session: string; run_id?: string },
) {
  const { key, content, place } = row;
  const known = { ...NO_OUTCOME, key, content, place, run_id, request };
  const record = (outcome: Pick<RowEntry, 'status'>) =>
    journal.add({ ...known, ...outcome, at: Date.now() });
  const caller = { escalations: 'none', person: true } as const;
  const options = optionsOfRow(flow, row, { ...given, session, caller });
  const run = await runUnattended(services, run_id, options, {
    beforeActs: () => record({ status: 'begun' }),
    takesQuestion,
  });
  const { halts, ...outcome } = judgeRow(flow, run);
  await record(outcome);
  if (outcome.status !== 'done') {
    await giveUpRun(services, run_id, halts ? undefined : session);
  }
  return { outcome: { ...outcome, run_id }, haltedBy: halts ? run.ending : undefined };
}

/** Settles the rows that a dead worker left. One that had committed may yet be proved, if its tab is still there. */
export async function settleBegun(entering: Entering): Promise<void> {
  const { services, flow, rows, journal } = entering;
  await services.recovered;
  for (const entry of journal.entries().filter(({ status }) => status === 'begun')) {
    const { run_id = '' } = entry;
    if (services.runs.find(run_id)) {
      throw new ProblemError('session.busy/rows', { flow: nameOf(flow) });
    }
    const known = await settled(services, flow, entry);
    const row = rows.find(({ key }) => key === entry.key);
    const { boot, session } = (await storedRun(services, run_id)) ?? {};
    if (known.status === 'unknown' && row && session && boot === (await bootId())) {
      await enterRow(entering, row, { session, run_id });
    } else {
      await journal.add(known);
      await giveUpRun(services, run_id, session);
    }
  }
}

/** A paused run could be resumed, and enter its row again. A half-filled form would spoil the next row. */
async function giveUpRun(services: Services, run_id: string, session: string | undefined) {
  await dismissRun(services, { run_id });
  await (session && services.sessions.close(session));
}
