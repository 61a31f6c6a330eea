import { meaningOfLabel } from '../language/labels';
import { isPageParameter, namesRowAction } from '../language/list-words';
import type { Problem } from '../protocol/errors';
import { problem } from '../wording/problem';
import type { View } from './list-view';

function hasLaterPages({ totals, pager }: View): boolean {
  return (totals.page ?? pager.current ?? 0) < (totals.pages ?? pager.highest ?? 0);
}

/** What the page shows of records that come after those it draws. */
export function showsMore(view: View): boolean {
  const { pager, pane } = view;
  return pager.onward !== undefined || hasLaterPages(view) || (pane.blankBelow && pane.canScroll);
}

/** A button that may load more, under a round number of records. Unknown words are never pressed. */
function unreadButton({ controls, records: { length }, pager }: View): string | undefined {
  const lone = controls.find(({ standsAlone, isDisabled }) => standsAlone && !isDisabled);
  const name = lone?.text || lone?.label;
  const isRound = length >= 10 && (length % 5 === 0 || length % 4 === 0);
  const isKnown = (words: string) => meaningOfLabel(words).commits || namesRowAction(words);
  return name && isRound && !pager.exists && !isKnown(name) ? name : undefined;
}

/** Why a list that was read to its end is not whole, by what its page says. */
export function shortfall(view: View, count: number, total?: number): Problem | undefined {
  if (total !== undefined && total !== count) {
    return problem('extract.incomplete/count', { count, total });
  }
  if (view.hidesColumns) {
    return problem('extract.incomplete/columns');
  }
  if (total === undefined && hasLaterPages(view)) {
    return problem('extract.incomplete/no-way');
  }
  const name = total === undefined ? unreadButton(view) : undefined;
  if (name) {
    return problem('extract.incomplete/unread', { name });
  }
  return total === undefined && view.isBusy ? problem('extract.incomplete/not-loaded') : undefined;
}

/** The number of the first record, or else of the page, where the page says it. */
export function positionOf({ totals }: View): number | undefined {
  return totals.from ?? totals.page;
}

export function isLaterPage(url: string): boolean {
  const query = new URLSearchParams(url.replace(/^[^?]*/, ''));
  return [...query].some(
    ([name, value]) => isPageParameter(name) && Number.parseInt(value, 10) > 1,
  );
}

export function startsLate(view: View): boolean {
  const position = positionOf(view);
  return position === undefined ? view.pager.isLater : position > 1;
}
