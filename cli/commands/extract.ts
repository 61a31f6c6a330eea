import type { Extraction, RecordBatch } from '../../lib/protocol/extraction';
import { losesDigitsInCsv } from '../../lib/sheet/lost-digits';
import { parsePageUrl } from '../../lib/validate/page-url';
import { isProblem } from '../../lib/wording/problem';
import { hangUp } from '../client/follow-run';
import { RecordsFile } from '../extract/records-file';
import { streamRecords } from '../extract/stream-records';
import { onInterrupt } from '../on-interrupt';
import { formatLists, formatProgress, formatRecords } from '../output/format-records';
import { note, printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { withBrowser } from '../with-browser';

export interface ExtractFlags extends StepFlags {
  url?: string;
  fields?: string[];
  list?: number;
  allPages?: boolean;
  maxPages?: number;
  paceMs?: number;
  out?: string;
}

const PROGRESS_MS = 1000;

export async function extract(flags: ExtractFlags): Promise<void> {
  const { session, tab, fields, list, allPages, maxPages, paceMs } = flags;
  const url = flags.url === undefined ? undefined : parsePageUrl(flags.url);
  const paging = { all_pages: allPages, max_pages: maxPages, pace_ms: paceMs };
  const file = flags.out === undefined ? undefined : new RecordsFile(flags.out);
  let shownAt = performance.now();
  let hasLongDigits = false;
  const onBatch = (batch: RecordBatch) => {
    hasLongDigits ||= batch.rows.some((row) => Object.values(row).some(losesDigitsInCsv));
    if ((allPages || maxPages) && performance.now() - shownAt >= PROGRESS_MS) {
      shownAt = performance.now();
      note(`${formatProgress(batch)} so far`, 'dim');
    }
  };
  let isConnected = false;
  const result = await withBrowser(flags, (browser) => {
    isConnected = true;
    const undo = onInterrupt(() => hangUp(browser));
    const params = { session, tab, url, fields, list, ...paging };
    return streamRecords(browser, params, { file, onBatch }).finally(undo);
  }).finally(() => isConnected || file?.discard());

  const shown = file ? { ...result, out: file.path } : result;
  printResult(shown, flags, () => file?.path ?? formatRecords(result));
  advise(result, flags);
  if (hasLongDigits && file?.extension === '.csv') {
    note('Excel drops leading zeros and long numbers from a CSV file. A .xlsx file keeps them.');
  }
  // To stop where the caller asked is no failure.
  const isAsAsked = isProblem(result.problem, 'extract.incomplete/max-pages') || maxPages === 1;
  if (!result.complete && (allPages || maxPages) && !isAsAsked) {
    process.exitCode = 1;
  }
}

function advise(result: Extraction, { list = 1, json }: ExtractFlags): void {
  const { complete, reason, unmatched, lists } = result;
  const summary = `${formatProgress(result)}. ${complete ? 'Complete.' : `Not complete: ${reason}`}`;
  note(summary, complete ? 'green' : 'yellow');
  if (unmatched) {
    note(`No column means ${unmatched.join(' or ')}. Name one as NAME=COLUMN.`, 'yellow');
  }
  const others = lists.filter((each) => each.list !== list && each.count > 1).slice(0, 3);
  if (others.length > 0 && !json) {
    note(`For another list, add --list N:\n${formatLists(others)}`, 'dim');
  }
}
