import type { Connection } from '../../host/connection';
import { isIntent } from '../../lib/protocol/is-intent';
import type { Receipt } from '../../lib/protocol/receipt';
import type { RunResult } from '../../lib/protocol/run';
import { followRun, hangUp, type RunRequest } from '../client/follow-run';
import { onInterrupt } from '../on-interrupt';
import { formatStep } from '../output/format-step';
import { note } from '../output/streams';
import type { ReceiptsFile } from '../receipts-file';
import { recordReceipts } from '../record-receipts';
import type { Answerer } from './answerer';

/** Follows a run from the command line: its steps are shown and filed, and Ctrl-C stops it. */
export async function showRun(
  browser: Connection,
  request: RunRequest,
  { answerer, receipts }: { answerer: Answerer; receipts: ReceiptsFile },
): Promise<RunResult> {
  const record = recordReceipts(browser, receipts);
  const stopper = new AbortController();
  let lastOp: Receipt['op'] | undefined;

  function onReceipt(receipt: Receipt): void {
    record(receipt);
    if (isIntent(receipt) || (receipt.op === 'WAIT' && lastOp === 'WAIT')) {
      return;
    }
    lastOp = receipt.op;
    note(formatStep(receipt), receipt.result === 'ok' ? undefined : 'yellow');
  }

  const stopListening = onInterrupt(() =>
    stopper.signal.aborted ? hangUp(browser) : stopper.abort(),
  );
  try {
    return await followRun(browser, request, {
      onReceipt,
      onQueued: (place) => note(`Queued: number ${place} in line. Ctrl-C gives up.`, 'dim'),
      answer: (question, signal) => answerer.answer(question, signal),
      stop: stopper.signal,
    });
  } finally {
    stopListening();
  }
}
