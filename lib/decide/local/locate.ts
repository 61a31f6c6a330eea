import { isPager } from '../../language/controls';
import { pagesTurned } from '../../language/places';
import { hasStems, isWithin } from '../../language/records';
import { textOf } from '../../language/tokens';
import type { RecordName, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isInput, isSameRow } from '../../protocol/row-kinds';
import { did, type StepRecord, sinceLastLook } from '../../protocol/step-record';
import { nextPage } from '../../resolve/find-control';
import { findRecords, isPageOf, nearnessOf } from '../../resolve/find-record';
import { nameOf } from '../../resolve/phrase';
import { isSiteWide, type Listed } from '../../resolve/record-items';
import { absent, doubt, finish, look, MET, type Move, type Scene } from './move';
import { opensMenu } from './record-page';

const MOST_NAMED = 5;
const NEARLY_AS_NEAR = 0.75;

const isTurn = ({ row }: StepRecord) => row !== undefined && isPager(row);
const labelOf = ({ idx, name, facts }: ObservedRow) => `${idx} "${facts.rowText ?? name}"`;

/** The list's next page, unless this one was turned before, or `most` were. */
export function turnPage(
  { page, looks }: Scene,
  most = Number.POSITIVE_INFINITY,
): Move | undefined {
  const pager = nextPage(
    page.rows.filter(({ facts }) => !facts.column),
    pagesTurned(looks),
  );
  const wasTurned = looks.some((act) => isTurn(act) && act.before.digest === page.digest);
  const mayTurn = pager && !wasTurned && looks.filter(isTurn).length < most;
  return mayTurn ? look('CLICK', pager) : undefined;
}

/** The links and items whose names come nearest. A button is no record. */
export function nearestRows(names: RecordName[], { page }: Scene): ObservedRow[] {
  const mayBe = (row: ObservedRow) => !isInput(row) && row.role !== 'button' && !isSiteWide(row);
  const scored = page.rows.filter(mayBe).map((row) => ({ row, near: nearnessOf(names, row.name) }));
  const best = Math.max(...scored.map(({ near }) => near));
  return scored
    .filter(({ near }) => near > 0 && near >= NEARLY_AS_NEAR * best)
    .sort((a, b) => b.near - a.near)
    .slice(0, MOST_NAMED)
    .map(({ row }) => row);
}

/** Met once the one record of that name is on the page. Two that fit are a question for the user. */
export function locate({ record = [], target = { words: '' } }: Step, scene: Scene): Move {
  const { page, looks } = scene;
  if (isPageOf(record, page)) {
    return MET;
  }
  const [found, what] = [findRecords(record, page), nameOf(target)];
  // A part of a name may fit another record on another page of the list.
  const fits = (line: string) =>
    record.some(({ words = '', isPartial }) => isPartial && hasStems(line, textOf(words)));
  const others = looks.filter(isTurn).filter(({ before }) => before.url !== page.url);
  const earlier = others.filter(({ before }) => before.text.split('\n').some(fits));
  const count = found.length + (found[0]?.isLoose ? earlier.length : 0);
  const onward = found[0]?.isLoose || (!found[0] && earlier[0]) ? turnPage(scene) : undefined;
  if (count > 1) {
    const rows = found.flatMap(({ opener, controls }) => opener ?? controls.slice(0, 1));
    const named = rows.slice(0, MOST_NAMED).map(labelOf);
    const offers = rows.filter(({ role }) => role !== 'button').slice(0, MOST_NAMED);
    return {
      ...doubt('ambiguous_target', 'run.blocked/several-fit', { count, what, named }),
      offers,
    };
  }
  const [back] = earlier
    .map(({ before }) => before.url)
    .filter((url) => !looks.some(({ value }) => value === url));
  return onward ?? (found[0] ? MET : back ? look('GO', undefined, back) : absent(what));
}

/** The record's row in a list, and whether its own page or pane is showing. */
export function inHand({ record = [] }: Step, scene: Scene): Partial<Listed> & { isOpen: boolean } {
  const { page, tried, acts } = scene;
  const [listed, twin] = findRecords(record, page);
  const isOnIt = ({ row, receipt }: StepRecord) =>
    /^(?:RIGHT_)?CLICK$/.test(receipt.op) &&
    receipt.result === 'ok' &&
    row !== undefined &&
    (row.role === 'option' || !isInput(row)) &&
    record.some(({ words = '' }) => hasStems(`${row.name} ${row.facts.rowText}`, textOf(words)));
  const opens = (act: StepRecord) =>
    did(act, 'CLICK') && isOnIt(act) && !opensMenu(act.row as ObservedRow);
  // An item of its menu has led to a dialog, or to another page.
  const ledIn = (act: StepRecord) =>
    isOnIt(act) &&
    (act.before.url !== page.url || (page.modal !== act.before.modal && act !== tried.at(-1)));
  const chosen = acts.at(-1 - tried.length);
  const sinceLook = sinceLastLook(tried);
  const wasChosen =
    sinceLook.length === tried.length && chosen?.chosenFor?.startsWith('find ') === true;
  const isOpen =
    wasChosen || isPageOf(record, page) || sinceLook.some((act) => opens(act) || ledIn(act));
  const box = page.rows.find((row) => wasChosen && isInput(row) && isSameRow(row, chosen?.row));
  if (box) {
    return { controls: [box], isOpen: false };
  }
  // In another list, a record of the same name at another address is another record.
  const [home, href] = [tried.find(opens)?.row?.facts.href, listed?.opener?.facts.href];
  const isNamesake = sinceLook.length < tried.length && home && !(href && isWithin(href, home));
  const own = twin || wasChosen || isNamesake ? undefined : listed;
  const wasThere = (href?: string) =>
    href && tried.some((act) => opens(act) && act.row?.facts.href === href);
  return { ...own, opener: wasThere(own?.opener?.facts.href) ? undefined : own?.opener, isOpen };
}

export function openRecord(step: Step, scene: Scene): Move {
  const { opener, isOpen } = inHand(step, scene);
  return isOpen
    ? MET
    : opener
      ? finish('CLICK', opener)
      : absent(nameOf(step.target ?? { words: '' }));
}
