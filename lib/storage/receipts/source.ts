import type { Client } from '../../protocol/client';
import type { Entry, HistoryCursor, HistoryFilter } from '../../protocol/history';
import type { Receipt } from '../../protocol/receipt';
import type { ParamsInput, Result } from '../../protocol/requests';

/** Where receipts are read from: the worker, or the data inside a report. */
export interface ReceiptSource {
  history(params: ParamsInput<'history'>): Promise<Result<'history'>>;
  receipts(params: ParamsInput<'receipts'>): Promise<Result<'receipts'>>;
  shot(runId: string): Promise<string | null>;
}

/** One block of a report's data. */
export interface ReportPart {
  entries?: Entry[];
  receipts?: Receipt[];
  shots?: Record<string, string>;
}

export function workerSource(client: Pick<Client, 'call'>): ReceiptSource {
  return {
    history: (params) => client.call('history', params),
    receipts: (params) => client.call('receipts', params),
    shot: async (run_id) => (await client.call('failure_shot', { run_id })).base64,
  };
}

export async function* receiptPages(source: Pick<ReceiptSource, 'receipts'>, run_id?: string) {
  let after: number | undefined;
  do {
    const page = await source.receipts({ run_id, after });
    yield page.receipts;
    after = page.next ?? undefined;
  } while (after !== undefined);
}

export async function* entryPages(source: ReceiptSource, filter: HistoryFilter) {
  let before: HistoryCursor | undefined;
  do {
    const page = await source.history({ filter, before });
    yield page.entries;
    before = page.next ?? undefined;
  } while (before !== undefined);
}

export function mayHaveShot({ kind, state }: Entry): boolean {
  return kind === 'run' && ['paused', 'blocked', 'exhausted', 'failed'].includes(state);
}
