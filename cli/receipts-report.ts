import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BUILT_REPORT } from '../host/installation';
import { JevwError, messageOf } from '../lib/protocol/errors';
import {
  entryPages,
  mayHaveShot,
  type ReceiptSource,
  type ReportPart,
  receiptPages,
} from '../lib/storage/receipts/source';
import { ProblemError } from '../lib/wording/word-problem';

/** Streams the viewer and its data into one file, which replaces `path` only once it is whole. */
export async function writeReport(path: string, source: ReceiptSource, runId?: string) {
  const draft = `${path}.${process.pid}.part`;
  try {
    await pipeline(report(source, runId), createWriteStream(draft, { mode: 0o600 }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof JevwError) {
      throw error;
    }
    throw new ProblemError('args.file/report', { path, cause: messageOf(error) });
  }
}

async function* report(source: ReceiptSource, runId?: string): AsyncGenerator<string> {
  const built = (name: string) => readFile(join(BUILT_REPORT, name), 'utf8');
  const script = (await built('report.js')).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const digest = createHash('sha256').update(script).digest('base64');
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<title>jevw receipts</title>
<style>${await built('report.css')}</style>
<body data-written="${new Date().toISOString()}">
<noscript>This report is drawn by a script inside it, which needs no network.</noscript>
`;
  for await (const entries of entryPages(source, { run_id: runId })) {
    yield dataBlock({ entries });
    for (const { run_id } of entries.filter(mayHaveShot)) {
      const shot = await source.shot(run_id);
      yield shot ? dataBlock({ shots: { [run_id]: shot } }) : '';
    }
  }
  for await (const receipts of receiptPages(source, runId)) {
    yield dataBlock({ receipts });
  }
  yield `<script>${script}</script>\n`;
}

/** With no `<` in it, nothing that a page wrote can end the block. */
function dataBlock(part: ReportPart): string {
  const json = JSON.stringify(part).replaceAll('<', '\\u003c');
  return `<script type="application/json">${json}</script>\n`;
}
