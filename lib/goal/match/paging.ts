import type { ObservedRow } from '../../protocol/row';
import type { StepRecord } from '../../protocol/step-record';
import type { Phrase } from '../action';
import { findRows } from './find-rows';
import { hasState, isField } from './kinds';
import { matchRow } from './match-row';
import { withoutOrdinal } from './serves';

const NEXT_PAGE = /^(?:next(?: page)?\s*[›»>→]?|[›>→]|下一页)$/i;

function isPager(row: ObservedRow): boolean {
  return (
    !isField(row) && !row.facts.submits && (NEXT_PAGE.test(row.name) || /^\d+$/.test(row.name))
  );
}

/** How many pages these steps turned, counting back from the last. */
export function pagesTurned(steps: readonly StepRecord[]): number {
  const isTurn = ({ row, receipt }: StepRecord) => receipt.op === 'CLICK' && row && isPager(row);
  return steps.length - 1 - steps.findLastIndex((step) => !isTurn(step));
}

/** The control that leads on from a list's page, after `turned` pages. */
export function nextPage(rows: readonly ObservedRow[], turned: number): ObservedRow | undefined {
  const pagers = rows.filter((row) => isPager(row) && !hasState(row, 'disabled'));
  const numbered = pagers.filter((row) => row.name === String(turned + 2));
  return numbered.length === 1 ? numbered[0] : pagers.find((row) => NEXT_PAGE.test(row.name));
}

/** For "the 7th result": its row, if on this page. Each page that `steps` turned held as many. */
export function pagedResult(
  target: Phrase,
  rows: readonly ObservedRow[],
  steps: readonly StepRecord[],
) {
  const sample = /\bresult\b/.test(target.text) && rows.find((row) => matchRow(target, row));
  const ordinal = sample ? matchRow(target, sample)?.ordinal : undefined;
  if (!sample || ordinal === undefined || ordinal < 1) {
    return undefined;
  }
  const { tokens } = withoutOrdinal(target, sample);
  const every = { raw: 'every', terms: ['every'], literal: false };
  const results = findRows({ text: '', tokens: [every, ...tokens] }, rows)?.rows ?? [];
  return { row: results[ordinal - 1 - pagesTurned(steps) * results.length] };
}
