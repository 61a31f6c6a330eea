import type { Connection } from '../../host/connection';
import { JevwError } from '../../lib/protocol/errors';
import type { Receipt } from '../../lib/protocol/receipt';
import { formatStep } from '../output/format-step';
import { print, printJson } from '../output/streams';
import type { StepFlags } from '../program/options';
import { withBrowser } from '../with-browser';

export function receipts(runId: string | undefined, flags: StepFlags): Promise<void> {
  const readable = process.stdout.isTTY && !flags.json;
  return withBrowser(flags, async (browser) => {
    let lastRun: string | undefined;
    for await (const receipt of allReceipts(browser, runId)) {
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

async function* allReceipts(browser: Connection, run_id?: string): AsyncGenerator<Receipt> {
  let after: number | undefined;
  do {
    const page = await browser.call('receipts', { run_id, after });
    yield* page.receipts;
    after = page.next ?? undefined;
  } while (after !== undefined && process.stdout.writable);
}
