import { isWord } from '../language/lexicon';
import { keyOf } from '../language/terms';
import { textOf } from '../language/tokens';
import type { ObservedRow } from '../protocol/row';
import { hasState, inReadingOrder, narrow } from '../protocol/row-kinds';
import { type Match, matchRow } from './match-row';
import { is, type Phrase } from './phrase';

/** The rows that a phrase names: one, the several of "all", or several that cannot be told apart. */
export interface Found {
  rows: ObservedRow[];
  score: number;
  every?: boolean;
  /** It was picked by its position, so it is wrong if the page has rows that were left out. */
  counted?: boolean;
}

/** Scores closer than this tell nothing apart. */
export const MARGIN = 0.025;
/** An ordinal, or "all", counts labels that differ in case or by a number. */
const SERIES_MARGIN = 0.12;

function nth(
  series: ObservedRow[],
  { ordinal = 1, countsRows, row: best }: Match,
  all: readonly ObservedRow[],
) {
  const at = ordinal === -1 ? -1 : ordinal - 1;
  // A row of the table may lack the control, and still counts.
  const cells =
    countsRows && best.facts.column !== undefined
      ? all.filter(({ facts }) => facts.column !== undefined && facts.group === best.facts.group)
      : [];
  const lines = [...new Set(inReadingOrder(cells).map(({ facts }) => facts.rowText))];
  return series.filter(
    (row) =>
      ordinal !== 0 &&
      (lines.length > series.length ? row.facts.rowText === lines.at(at) : row === series.at(at)),
  );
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

function isSound({ row, bare, byVerb }: Match, rows: readonly ObservedRow[]): boolean {
  // "Save draft" is not Save because a Draft button stands beside it, nor is "the reports folder" a folder icon.
  const isNeighbour = (other: ObservedRow) =>
    ((other.role === row.role && other.role !== 'generic') || isWord(keyOf(row.name), 'thing')) &&
    other.name !== row.name &&
    bare.includes(keyOf(other.name));
  const isPlainChoice = () =>
    row.facts.submits ||
    row.facts.form?.submitName === row.name ||
    rows.every((other) => other === row || other.role !== row.role);
  return !(bare.length > 0 && rows.some(isNeighbour)) && (!byVerb || isPlainChoice());
}

export function findRows(
  phrase: Phrase,
  rows: readonly ObservedRow[],
  verbFirst = false,
): Found | undefined {
  const matches = rows
    .flatMap((row) => matchRow(phrase, row, verbFirst) ?? [])
    .filter((match) => isSound(match, rows))
    .sort((a, b) => b.score - a.score);
  const [best] = matches;
  if (!best) {
    return undefined;
  }
  const { score, ordinal, every } = best;
  const within = (margin: number) =>
    inReadingOrder(matches.filter((match) => score - match.score < margin).map(({ row }) => row));
  if (ordinal !== undefined) {
    const picked = nth(within(SERIES_MARGIN), best, rows);
    return picked.length > 0 ? { rows: picked, score, counted: true } : undefined;
  }
  if (every) {
    return { rows: within(SERIES_MARGIN), score, every };
  }
  let tied = narrow(within(MARGIN), (row) => row.facts.region === 'dialog');
  // "Edit this page" is the control that says so, before any "Edit".
  tied = narrow(tied, (row) => keyOf(row.name) === keyOf(textOf(phrase)));
  // A wrapper that listens says the same as the control inside it.
  tied = narrow(tied, (row) => !tied.some((inner) => inner !== row && encloses(row, inner)));
  const href = tied[0]?.facts.href;
  const isOnePlace =
    href && !/#$|^javascript:/.test(href) && tied.every((row) => row.facts.href === href);
  const isAny =
    phrase.length > 1 &&
    is(phrase[0], 'indefinite') &&
    !tied.some((row) => row.facts.rowText && row.role === 'button' && row.context);
  const usable = narrow(tied, (row) => !hasState(row, 'disabled'));
  return { rows: isOnePlace || isAny ? usable.slice(0, 1) : tied, score };
}
