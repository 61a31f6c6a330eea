import { checkRows } from '../../batch/check-rows';
import type { RowEntry } from '../../batch/entry';
import type { Keyed } from '../../batch/journal';
import { type BatchRow, checkColumns, readRows } from '../../batch/read-rows';
import { openJournal, type RowJournal } from '../../batch/store';
import { judgeRow } from '../../batch/verdict';
import { inputsOf } from '../../flows/inputs';
import { toFailure } from '../../protocol/errors';
import type { Flow } from '../../protocol/flow';
import type { Params } from '../../protocol/requests';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import type { Services } from '../state/services';
import { storedRun } from './row-run';

export interface OpenRows {
  flow: Flow;
  rows: BatchRow[];
  journal: RowJournal;
}

/** Checks the whole table against the flow and its journal. */
export async function openRows(flow: Flow, given: Params<'check_rows'>): Promise<OpenRows> {
  const source = { ...given, url: given.url === undefined ? undefined : parsePageUrl(given.url) };
  checkColumns(flow, source);
  const rows = readRows(flow, source);
  const names = inputsOf(flow).secrets.filter((name) => !rows.some(({ secrets }) => secrets[name]));
  if (names.length > 0) {
    throw new ProblemError('args.invalid/flow-needs-secrets', { flow: nameOf(flow), names });
  }
  const journal = await openJournal(flow.id);
  checkRows(flow, rows, journal.entries(), given);
  return { flow, rows, journal };
}

export function nameOf({ name, goal }: Flow): string {
  return name ?? goal;
}

/** What the receipts say of a row that was begun and never ended. */
export async function settled(services: Services, flow: Flow, entry: RowEntry): Promise<RowEntry> {
  const run = await storedRun(services, entry.run_id ?? '');
  if (!run) {
    const failure = toFailure(new ProblemError('run.in-doubt/row-unrecorded'));
    return { ...entry, status: 'unknown', failure };
  }
  const { halts: _, ...outcome } = judgeRow(flow, run);
  return { ...entry, ...outcome };
}

/** The entry of each row, for a flow whose batch is not running. It changes nothing. */
export async function standings(
  services: Services,
  { flow, rows, journal }: Omit<OpenRows, 'rows'> & { rows: Keyed[] },
) {
  await services.recovered;
  const entries = rows.map(({ key }) => journal.get(key));
  return Promise.all(
    entries.map((entry) => (entry?.status === 'begun' ? settled(services, flow, entry) : entry)),
  );
}
