import { outcomeOf, tallyOf } from '../../batch/entry';
import { batchDatabase, openJournal } from '../../batch/store';
import { requireFlow } from '../../flows/store';
import type { BatchStatus } from '../../protocol/batch';
import { toFailure } from '../../protocol/errors';
import type { Flow } from '../../protocol/flow';
import type { Params, Result } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import { dismissRun } from '../methods/popup';
import type { Services } from '../state/services';
import { nameOf, standings } from './open-rows';
import { activeBatches, withJournal } from './run-batch';

const MOST_TROUBLED = 100;
const LATEST_DONE = 4;

async function loadLatest(services: Services, flow: Flow) {
  const { batches, sheets } = batchDatabase();
  const [stored, sheet] = await Promise.all([batches.get(flow.id), sheets.get(flow.id)]);
  if (!stored || !sheet) {
    return undefined;
  }
  const { table, keys } = sheet;
  const rows = table.rows.map(({ line }, at) => ({ line, key: keys[at] ?? '' }));
  const journal = await openJournal(flow.id);
  const entries =
    activeBatches.get(flow.id)?.entries ?? (await standings(services, { flow, rows, journal }));
  return { ...stored, table, rows, journal, entries };
}

async function requireLatest(services: Services, flow: Flow) {
  const latest = await loadLatest(services, flow);
  if (!latest) {
    throw new ProblemError('args.invalid/no-batch');
  }
  return latest;
}

export async function showBatch(services: Services, params: Params<'batch'>) {
  const flow = await requireFlow(params.flow);
  const active = activeBatches.get(flow.id);
  if (active) {
    return { batch: active.status, rows: notableRows({ ...active.open, entries: active.entries }) };
  }
  const latest = await loadLatest(services, flow);
  if (!latest) {
    return { rows: [] };
  }
  const { options, entries, request, live, stopped_by } = latest;
  const batch: BatchStatus = {
    flow: flow.id,
    name: nameOf(flow),
    file: options.file_name,
    phase: 'ended',
    tally: tallyOf(entries, request),
    stopped_by: live ? toFailure(new ProblemError('run.interrupted/rows')) : stopped_by,
  };
  return { batch, rows: notableRows(latest) };
}

type Latest = Awaited<ReturnType<typeof requireLatest>>;

/** The rows in doubt, those that failed, and the few that were done last. */
function notableRows({ rows, entries }: Pick<Latest, 'rows' | 'entries'>): Result<'batch'>['rows'] {
  const those = (status: string) =>
    rows.flatMap((row, at) => (entries[at]?.status === status ? { row, entry: entries[at] } : []));
  const done = those('done').sort((a, b) => b.entry.at - a.entry.at);
  const troubled = [...those('unknown'), ...those('failed')].slice(0, MOST_TROUBLED);
  return [...troubled, ...done.slice(0, LATEST_DONE)].map(({ row, entry }) => ({
    ...outcomeOf(entry),
    line: row.line,
    label: entry.content.filter(Boolean).join(', '),
  }));
}

export async function batchTable(services: Services, { flow }: Params<'batch_table'>) {
  const { options, table, entries } = await requireLatest(services, await requireFlow(flow));
  return { options, table, outcomes: entries.map(outcomeOf) };
}

export async function settleRows(services: Services, params: Params<'settle_rows'>) {
  const flow = await requireFlow(params.flow);
  return withJournal(flow.id, async () => {
    const { rows, entries, journal } = await requireLatest(services, flow);
    const doubted = [...params.entered, ...params.missing].map((line) => {
      const entry = entries[rows.findIndex((row) => row.line === line)];
      if (entry?.status !== 'unknown') {
        throw new ProblemError('args.invalid/row-not-unknown', { line });
      }
      return { entry, status: params.entered.includes(line) ? 'done' : 'left' } as const;
    });
    for (const { entry, status } of doubted) {
      await dismissRun(services, { run_id: entry.run_id ?? '' });
      await journal.add({ ...entry, status, failure: undefined });
    }
    return {};
  });
}
