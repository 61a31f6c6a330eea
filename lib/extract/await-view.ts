import type { PageDriver } from '../protocol/page-driver';
import type { View } from './list-view';
import { wordsOf } from './new-records';

/** A list that says it is loading is waited for this long, whatever the patience. */
const LONGEST_LOADING_MS = 15_000;

export interface Awaited {
  read(): Promise<View | undefined>;
  /** It holds what was waited for. */
  hasArrived(view: View): boolean;
  /** Nothing more can be on its way, so the page need not fall quiet. */
  isWhole(view: View): boolean;
  patienceMs: number;
}

/** Reads the list until it has what an act asked for and has stopped changing, or time is up. */
export async function awaitView(page: PageDriver, wanted: Awaited, signal: AbortSignal) {
  const start = performance.now();
  let view = await wanted.read();
  for (;;) {
    if (view && !view.isBusy && wanted.hasArrived(view) && wanted.isWhole(view)) {
      return view;
    }
    await page.quiet(signal);
    const earlier = view;
    view = await wanted.read();
    const isSteady = view?.mark === earlier?.mark;
    const limit = view?.isBusy || !isSteady ? LONGEST_LOADING_MS : wanted.patienceMs;
    const isReady = view && !view.isBusy && isSteady && wanted.hasArrived(view);
    if (isReady || (view?.hasFailedLoad && isSteady) || performance.now() - start > limit) {
      return view;
    }
    if (isSteady) {
      await page.nextChange(signal);
      view = await wanted.read();
    }
  }
}

/** As many records as before, as full as before and no placeholders, under a pager that is ready. */
export function isAsFull(before: View, now: View): boolean {
  const filled = ({ records }: View) =>
    records.flatMap(({ cells }) => cells).filter(({ text }) => text).length;
  return (
    now.records.length === before.records.length &&
    filled(now) >= filled(before) * 0.95 &&
    new Set(now.records.map(wordsOf)).size > now.records.length / 2 &&
    now.records.filter((one, at) => wordsOf(one) === wordsOf(before.records[at] ?? one)).length ===
      0 &&
    now.pager.onward !== undefined
  );
}
