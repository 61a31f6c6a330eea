import { once } from 'node:events';
import { resolve } from 'node:path';
import { type ReceiptSource, workerSource } from '../../lib/storage/receipts/source';
import { ProblemError } from '../../lib/wording/word-problem';
import { allReceipts } from '../client/all-receipts';
import { formatStep } from '../output/format-step';
import { print, printJson, printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { writeReport } from '../receipts-report';
import { withBrowser } from '../with-browser';

export function receipts(
  runId: string | undefined,
  flags: StepFlags & { html?: string },
): Promise<void> {
  const { html } = flags;
  if (html !== undefined) {
    return withBrowser(flags, async (browser) => {
      const path = await saveReport(workerSource(browser), runId, resolve(html));
      printResult({ path }, flags, () => path);
    });
  }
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
      if (process.stdout.writableNeedDrain) {
        // A slow reader must not make every receipt pile up here. One that has left ends the loop.
        await once(process.stdout, 'drain').catch(() => {});
      }
    }
    if (runId !== undefined && lastRun === undefined) {
      throw new ProblemError('run.not-found/no-receipts', { runId });
    }
  });
}

async function saveReport(source: ReceiptSource, run_id: string | undefined, path: string) {
  if (run_id !== undefined && (await source.history({ filter: { run_id } })).entries.length === 0) {
    throw new ProblemError('run.not-found/no-receipts', { runId: run_id });
  }
  await writeReport(path, source, run_id);
  return path;
}
