import type { Connection } from '../host/connection';
import type { Receipt } from '../lib/protocol/receipt';
import { hangUp } from './client/follow-run';
import type { ReceiptsFile } from './receipts-file';

/** Has each act wait until its intent is in the file. Returns the function to give receipts to. */
export function recordReceipts(
  browser: Connection,
  file: ReceiptsFile,
): (receipt: Receipt) => void {
  browser.confirmsIntents = true;
  return (receipt) => {
    file.record(receipt);
    if (file.broken) {
      // Disconnecting keeps the worker from getting the confirmation that the act waits for.
      hangUp(browser);
    }
  };
}
