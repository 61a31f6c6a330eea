import { isWord } from '../language/lexicon';
import { cannotMean } from '../language/near-misses';
import { endsNamed, screenWords } from '../language/screen';
import { hasRun, keyOf, singulars, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { narrow, theOnly } from '../language/values';
import type { ObservedRow } from '../protocol/row';
import { inReadingOrder } from '../protocol/row-kinds';
import { type Match, matchRow } from './match-row';
import type { Phrase } from './phrase';
import { hasUnreadRival } from './unread-rival';

export type Rows = readonly ObservedRow[];

/** The rows that a phrase names: one, the several of "all", or several that cannot be told apart. */
export interface Found {
  rows: ObservedRow[];
  score: number;
  every?: boolean;
  /** It was picked by its position, so it is wrong if the page has rows that were left out. */
  counted?: boolean;
  /** The words, which may yet tell several apart on the whole page. */
  phrase?: Phrase;
}

/** Scores closer than this tell nothing apart. */
export const MARGIN = 0.025;
/** An ordinal, or "all", counts labels that differ in case or by a number. */
const SERIES_MARGIN = 0.12;

function nth(series: ObservedRow[], match: Match, all: Rows): ObservedRow[] {
  const { ordinal = 0, countsRows, row: best } = match;
  const at = ordinal === -1 ? -1 : ordinal - 1;
  // A row of the table may lack the control, and still counts.
  const inTable = ({ facts }: ObservedRow) =>
    facts.column !== undefined && facts.group === best.facts.group;
  const cells = countsRows && inTable(best) ? inReadingOrder(all.filter(inTable)) : [];
  const lines = [...new Set(cells.map(({ facts }) => facts.rowText))];
  const isThere = (row: ObservedRow) =>
    lines.length > series.length ? row.facts.rowText === lines.at(at) : row === series.at(at);
  return ordinal === 0 ? [] : series.filter(isThere);
}

/** A plain element that lies over a namesake is only its wrapper or its face. */
function standsFor(plain: ObservedRow, other: ObservedRow): boolean {
  const [a, b] = [plain.facts.box, other.facts.box];
  const overlaps =
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const isLarger = plain.facts.order < other.facts.order && a.width * a.height > b.width * b.height;
  return overlaps && plain.role === 'generic' && (other.role !== 'generic' || isLarger);
}

function isSound({ row, bare, byVerb, context }: Match, rows: Rows): boolean {
  // "Save draft" is not Save because a Draft button stands beside it, nor is "the reports folder" a folder icon.
  const isNeighbour = ({ role, name }: ObservedRow) =>
    name !== row.name &&
    bare.includes(keyOf(name)) &&
    ((role === row.role && role !== 'generic') || isWord(keyOf(row.name), 'thing'));
  const sendsForm = row.facts.submits || row.facts.form?.submitName === row.name;
  // "Edit next to Saw" has said what is edited.
  const isPlaced = context && bare.length === 0;
  const hasRival =
    byVerb &&
    !sendsForm &&
    !isPlaced &&
    rows.some((other) => other !== row && other.role === row.role);
  return !hasRival && !(bare.length > 0 && rows.some(isNeighbour));
}

function findNamed(phrase: Phrase, rows: Rows, verbFirst: boolean): Found | undefined {
  const all = rows.flatMap((row) => matchRow(phrase, row, verbFirst) ?? []);
  const matches = all
    .filter((match) => isSound(match, rows) && !cannotMean(phrase, match.row))
    .filter(({ row }) => !hasUnreadRival(phrase, row, rows))
    .sort((a, b) => b.score - a.score);
  // "All Tickets" is the link that says so, before every link called Tickets.
  const whole = matches.find(({ row }) => keyOf(row.name) === keyOf(textOf(phrase)));
  const best = (matches[0]?.every && whole) || matches[0];
  if (!best) {
    return undefined;
  }
  const { score, ordinal, every } = best;
  const within = (margin: number) =>
    inReadingOrder(matches.filter((match) => score - match.score < margin).map(({ row }) => row));
  if (every || ordinal !== undefined) {
    const counted = ordinal !== undefined;
    const picked = counted ? nth(within(SERIES_MARGIN), best, rows) : within(SERIES_MARGIN);
    return picked.length > 0 ? { rows: picked, score, counted, every: !counted } : undefined;
  }
  let tied = narrow(within(MARGIN), (row) => row.facts.region === 'dialog');
  // "Edit this page" is the control that says so, before any "Edit".
  tied = narrow(tied, (row) => keyOf(row.name) === keyOf(textOf(phrase)));
  tied = narrow(tied, (row) => !tied.some((other) => standsFor(row, other)));
  // An item's tick box may be named as its link is.
  tied = narrow(
    tied,
    (row) =>
      !row.facts.listed ||
      !tied.some(({ role, facts }) => facts.href || (role === 'generic' && facts.column)),
  );
  // Bob Brooks is not Bob Brook, though a plural is as good as its singular.
  const said = phrase.flatMap((word) => word.terms);
  const isPlural = (row: ObservedRow) =>
    tied.every(({ name }) => singulars(name).join() === singulars(row.name).join());
  tied = narrow(tied, (row) => isPlural(row) && hasRun(said, terms(row.name)));
  // Links to one address are as good as each other.
  const href = theOnly(tied.map(({ facts }) => facts.href)) ?? '';
  return { rows: /#$|^javascript:|^$/.test(href) ? tied : tied.slice(0, 1), score, phrase };
}

/** Words such as "at the top" tell twins apart, unless they are part of a label. */
export function findRows(phrase: Phrase, rows: Rows, verbFirst = false): Found | undefined {
  const [whole, where] = [findNamed(phrase, rows, verbFirst), screenWords(phrase)];
  if (whole || where.length === 0) {
    return whole;
  }
  const found = findNamed(
    phrase.filter((word) => !where.includes(word)),
    rows,
    verbFirst,
  );
  const areTwins = found?.rows[1] && theOnly(found.rows.map(({ role }) => role));
  if (!found || found.every || !areTwins) {
    return found;
  }
  const { down, across } = endsNamed(phrase);
  const distance = ({ facts }: ObservedRow) => down * facts.order || across * facts.box.x;
  const least = Math.min(...found.rows.map(distance));
  return {
    ...found,
    rows: found.rows.filter((row) => distance(row) === least),
    counted: down < 0,
    phrase,
  };
}
