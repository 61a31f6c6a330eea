import type { Problem } from '../protocol/errors';
import { problem } from '../wording/problem';
import type { View } from './list-view';

/** What the page shows of records that come after those it draws. */
export function showsMore({ pager, pane, totals }: View): boolean {
  const hasPages = (totals.page ?? pager.current ?? 0) < (totals.pages ?? pager.highest ?? 0);
  return pager.onward !== undefined || hasPages || (pane.blankBelow && pane.canScroll);
}

/** Why a list that was read to its end is not whole, by what its page says. */
export function shortfall(view: View, count: number, total?: number): Problem | undefined {
  if (total !== undefined && total !== count) {
    return problem('extract.incomplete/count', { count, total });
  }
  if (view.hidesColumns) {
    return problem('extract.incomplete/columns');
  }
  const { totals, pager, isBusy } = view;
  const hasPages = (totals.page ?? pager.current ?? 0) < (totals.pages ?? pager.highest ?? 0);
  if (total === undefined && hasPages) {
    return problem('extract.incomplete/no-way');
  }
  return total === undefined && isBusy ? problem('extract.incomplete/not-loaded') : undefined;
}
