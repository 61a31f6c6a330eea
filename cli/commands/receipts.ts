import { JevwError } from '../../lib/protocol/errors';
import { allReceipts } from '../client/all-receipts';
import { formatStep } from '../output/format-step';
import { print, printJson } from '../output/streams';
import type { StepFlags } from '../program/options';
import { withBrowser } from '../with-browser';

export function receipts(runId: string | undefined, flags: StepFlags): Promise<void> {
  const readable = process.stdout.isTTY && !flags.json;
  return withBrowser(flags, async (browser) => {
    let lastRun: string | undefined;
    for await (const receipt of allReceipts((params) => browser.call('receipts', params), runId)) {
      if (!process.stdout.writable) {
        return;
      }
      if (!readable) {
        printJson(receipt);
      } else if (receipt.run_id === lastRun) {
        print(formatStep(receipt));
      } else {
        print(`${receipt.run_id}  ${receipt.ts}  ${receipt.url}\n${formatStep(receipt)}`);
      }
      lastRun = receipt.run_id;
    }
    if (runId !== undefined && lastRun === undefined) {
      const cure = '`jevw receipts` prints those of every run.';
      throw new JevwError('run.not-found', `This browser has no receipts of "${runId}". ${cure}`);
    }
  });
}
