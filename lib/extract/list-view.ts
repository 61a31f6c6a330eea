import type { FoundList, FrameLists, ListQuery, PageList } from '../protocol/lists';
import type { PageDriver } from '../protocol/page-driver';
import { ProblemError } from '../wording/word-problem';
import { wordsOf } from './new-records';
import { type Pager, pagerOf } from './pager';
import { saysNone, type Totals, totalsOf, withoutSum } from './totals';

/** A tab whose lists can be read. */
export interface ListSource {
  page: PageDriver;
  lists(query: ListQuery, signal: AbortSignal): Promise<FrameLists[]>;
}

/** One reading of the chosen list. */
export interface View extends PageList {
  frame: FrameLists;
  /** The tab's address. */
  url: string;
  pager: Pager;
  totals: Totals;
  /** Equal for two readings of the same page. */
  mark: string;
}

/** The chosen list. Frames may hold the same kind of list, so `frame` is its place among them. */
export interface Choice {
  recipe: string;
  frame: number;
}

/** How long a page with no list, or one that says it is loading, gets to draw one. */
const LATE_LIST_MS = 3000;

/** Below this score, a few short items do not outweigh a page's word that it has no records. */
const SLIGHT_SCORE = 100;
/** Below this one, they may be the headers or the status bar of a list that is yet to be drawn. */
const FAINT_SCORE = 30;

function isSlight(list: FoundList | undefined): boolean {
  return !list || list.isMenu || (list.count > 0 && list.score < SLIGHT_SCORE);
}

/** Where a list is empty and does not say so, the likeliest that is left is some of the page's furniture. */
export function isGuess([best, other]: FoundList[]): boolean {
  return (
    best !== undefined &&
    other !== undefined &&
    !other.isMenu &&
    best.count > 0 &&
    best.score < FAINT_SCORE
  );
}

/** Every list of the tab, the likeliest to be its main one first, and whether it says that it has none. */
export async function surveyLists(source: ListSource, signal: AbortSignal) {
  const deadline = performance.now() + LATE_LIST_MS;
  for (;;) {
    await source.page.quiet(signal);
    const frames = await source.lists({}, signal);
    const found = frames
      .flatMap(({ found }, frame) => found.map((list) => ({ ...list, frame })))
      .sort((a, b) => Number(a.isMenu) - Number(b.isMenu) || b.score - a.score);
    const hasRecords = (found[0]?.count ?? 0) > 0 && !found[0]?.isMenu && !isGuess(found);
    const hasChanged = await source.page.startedUp(!hasRecords, signal);
    if ((hasRecords && !hasChanged) || performance.now() > deadline) {
      const isEmpty = frames.some(({ remarks = [] }) => remarks.some(saysNone));
      return { found, url: frames[0]?.url ?? '', isEmpty: isEmpty && isSlight(found[0]) };
    }
    await (hasChanged || source.page.nextChange(signal));
  }
}

/** A menu is taken only when it is asked for by number. */
export function chooseList<List extends FoundList>(found: List[], number?: number): List {
  const chosen = found[(number ?? 1) - 1];
  if (chosen && (number || !chosen.isMenu)) {
    return chosen;
  }
  throw found.length === 0 || !number
    ? new ProblemError('extract.no-list/none')
    : new ProblemError('args.invalid/no-such-list', { list: number, lists: found.length });
}

export async function viewList(
  source: ListSource,
  { recipe, frame: place }: Choice,
  pageNumber: number,
  signal: AbortSignal,
): Promise<View | undefined> {
  const frames = await source.lists({ recipe }, signal);
  const frame = frames[place]?.list ? frames[place] : frames.find(({ list }) => list);
  if (!frame?.list) {
    return undefined;
  }
  const list = { ...frame.list, records: withoutSum(frame.list.records) };
  const [pager, totals] = [pagerOf(list, frame.url, pageNumber), totalsOf(list)];
  const mark = JSON.stringify([list.records.map(wordsOf), totals.from, totals.page, pager.marked]);
  return { ...list, frame, url: frames[0]?.url ?? frame.url, pager, totals, mark };
}
