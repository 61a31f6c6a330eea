import { JevwError, type Problem } from '../protocol/errors';
import type { Extraction, ExtractOptions, RecordBatch } from '../protocol/extraction';
import type { PageRecord } from '../protocol/lists';
import type { StepContext } from '../step/step-context';
import { isProblem, problem } from '../wording/problem';
import { explainEnd, ProblemError } from '../wording/word-problem';
import { awaitView } from './await-view';
import { ChosenFields } from './choose-fields';
import { Columns } from './columns';
import { isLaterPage, shortfall, showsMore, startsLate } from './completeness';
import {
  chooseList,
  isGuess,
  type ListSource,
  surveyLists,
  type View,
  viewList,
} from './list-view';
import { Turner } from './turner';
import { Walk } from './walk';

/** A feed may have no end. */
const MOST_PAGES = 10_000;

export interface Job extends Omit<ExtractOptions, 'url' | 'stream'> {
  source: ListSource;
  /** For the acts that turn pages. Its policy is made read-only here. */
  context: StepContext;
  /** Dates come with their exact times, and columns that a grid does not draw are not missed. */
  isForQuestion?: boolean;
  /** Gets each page's rows, which are not kept. */
  onBatch(batch: RecordBatch): void;
}

/** Makes rows of records, hands them on, and keeps count. */
function tally(job: Job) {
  const columns = new Columns({ keepsTimes: job.isForQuestion });
  const chosen = job.fields && new ChosenFields(job.fields);
  const progress: Omit<RecordBatch, 'rows'> = { url: '', columns: [], pages: 0, count: 0 };
  const add = ({ fields, url, totals }: View, records: PageRecord[]) => {
    const all = columns.rowsOf(fields, records);
    const rows = chosen?.pick(columns.names, all) ?? all;
    if (chosen && all.length > 0 && chosen.unmatched.length === chosen.names.length) {
      const params = { fields: chosen.names, columns: columns.names };
      throw new ProblemError('args.invalid/no-such-field', params);
    }
    progress.url ||= url;
    progress.columns = (chosen ?? columns).names;
    progress.pages++;
    progress.count += rows.length;
    progress.total = totals.total ?? progress.total;
    job.onBatch({ ...progress, rows });
  };
  return { progress, add, unmatched: () => chosen?.unmatched ?? [] };
}

/** Follows the list for as many pages as are wanted, and says why records are left, if any are. */
async function follow(
  walk: Walk,
  { progress, add }: ReturnType<typeof tally>,
  mostPages: number,
  isForQuestion = false,
): Promise<Problem | undefined> {
  for (;;) {
    const isShort = progress.count < (progress.total ?? 0);
    const isFull = progress.pages >= mostPages;
    const more = problem(`extract.incomplete/${mostPages === 1 ? 'more' : 'max-pages'}`);
    const isAll = progress.count === progress.total && walk.view.totals.from !== undefined;
    if (isFull && !isAll && (isShort || showsMore(walk.view))) {
      return more;
    }
    // An endless list shows no sign of more, so even the last wanted page is scrolled to its end.
    const { records, stop } = isAll ? { records: [], stop: undefined } : await walk.onward(isShort);
    if (records.length === 0) {
      const isIdle =
        isProblem(stop, 'extract.incomplete/stuck') && progress.count === progress.total;
      const view = { ...walk.view, hidesColumns: walk.view.hidesColumns && !isForQuestion };
      return (isIdle ? undefined : stop) ?? shortfall(view, progress.count, progress.total);
    }
    if (isFull) {
      return more;
    }
    add(walk.view, records);
  }
}

/** Reads one list of a tab, over as many pages as are asked for. It writes nothing to the site. */
export async function extractList(
  job: Job,
  signal: AbortSignal,
): Promise<Omit<Extraction, 'rows' | 'run_id'>> {
  const { source, context } = job;
  const { found, url, isEmpty } = await surveyLists(source, signal);
  const lists = found.map(({ name, count, sample }, at) => ({ list: at + 1, name, count, sample }));
  if (isEmpty && job.list === undefined) {
    const columns = new ChosenFields(job.fields ?? []).names;
    // A page past the end is empty, though its list is not.
    const left = isLaterPage(url) ? explainEnd(problem('extract.incomplete/earlier')) : undefined;
    return { url, columns, pages: 1, count: 0, complete: !left, ...left, lists };
  }
  const choice = chooseList(found, job.list);
  const read = () => viewList(source, choice, 1, signal);
  const always = () => true;
  const wanted = { read, hasArrived: always, isWhole: always, patienceMs: 0 };
  const first = await awaitView(source.page, wanted, signal);
  if (!first) {
    throw new ProblemError('extract.no-list/none');
  }
  const policy = { ...context.policy, limit: 'read_only', allowDestructive: false } as const;
  const turner = new Turner({ ...context, policy }, job.pace_ms, signal);
  const walk = new Walk(source, choice, first, turner, signal);
  const mostPages = job.max_pages ?? (job.all_pages ? MOST_PAGES : 1);
  await (job.all_pages && walk.rewind());
  const isLate = startsLate(walk.view) || walk.view.pane.blankAbove;
  const counted = tally(job);
  counted.add(walk.view, walk.view.records);
  const stop = await follow(walk, counted, mostPages, job.isForQuestion).catch((error) => {
    if (signal.aborted || !(error instanceof JevwError)) {
      throw error;
    }
    return problem('extract.incomplete/stopped', { cause: error.problem ?? error.message });
  });
  const { pages, total } = counted.progress;
  const isUnsure = job.list === undefined && isGuess(found) && pages === 1 && total === undefined;
  const guess = isUnsure ? problem('extract.incomplete/unsure') : undefined;
  const left = (isLate ? problem('extract.incomplete/earlier') : walk.doubt) ?? stop ?? guess;
  const unmatched = counted.unmatched();
  return {
    ...counted.progress,
    complete: left === undefined,
    ...(left && explainEnd(left)),
    ...(unmatched.length > 0 && { unmatched }),
    lists,
  };
}
