import { findWall } from '../policy/walls';
import type { Problem } from '../protocol/errors';
import type { NearControl, PageRecord } from '../protocol/lists';
import { problem } from '../wording/problem';
import { type Awaited, awaitView, isAsFull } from './await-view';
import { positionOf, startsLate } from './completeness';
import { type Choice, type ListSource, type View, viewList } from './list-view';
import { afterScroll, digestOf, hasGrown, isFilled, pushedDown } from './new-records';
import type { Turner } from './turner';

/** How long a page gets to answer a click, or a scroll when records are known to be left. */
const PATIENCE_MS = 5000;
/** How long the end of a list gets to load more, when nothing says that there is more. */
const AT_END_MS = 700;

/** What one move brought: no records at the end of the list, and a problem if it cannot go on. */
export interface Move {
  records: PageRecord[];
  stop?: Problem;
}

const stopped = (stop: Problem): Move => ({ records: [], stop });

/** A way through one list, by whatever its page offers. It holds one reading at a time. */
export class Walk {
  view: View;
  /** Something that was passed on the way casts doubt on the whole. */
  doubt: Problem | undefined;
  readonly #source: ListSource;
  readonly #choice: Choice;
  readonly #turner: Turner;
  readonly #signal: AbortSignal;
  /** A digest of each page, to notice a pager that goes round. */
  readonly #passed = new Set<string>();
  #pageNumber = 1;
  #hasTurned = false;

  constructor(source: ListSource, choice: Choice, view: View, turner: Turner, signal: AbortSignal) {
    this.view = view;
    this.#source = source;
    this.#choice = choice;
    this.#turner = turner;
    this.#signal = signal;
  }

  /** Goes to the top of the first page, as far as the page offers a way. */
  async rewind(): Promise<void> {
    while (startsLate(this.view)) {
      const { pager, mark } = this.view;
      const position = positionOf(this.view) ?? 0;
      // With no position, as in a calendar, "previous" may have no end.
      const way = pager.first ?? (position > 1 ? pager.back : undefined);
      if (!way || (await this.#turner.click(this.view, way))) {
        break;
      }
      this.view = (await this.#await({ hasArrived: (now) => now.mark !== mark })) ?? this.view;
      if ((positionOf(this.view) ?? position) >= position) {
        break;
      }
    }
    await this.#toTop();
  }

  /** The next records. `isShort` says that the page's own total has not been reached. */
  async onward(isShort: boolean): Promise<Move> {
    const { pager, pane } = this.view;
    const isPaged = pager.exists || this.#hasTurned;
    const mayGrow = !pager.onward && (isShort || !isPaged);
    const scrolled = pane.recycles || mayGrow ? await this.#scroll(isShort) : { records: [] };
    const { onward } = this.view.pager;
    return scrolled.records.length > 0 || scrolled.stop || !onward ? scrolled : this.#turn(onward);
  }

  async #toTop(): Promise<void> {
    if (this.view.pane.blankAbove && !(await this.#turner.scroll(this.view, 'SCROLL_UP'))) {
      this.view = (await this.#await({ hasArrived: ({ pane }) => !pane.blankAbove })) ?? this.view;
    }
  }

  async #scroll(isShort: boolean): Promise<Move> {
    const before = this.view.records;
    const newsIn = ({ records }: View) => afterScroll(before, records);
    while (this.view.pane.canScroll) {
      const { pane, pager } = this.view;
      const stop = await this.#turner.scroll(this.view, 'SCROLL_DOWN');
      const hasNews = (now: View) => newsIn(now).records.length > 0 && !newsIn(now).hasGap;
      const isDue = (isShort && !pager.onward) || pane.blankBelow;
      const now = await this.#await({
        // On the way to the bottom of a list that is all drawn, nothing need come.
        hasArrived: (now) => hasNews(now) || (now.pane.canScroll && !now.pane.blankBelow),
        isWhole: (now) => hasNews(now) && now.pane.blankBelow && isFilled(before, now.records),
        patienceMs: isDue && isShort ? PATIENCE_MS : AT_END_MS,
      });
      if (stop || !now) {
        return stopped(stop ?? (await this.#whyLost()));
      }
      this.view = now;
      const { records, hasGap } = newsIn(now);
      this.doubt ??= hasGap ? problem('extract.incomplete/gap') : undefined;
      if (records.length > 0) {
        return { records };
      }
      if (now.hasFailedLoad || now.isBusy) {
        return stopped(problem('extract.incomplete/not-loaded'));
      }
      if (now.pane.offset <= pane.offset) {
        break;
      }
    }
    return { records: [] };
  }

  async #turn(control: NearControl): Promise<Move> {
    const before = this.view;
    const stop = await this.#turner.click(before, control);
    if (stop) {
      return stopped(stop);
    }
    this.#pageNumber++;
    this.#passed.add(await digestOf(before.mark));
    const isLast = ({ pager }: View) => pager.onward === undefined;
    const now = await this.#await({
      hasArrived: (now) => now.mark !== before.mark && now.records.length > 0,
      isWhole: (now) => isAsFull(before, now),
    });
    if (!now) {
      return stopped(await this.#whyLost());
    }
    this.view = now;
    if (now.mark === before.mark || now.records.length === 0) {
      const { current, highest } = before.pager;
      const isEnd = isLast(now) || (current !== undefined && current === highest);
      const name = control.text || control.label;
      const isSure = isEnd && !now.hasFailedLoad && !now.isBusy;
      return isSure ? { records: [] } : stopped(problem('extract.incomplete/stuck', { name }));
    }
    if (hasGrown(before.records, now.records)) {
      return { records: now.records.slice(before.records.length) };
    }
    this.#hasTurned = true;
    await this.#toTop();
    if (this.#passed.has(await digestOf(this.view.mark))) {
      return stopped(problem('extract.incomplete/circle'));
    }
    return { records: this.#withoutRepeats(before) };
  }

  /** Under a total that has not changed, equal records on both sides of a page break are two. */
  #withoutRepeats(before: View): PageRecord[] {
    const { records, totals } = this.view;
    const hasMoved = totals.total !== before.totals.total;
    const repeats = hasMoved || !totals.total ? pushedDown(before.records, records) : 0;
    const isShifted = repeats > 0 || (hasMoved && totals.total && before.totals.total);
    this.doubt ??= isShifted ? problem('extract.incomplete/changed') : undefined;
    return records.slice(repeats);
  }

  #await(wanted: Pick<Awaited, 'hasArrived'> & Partial<Awaited>): Promise<View | undefined> {
    const read = () => viewList(this.#source, this.#choice, this.#pageNumber, this.#signal);
    const all = { read, isWhole: () => false, patienceMs: PATIENCE_MS, ...wanted };
    return awaitView(this.#source.page, all, this.#signal);
  }

  async #whyLost(): Promise<Problem> {
    const page = await this.#source.page.observe({}, this.#signal);
    const wall = findWall(page);
    return wall
      ? problem('extract.incomplete/wall')
      : problem('extract.incomplete/lost', { url: page.url });
  }
}
