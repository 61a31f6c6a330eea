import type { Client } from '../protocol/client';
import type { Receipt } from '../protocol/receipt';

/** Long enough for a "Save as" dialog to be answered. */
const BLOB_LIFETIME_MS = 600_000;

export async function fetchReceipts(client: Client, runId: string): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  let after: number | undefined;
  do {
    const page = await client.call('receipts', { run_id: runId, after });
    receipts.push(...page.receipts);
    after = page.next ?? undefined;
  } while (after !== undefined);
  return receipts;
}

/** Saves what the store holds, not what the page happens to show. */
export async function downloadReceipts(client: Client, runId: string): Promise<void> {
  const lines = (await fetchReceipts(client, runId)).map((each) => `${JSON.stringify(each)}\n`);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
  link.download = `jevw-${runId}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}
