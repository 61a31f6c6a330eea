import type { Connection } from '../host/connection';
import type { Receipt } from '../lib/protocol/receipt';
import type { ParamsInput, Result } from '../lib/protocol/requests';
import { ProblemError } from '../lib/wording/word-problem';
import { hangUp } from './client/follow-run';
import { onInterrupt } from './on-interrupt';
import type { BrowserFlags } from './program/options';
import { ReceiptsFile } from './receipts-file';
import { withBrowser } from './with-browser';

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

/** Makes a single step's request, and keeps its receipts in the user's file. */
export async function callWithReceipts<M extends 'open' | 'act' | 'steps'>(
  flags: BrowserFlags,
  method: M,
  params: ParamsInput<M>,
  report: (result: Result<M>) => void,
): Promise<void> {
  const receipts = new ReceiptsFile();
  try {
    const result = await withBrowser(flags, (browser) => {
      const stopListening = onInterrupt(() =>
        browser.fail(new ProblemError('run.stopped/interrupted')),
      );
      const record = recordReceipts(browser, receipts);
      return browser
        .call(method, params, (event) => event.type === 'receipt' && record(event.receipt))
        .finally(stopListening);
    });
    report(result);
  } finally {
    receipts.close();
  }
}
