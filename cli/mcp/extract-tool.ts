import { setTimeout as sleep } from 'node:timers/promises';
import { randomHex } from '../../host/random-hex';
import {
  type DataRow,
  type Extraction,
  type RecordBatch,
  withColumns,
} from '../../lib/protocol/extraction';
import { z } from '../../lib/protocol/zod';
import { ProblemError } from '../../lib/wording/word-problem';
import { paragraphs } from '../output/format-page';
import { formatLists, formatProgress, formatRecords } from '../output/format-records';
import { addTool, READS, reply, type ToolCall, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { LONGEST_WAIT_S, PLACE, WAIT_S } from './inputs';
import { PART_BYTES } from './seen-pages';

const EXTRACTIONS_KEPT = 5;

/** An extraction, which goes on between the calls that fetch its rows. */
interface Held {
  rows: DataRow[];
  last?: RecordBatch;
  result?: Extraction;
  ended: Promise<unknown>;
  stopper: AbortController;
  onProgress?: ToolCall['onProgress'];
}

const TOOL = {
  description:
    "Returns the records of the page's main table or list, exactly, and writes nothing to the site. " +
    'Long lists come in parts: while a reply has `next_cursor`, call again with only `cursor`. ' +
    '`complete` is false when the site has records that were not read.',
  input: {
    url: z.string().optional().describe('Loads this first.'),
    fields: z.array(z.string()).optional().describe('Picks and names the columns, by meaning.'),
    list: z.int().positive().optional().describe("Another of the reply's `lists`."),
    all_pages: z.boolean().optional().describe('Follows pagers, "load more" and scrolling.'),
    max_pages: z.int().positive().optional(),
    cursor: z.string().optional().describe('The `next_cursor` of the last reply.'),
    wait_s: WAIT_S.describe('Returns the rows so far after this many seconds.'),
    ...PLACE,
  },
  annotations: READS,
};

/** At least one row, and as many more as fit. */
function partOf(rows: DataRow[], from: number, columns: string[]): DataRow[] {
  const part: DataRow[] = [];
  let size = 0;
  for (const row of rows.slice(from)) {
    const whole = withColumns(row, columns);
    size += Buffer.byteLength(JSON.stringify(whole));
    if (size > PART_BYTES && part.length > 0) {
      break;
    }
    part.push(whole);
  }
  return part;
}

function replyWith(id: string, { rows: all, last, result }: Held, from: number) {
  const state = result
    ? forAgent(result, 'reason')
    : { url: '', columns: [], pages: 0, count: 0, ...last, complete: false, lists: [] };
  const rows = partOf(all, from, state.columns);
  const end = from + rows.length;
  const next_cursor = !result || end < all.length ? `${id}:${end}` : undefined;
  const reason = 'reason' in state ? `Not complete: ${state.reason}` : 'Complete.';
  const text = paragraphs(
    formatRecords({ columns: state.columns, rows }),
    `${formatProgress(state)}. ${result ? reason : 'Still reading.'}`,
    result?.unmatched ? `No column means ${result.unmatched.join(' or ')}.` : '',
    next_cursor ? `For the rows after ${end}, call again with the cursor "${next_cursor}".` : '',
    from === 0 && state.lists.length > 1 ? `The page's lists:\n${formatLists(state.lists)}` : '',
  );
  return reply({ ...state, rows, next_cursor }, text);
}

export function addExtractTool(context: ToolContext): void {
  const { jevw, permissions } = context;
  const extractions = new Map<string, Held>();

  function start({ session, tab, ...options }: z.output<z.ZodObject<typeof TOOL.input>>): string {
    const id = randomHex(4);
    const stopper = new AbortController();
    const on_rows = (batch: RecordBatch) => {
      held.rows = held.rows.concat(batch.rows);
      held.last = batch;
      held.onProgress?.(formatProgress(batch));
    };
    const ended = jevw
      .page(permissions.session(session))
      .extract({ ...options, tab: permissions.tab(tab), signal: stopper.signal, on_rows })
      .then((result) => {
        held.result = result;
      });
    ended.catch(() => {});
    const held: Held = { rows: [], ended, stopper };
    extractions.set(id, held);
    for (const [old, each] of [...extractions].slice(0, -EXTRACTIONS_KEPT)) {
      each.stopper.abort();
      extractions.delete(old);
    }
    return id;
  }

  addTool(context, 'extract', TOOL, async (args, { signal, onProgress }) => {
    const [id = '', from = '0'] = (args.cursor ?? start(args)).split(':');
    const held = extractions.get(id);
    if (!held || !/^\d+$/.test(from)) {
      throw new ProblemError('args.invalid/no-such-cursor');
    }
    held.onProgress = onProgress;
    const waited = sleep(Math.min(args.wait_s, LONGEST_WAIT_S) * 1000, undefined, {
      signal,
      ref: false,
    });
    await Promise.race([held.ended, waited.catch(() => held.stopper.abort())]);
    held.onProgress = undefined;
    return replyWith(id, held, Number(from));
  });
}
