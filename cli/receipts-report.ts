import { createWriteStream } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BUILT_REPORT } from '../host/installation';
import { JevwError, messageOf } from '../lib/protocol/errors';
import { reportParts } from '../lib/storage/receipts/report';
import type { ReceiptSource } from '../lib/storage/receipts/source';
import { ProblemError } from '../lib/wording/word-problem';

/** Streams the viewer and its data into one file, which replaces `path` only once it is whole. */
export async function writeReport(path: string, source: ReceiptSource, runId?: string) {
  const draft = `${path}.${process.pid}.part`;
  const built = (name: string) => readFile(join(BUILT_REPORT, name), 'utf8');
  try {
    await pipeline(reportParts(source, built, runId), createWriteStream(draft, { mode: 0o600 }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof JevwError) {
      throw error;
    }
    throw new ProblemError('args.file/report', { path, cause: messageOf(error) });
  }
}
