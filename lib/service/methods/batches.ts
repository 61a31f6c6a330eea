import { rowsToTry, tallyOf } from '../../batch/entry';
import type { BatchRow } from '../../batch/read-rows';
import { deleteRows } from '../../batch/store';
import { failureOf } from '../../batch/verdict';
import { requireFlow } from '../../flows/store';
import { fromFailure } from '../../protocol/errors';
import type { Params } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { batchTable, settleRows, showBatch } from '../rows/latest-batch';
import { openRows, standings } from '../rows/open-rows';
import { optionsOfRow, runUnattended } from '../rows/row-run';
import { activeBatches, withJournal } from '../rows/run-batch';
import { deleteSchedule, listSchedules, setSchedule } from '../rows/schedules';
import type { Services } from '../state/services';
import { FLOW_HANDLERS } from './flows';
import { dismissRun } from './popup';

export const BATCH_HANDLERS = {
  check_rows: checkTable,
  rehearse_rows: rehearseRows,
  stop_rows: stopRows,
  approve_rows: approveRows,
  settle_rows: settleRows,
  forget_rows: forgetRows,
  batches: async () => ({ batches: [...activeBatches.values()].map(({ status }) => status) }),
  batch: showBatch,
  batch_table: batchTable,
  schedule: setSchedule,
  unschedule,
  schedules: listSchedules,
  remove_flow: removeWithRows,
};

async function checkTable(services: Services, given: Params<'check_rows'>) {
  const flow = await requireFlow(given.flow);
  return withJournal(flow.id, async () =>
    tallyOf(await standings(services, await openRows(flow, given)), ''),
  );
}

async function rehearseRows(services: Services, given: Params<'rehearse_rows'>, call: Call) {
  const flow = await requireFlow(given.flow);
  return withJournal(flow.id, async () => {
    const open = await openRows(flow, given);
    const [first] = rowsToTry(await standings(services, open), call.id);
    if (first === undefined) {
      throw new ProblemError('args.invalid/nothing-to-rehearse');
    }
    const row = open.rows[first] as BatchRow;
    const options = optionsOfRow(flow, row, { ...given, rehearse: true });
    const { ending } = await runUnattended(services, call.id, options);
    await dismissRun(services, { run_id: call.id });
    await services.sessions.close(options.session ?? '');
    if (!('status' in ending)) {
      throw fromFailure(ending);
    }
    const { message: reason, problem } = failureOf(ending);
    return { ...ending, ...(ending.error_code && { reason, problem }), line: row.line };
  });
}

async function stopRows(_: Services, { flow }: Params<'stop_rows'>) {
  activeBatches.get((await requireFlow(flow)).id)?.stop();
  return {};
}

async function approveRows({ notifier }: Services, params: Params<'approve_rows'>, { peer }: Call) {
  const batch = activeBatches.get((await requireFlow(params.flow)).id);
  if (!batch || batch.approvals.asked?.id !== params.id) {
    throw new ProblemError('args.invalid/no-approval-asked');
  }
  const isOwnTerminal = batch.given.caller.person && batch.call.peer.current === peer;
  if (peer.kind !== 'ui' && !isOwnTerminal) {
    throw new ProblemError('gate.needs-approval/not-a-person');
  }
  batch.approvals.answer(params.proceed);
  batch.tell();
  notifier.clearBatch(batch.open.flow.id);
  return {};
}

async function forgetRows(_: Services, { flow }: Params<'forget_rows'>) {
  const { id } = await requireFlow(flow);
  return { forgotten: await withJournal(id, () => deleteRows(id)) };
}

async function unschedule(_: Services, { flow }: Params<'unschedule'>) {
  await deleteSchedule((await requireFlow(flow)).id);
  return {};
}

async function removeWithRows(services: Services, { id: flow }: Params<'remove_flow'>) {
  await forgetRows(services, { flow });
  await unschedule(services, { flow });
  return FLOW_HANDLERS.remove_flow(services, { id: flow });
}
