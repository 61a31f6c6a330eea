import type { ObservedRow } from '../../protocol/row';
import type { Phrase } from '../action';
import { labelKey, THINGS } from '../vocabulary';
import { hasState } from './kinds';
import { type Match, matchRow } from './match-row';

/** The rows that a phrase names: one, the several of "all", or several that cannot be told apart. */
export interface Found {
  rows: ObservedRow[];
  score: number;
  every: boolean;
}

/** Scores closer than this tell nothing apart. */
export const MARGIN = 0.025;
/** An ordinal, or "all", counts labels that differ in case or by a number. */
const SERIES_MARGIN = 0.12;

function inOrder(matches: Match[]): ObservedRow[] {
  return matches.map((match) => match.row).sort((a, b) => a.facts.order - b.facts.order);
}

function nth(series: ObservedRow[], best: Match, all: readonly ObservedRow[]): ObservedRow[] {
  if (best.ordinal === 0) {
    return [];
  }
  const at = best.ordinal === -1 ? -1 : (best.ordinal ?? 1) - 1;
  const inTable = all.filter(
    (row) => row.facts.column !== undefined && row.facts.group === best.row.facts.group,
  );
  if (best.countsRows && best.row.facts.column !== undefined) {
    // A row of the table may lack the control, and still counts.
    const lines = [
      ...new Set(
        inTable.toSorted((a, b) => a.facts.order - b.facts.order).map((row) => row.facts.rowText),
      ),
    ];
    if (lines.length > series.length) {
      return series.filter((row) => row.facts.rowText === lines.at(at));
    }
  }
  const row = series.at(at);
  return row ? [row] : [];
}

/** The rows that pass, or all of them if none does. */
export function narrow(rows: ObservedRow[], keep: (row: ObservedRow) => boolean): ObservedRow[] {
  return rows.some(keep) ? rows.filter(keep) : rows;
}

export function findRows(
  phrase: Phrase,
  rows: readonly ObservedRow[],
  leading = false,
): Found | undefined {
  // "Save draft" is not Save because a Draft button stands beside it, nor is "the reports folder" a folder icon.
  const namesNeighbour = ({ row, bare }: Match) =>
    bare.length > 0 &&
    rows.some(
      (other) =>
        ((other.role === row.role && other.role !== 'generic') || THINGS.has(labelKey(row.name))) &&
        other.name !== row.name &&
        bare.includes(labelKey(other.name)),
    );
  const matches = rows
    .map((row) => matchRow(phrase, row, leading))
    .filter((match) => match !== undefined)
    .filter((match) => !namesNeighbour(match))
    .sort((a, b) => b.score - a.score);
  const [best] = matches;
  if (!best) {
    return undefined;
  }
  const within = (margin: number) =>
    inOrder(matches.filter((match) => best.score - match.score < margin));
  if (best.ordinal !== undefined) {
    const picked = nth(within(SERIES_MARGIN), best, rows);
    return picked.length > 0 ? { rows: picked, score: best.score, every: false } : undefined;
  }
  if (best.every) {
    return { rows: within(SERIES_MARGIN), score: best.score, every: true };
  }
  let tied = narrow(within(MARGIN), (row) => row.facts.region === 'dialog');
  // "Edit this page" is the control that says so, before any "Edit".
  tied = narrow(tied, (row) => labelKey(row.name) === labelKey(phrase.text));
  // A wrapper that listens says the same as the control inside it.
  tied = narrow(tied, (row) => !tied.some((inner) => inner !== row && encloses(row, inner)));
  const [first] = tied;
  const href = first?.facts.href;
  const isOnePlace =
    href && !/#$|^javascript:/.test(href) && tied.every((row) => row.facts.href === href);
  const isAny =
    /^(?:an?|any) /.test(phrase.text) &&
    !tied.some((row) => row.facts.rowText && row.role === 'button' && row.context);
  const usable = narrow(tied, (row) => !hasState(row, 'disabled'));
  return { rows: isOnePlace || isAny ? usable.slice(0, 1) : tied, score: best.score, every: false };
}

function encloses(outer: ObservedRow, inner: ObservedRow): boolean {
  const [a, b] = [outer.facts.box, inner.facts.box];
  const covers =
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  return (
    covers &&
    outer.role === 'generic' &&
    outer.facts.order < inner.facts.order &&
    a.width * a.height > b.width * b.height
  );
}
