import type { Receipt } from '../../lib/protocol/receipt';
import { type ReceiptSource, receiptPages } from '../../lib/storage/receipts/source';

/** Oldest first, fetched a page at a time as they are consumed. */
export async function* allReceipts(
  fetchPage: ReceiptSource['receipts'],
  run_id?: string,
): AsyncGenerator<Receipt> {
  for await (const page of receiptPages({ receipts: fetchPage }, run_id)) {
    yield* page;
  }
}
