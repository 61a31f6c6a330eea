import type { RowOutcome, Tally } from '../protocol/batch';

/** What the journal knows of one row of a flow. `begun` is stored before the row's first act. */
export interface RowEntry extends Omit<RowOutcome, 'status'> {
  key: string;
  content: string[];
  place?: string;
  status: RowOutcome['status'] | 'begun';
  /** The request that last tried it. */
  request: string;
  at: number;
}

export function outcomeOf(entry: RowEntry | undefined): RowOutcome {
  if (!entry || entry.status === 'begun') {
    return { status: 'left' };
  }
  const { status, proof, failure, values, run_id } = entry;
  return { status, proof, failure, values, run_id };
}

export function tallyOf(entries: (RowEntry | undefined)[], request: string): Tally {
  const tally = { rows: entries.length, done: 0, failed: 0, unknown: 0, skipped: 0, left: 0 };
  for (const entry of entries) {
    const status = !entry || entry.status === 'begun' ? 'left' : entry.status;
    tally[status === 'done' && entry?.request !== request ? 'skipped' : status]++;
  }
  return tally;
}

/**
 * The indexes of the rows that a request has yet to try. Those that failed in an earlier one come
 * last, so that they never keep the rest from their turn.
 */
export function rowsToTry(
  entries: (RowEntry | undefined)[],
  request: string,
  limit = Number.POSITIVE_INFINITY,
): number[] {
  const where = (holds: (entry: RowEntry | undefined) => boolean) =>
    entries.flatMap((entry, at) => (holds(entry) ? [at] : []));
  const isLeft = (entry?: RowEntry) => outcomeOf(entry).status === 'left';
  const tried = where((entry) => entry?.request === request && !isLeft(entry));
  const failed = where((entry) => entry?.status === 'failed' && entry.request !== request);
  return [...where(isLeft), ...failed].slice(0, Math.max(0, limit - tried.length));
}
