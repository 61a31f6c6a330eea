import { isatty } from 'node:tty';
import type { Connection } from '../../host/connection';
import { reasonOf, resultsName } from '../../lib/batch/results';
import { type BatchStatus, LONGEST_DELAY_S, MOST_TABS } from '../../lib/protocol/batch';
import type { ParamsInput } from '../../lib/protocol/requests';
import { describeTally } from '../../lib/wording/describe-batch';
import { rowsOf } from '../../lib/wording/problems/rows';
import { progressLine } from '../../lib/wording/progress-line';
import { explain, ProblemError } from '../../lib/wording/word-problem';
import { allReceipts } from '../client/all-receipts';
import { hangUp } from '../client/follow-run';
import { onInterrupt } from '../on-interrupt';
import { note, printJson } from '../output/streams';
import { ReceiptsFile } from '../receipts-file';
import { followRows, type RowReport, summaryOf } from '../rows/follow-rows';
import { loadRows } from '../rows/load-rows';
import { ResultsFile } from '../rows/results-file';
import { askYesOrNo } from '../run/ask-terminal';
import { InputLines } from '../run/input-lines';
import { type RunFlags, readVariables, toRunParams } from '../run/run-params';
import { withBrowser } from '../with-browser';

export interface RowsFlags extends Omit<RunFlags, 'goal'> {
  rows: string;
  out?: string;
  limit?: number;
  delay?: number;
  tabs?: number;
  sheet?: string;
  encoding?: string;
  column?: string[];
  asIs?: boolean;
}
type Params = ParamsInput<'run_rows'>;

const FLOWS_DECIDE = ['auto', 'local', undefined];

export async function runRows(flow: string, flags: RowsFlags): Promise<void> {
  const { decider, delay = 0, tabs = 1 } = flags;
  if (!FLOWS_DECIDE.includes(decider) || delay > LONGEST_DELAY_S || tabs > MOST_TABS) {
    const cause = `With --rows no model decides, --delay is at most ${LONGEST_DELAY_S}, and --tabs at most ${MOST_TABS}.`;
    throw new ProblemError('args.invalid/usage', { cause });
  }
  const { models: _, ...options } = toRunParams({ ...flags, goal: '', flow }, process.env);
  // They have been read, and a launched browser may not inherit them.
  for (const name of flags.secret ?? []) {
    delete process.env[name];
  }
  const columns = readVariables(flags.column);
  const person = isatty(0) && isatty(2);
  const input = new InputLines();
  const work = async (browser: Connection) => {
    const loaded = await loadRows(browser, flow, { ...flags, columns }, (problem) =>
      note(explain(problem).detail, 'yellow'),
    );
    const { limit, asIs: as_is } = flags;
    const params = { ...options, ...loaded, flow, columns, limit, tabs, delay_s: delay, as_is };
    const tally = await browser.call('check_rows', params);
    note(`${loaded.file_name}: ${rowsOf(tally.rows)} (${describeTally(tally)}).`);
    if (flags.dryRun) {
      return printJson({ status: 'dry_run', ...tally });
    }
    if (flags.rehearse) {
      return printJson(await rehearse(browser, params));
    }
    const results = new ResultsFile(flags.out ?? resultsName(flags.rows), flags.rows);
    if (person && tally.left === tally.rows && !(await offerRehearsal(browser, params, input))) {
      process.exitCode = 4;
      return printJson(tally);
    }
    await enter(browser, { ...params, caller: { person } }, { flags, results, input });
  };
  await withBrowser(flags, work).finally(() => input.close());
}

async function rehearse(browser: Connection, params: Params) {
  const result = await browser.call('rehearse_rows', params);
  const isGood = result.status === 'rehearsed' || result.status === 'done';
  const before = result.error_code === 'gate.needs-approval' ? 'It stopped before this: ' : '';
  note(`Line ${result.line}: ${before}${result.reason ?? 'It would send nothing.'}`, 'yellow');
  for (const [name, value] of (result.would_send ?? []).flatMap((w) => Object.entries(w.fields))) {
    note(`  ${name}: ${value}`, 'dim');
  }
  process.exitCode = isGood ? 0 : 4;
  return result;
}

/** Whether to go on. */
async function offerRehearsal(browser: Connection, params: Params, input: InputLines) {
  if (!(await askYesOrNo('Rehearse the first row, sending nothing?', true, input))) {
    return true;
  }
  await rehearse(browser, params);
  return askYesOrNo('Enter the rows?', false, input);
}

async function enter(
  browser: Connection,
  params: Params,
  { flags, results, input }: { flags: RowsFlags; results: ResultsFile; input: InputLines },
): Promise<void> {
  const stopper = new AbortController();
  const receipts = flags.receipts === undefined ? undefined : new ReceiptsFile(flags.receipts);
  const ended: RowReport[] = [];
  let asking = { id: '', over: new AbortController() };
  let shownLine: number | undefined;

  function onStatus({ approval, tally, line, to_go = 0, ms_each }: BatchStatus): void {
    if (approval?.id !== asking.id) {
      asking.over.abort();
      asking = { id: approval?.id ?? '', over: new AbortController() };
      void (approval && askApproval(browser, params.flow, approval, input, asking.over.signal));
    }
    if (line !== shownLine) {
      shownLine = line;
      const behind = tally.rows - tally.left;
      note(`${progressLine(behind, Math.min(tally.rows, behind + to_go), ms_each)}  line ${line}`);
    }
  }

  function onRow(row: RowReport): void {
    ended.push(row);
    if (row.status === 'failed' || row.status === 'unknown') {
      note(`  line ${row.line} ${row.status}: ${reasonOf(row, 'terminal')}`, 'yellow');
    }
  }

  const stopListening = onInterrupt(() => {
    note('Stopping after this row.', 'dim');
    return stopper.signal.aborted ? hangUp(browser) : stopper.abort();
  });
  const hooks = { onStatus, onRow, results, signal: stopper.signal };
  const { status, rows } = await followRows(browser, params, hooks).finally(() => {
    stopListening();
    asking.over.abort();
  });
  for (const { run_id } of receipts ? ended : []) {
    for await (const receipt of allReceipts((page) => browser.call('receipts', page), run_id)) {
      receipts?.record(receipt);
    }
  }
  receipts?.close();
  announce(status, rows, results.path);
}

async function askApproval(
  browser: Connection,
  flow: string,
  { id, act, rows }: NonNullable<BatchStatus['approval']>,
  input: InputLines,
  signal: AbortSignal,
): Promise<void> {
  note(`\n${act}`, 'bold');
  const proceed = await askYesOrNo(`Do this for ${rowsOf(rows)}?`, false, input, signal);
  // It fails only if the question is over, as when it was answered in the side panel.
  await (signal.aborted || browser.call('approve_rows', { flow, id, proceed }).catch(() => {}));
}

function announce(status: BatchStatus, rows: RowReport[], path: string): void {
  const { tally, stopped_by } = status;
  const isWhole = tally.done + tally.skipped === tally.rows;
  const doubted = rows.filter((row) => row.status === 'unknown').map(({ line }) => line);
  note(`${describeTally(tally)}. The results are in ${path}`, isWhole ? 'green' : 'yellow');
  if (stopped_by) {
    note(`${stopped_by.message} (${stopped_by.error_code})`, 'yellow');
  }
  if (doubted.length > 0) {
    note(
      `Look on the site for line ${doubted.join(', ')}. Then say what you found: jevw flows settle ${status.flow} --entered LINES --missing LINES`,
      'yellow',
    );
  }
  printJson(summaryOf(status));
  process.exitCode = isWhole ? 0 : stopped_by || tally.failed + tally.unknown > 0 ? 4 : 3;
}
