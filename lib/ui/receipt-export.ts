import { reportParts } from '../storage/receipts/report';
import { type ReceiptSource, receiptPages } from '../storage/receipts/source';
import { ProblemError } from '../wording/word-problem';
import { saveFile } from './save-file';

/** Saves what the store holds, not what the page happens to show. With no id, that is every run. */
export function downloadReceipts(source: ReceiptSource, runId?: string): Promise<void> {
  async function* lines() {
    for await (const receipts of receiptPages(source, runId)) {
      yield receipts.map((each) => `${JSON.stringify(each)}\n`).join('');
    }
  }
  return download(lines(), `jevw-${runId ?? 'receipts'}.jsonl`, 'application/jsonl');
}

/** Saves the file that `jevw receipts --html` writes. Only the extension's own pages can make it. */
export function downloadReport(source: ReceiptSource, runId?: string): Promise<void> {
  const built = async (name: string) => (await fetch(`/report/${name}`)).text();
  const parts = reportParts(source, built, runId);
  return download(parts, `jevw-${runId ?? 'receipts'}.html`, 'text/html');
}

async function download(texts: AsyncIterable<string>, name: string, type: string): Promise<void> {
  // The browser holds a blob outside this page, so only one piece of text is here at a time.
  const parts: Blob[] = [];
  for await (const text of texts) {
    parts.push(new Blob([text]));
  }
  const file = new Blob(parts, { type });
  if (file.size === 0) {
    throw new ProblemError('run.not-found/no-receipts-yet');
  }
  saveFile(file, name);
}
