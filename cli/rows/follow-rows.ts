import type { Connection } from '../../host/connection';
import { withoutSecrets } from '../../lib/batch/read-rows';
import type { BatchStatus, RowOutcome } from '../../lib/protocol/batch';
import { toFailure } from '../../lib/protocol/errors';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { ResultsFile } from './results-file';

export type RowReport = RowOutcome & { line: number };

export interface RowsHooks {
  /** Called as each row ends. */
  onRow?(row: RowReport): void;
  /** Called as each row begins, and when the batch asks for an approval. */
  onStatus?(status: BatchStatus): void;
  /** Stops the batch once the row at hand has ended. */
  signal?: AbortSignal;
}

/** @internal Runs a batch, and keeps its results file up to date however it ends. */
export async function followRows(
  browser: Connection,
  params: ParamsInput<'run_rows'>,
  { onRow, onStatus, signal, results }: RowsHooks & { results?: ResultsFile },
): Promise<{ status: BatchStatus; rows: RowReport[] }> {
  const { flow, columns = {} } = params;
  const source = { table: params.table, file_name: params.file_name ?? '', columns, vars: {} };
  const table = withoutSecrets(await browser.call('flow', { id: flow }), source);
  const outcomes: RowOutcome[] = [];
  const begunLines = new Set<number | undefined>();
  const endedLines = new Set<number | undefined>();
  const reportOf = (outcome: RowOutcome, at: number) => ({
    line: table.rows[at]?.line ?? 0,
    ...outcome,
  });
  const stop = () => void browser.call('stop_rows', { flow }).catch(() => {});
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);
  try {
    const status = await browser.call('run_rows', params, (event) => {
      if (event.type === 'batch') {
        // A stop that was sent before the batch began, or while disconnected, found nothing to stop.
        if (signal?.aborted && event.batch.phase === 'running') {
          stop();
        }
        begunLines.add(event.batch.line);
        onStatus?.(event.batch);
      } else if (event.type === 'outcomes') {
        outcomes.splice(0, outcomes.length, ...event.outcomes);
      } else if (event.type === 'row') {
        outcomes[event.index] = event.outcome;
        endedLines.add(table.rows[event.index]?.line);
        onRow?.(reportOf(event.outcome, event.index));
        results?.saveNowAndThen(table, outcomes);
      }
    });
    return { status, rows: outcomes.map(reportOf) };
  } catch (error) {
    // Only the next start can tell what became of the rows at hand.
    for (const [at, { line }] of table.rows.entries()) {
      if (begunLines.has(line) && !endedLines.has(line)) {
        outcomes[at] = { status: 'unknown', failure: toFailure(error) };
      }
    }
    throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    await (outcomes.length > 0 && results?.save(table, outcomes));
  }
}

/** The last line of `flows run --rows`. */
export function summaryOf({ tally: { left, ...tally }, stopped_by }: BatchStatus) {
  const { error_code, message: reason, problem } = stopped_by ?? {};
  return {
    ...tally,
    ...(left > 0 && { left }),
    ...(stopped_by && { error_code, reason, problem }),
  };
}
