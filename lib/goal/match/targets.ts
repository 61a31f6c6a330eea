import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { ClickAction, Phrase, TickAction } from '../action';
import { ARTICLES, THINGS } from '../vocabulary';
import { hasRun, singular, terms } from '../words';
import { type Found, findRows } from './find-rows';
import { hasState, isField, isTickable } from './kinds';
import { matchRow } from './match-row';

export function findClicked(action: ClickAction, rows: readonly ObservedRow[]): Found | undefined {
  const pool = rows.filter((row) => {
    if (action.manner === 'focus') {
      return row.role !== 'scroller';
    }
    return (
      row.role !== 'scroller' && (action.manner === undefined || !isField(row) || row.facts.popup)
    );
  });
  return findRows(action.target, pool, action.manner === 'verb');
}

/** A click on an item that also takes a double click has only selected it, unless something new now speaks of it. */
export function onlySelected({ receipt, row, before }: StepRecord, page: Observation): boolean {
  const shown = new Set(before.text.split('\n'));
  const added = page.text.split('\n').filter((line) => !shown.has(line));
  return (
    receipt.op === 'CLICK' &&
    row?.ops.includes('DOUBLE_CLICK') === true &&
    before.url === page.url &&
    page.rows.some(({ idx, name }) => idx === row.idx && name === row.name) &&
    before.modal === page.modal &&
    !added.some((line) => line.includes(row.name) || (line.length > 3 && row.name.includes(line)))
  );
}

export function findTicked(action: TickAction, rows: readonly ObservedRow[]): Found | undefined {
  const boxes = rows.filter((row) => isTickable(row) && speaksOf(row, action.impliedBy));
  const found =
    findRows(action.target, boxes) ??
    findRows(
      action.target,
      rows.filter(
        (row) =>
          !action.impliedBy &&
          (hasState(row, 'checked', 'pressed') ||
            /check|toggle|switch/.test(row.facts.hints ?? '')),
      ),
    );
  const spared = (action.except ?? []).map((phrase) => findRows(phrase, boxes));
  if (!found || spared.includes(undefined)) {
    return undefined;
  }
  const left = spared.flatMap((each) => each?.rows ?? []);
  const isSibling = ({ facts }: ObservedRow) =>
    left.some((row) => row.facts.group === facts.group && row.facts.form?.id === facts.form?.id);
  const kept = found.rows.filter(
    (row) => !left.includes(row) && (!action.inTheirGroup || isSibling(row)),
  );
  // A box that ticks all the others is not one of them.
  const items = found.every
    ? kept.filter((row) => !/^(?:select|check|toggle) all/i.test(row.name))
    : kept;
  return { ...found, rows: items };
}

function speaksOf({ name, facts: { rowText, group, form } }: ObservedRow, noun?: string): boolean {
  const said = (text = '') => terms(text).map(singular);
  const around = [name, rowText, group, form?.title, form?.submitName, form?.action];
  return noun === undefined || around.some((text) => hasRun(said(text), said(noun)));
}

export function isForbidden(
  forbidden: Phrase[],
  row: ObservedRow,
  rows: readonly ObservedRow[],
): boolean {
  const others = rows.filter((other) => other.idx !== row.idx);
  return forbidden.some((phrase) => {
    const match = matchRow(phrase, row) ?? matchRow(phrase, row, true);
    const isVerb =
      /^(?:it|them|anything)$/.test(phrase.tokens[1]?.raw ?? '') &&
      terms(row.name)[0] === phrase.tokens[0]?.terms[0];
    const meant = findRows(phrase, [row, ...others])?.rows;
    return isVerb || (match !== undefined && (meant?.includes(row) ?? match.ordinal === undefined));
  });
}

/** "Go to Settings" asks for nothing on the page whose title begins so. */
export function isAlreadyAt(place: Phrase, page: Pick<Observation, 'title'>): boolean {
  const name = terms(place.text).filter(
    (term) => !ARTICLES.has(term) && !THINGS.has(term) && !/^repo/.test(term),
  );
  const [lead = ''] = page.title.split(/ [-–|·] |: /);
  const own = terms(lead.split('/').at(-1) ?? '').map(singular);
  return own.length === name.length && hasRun(own, name.map(singular));
}
