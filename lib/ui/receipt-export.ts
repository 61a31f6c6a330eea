import { type ReceiptSource, receiptPages } from '../storage/receipts/source';

/** Long enough for a "Save as" dialog to be answered. */
const BLOB_LIFETIME_MS = 600_000;

/** Saves what the store holds, not what the page happens to show. With no id, that is every run. */
export async function downloadReceipts(source: ReceiptSource, runId?: string): Promise<void> {
  // The browser holds a blob outside this page, so only one page of text is here at a time.
  const parts: Blob[] = [];
  for await (const receipts of receiptPages(source, runId)) {
    parts.push(new Blob([receipts.map((each) => `${JSON.stringify(each)}\n`).join('')]));
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: 'application/jsonl' }));
  link.download = `jevw-${runId ?? 'receipts'}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}
