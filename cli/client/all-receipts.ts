import type { Receipt } from '../../lib/protocol/receipt';
import type { ParamsInput, Result } from '../../lib/protocol/requests';

/** Oldest first, fetched a page at a time as they are consumed. */
export async function* allReceipts(
  fetchPage: (params: ParamsInput<'receipts'>) => Promise<Result<'receipts'>>,
  run_id?: string,
): AsyncGenerator<Receipt> {
  let after: number | undefined;
  do {
    const page = await fetchPage({ run_id, after });
    yield* page.receipts;
    after = page.next ?? undefined;
  } while (after !== undefined);
}
