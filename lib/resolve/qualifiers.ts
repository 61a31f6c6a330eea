import { hasColour, kindFit, kindNamed } from '../language/controls';
import { isWord, tableOf } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { synonymsOf } from '../language/synonyms';
import { hasRun, singular } from '../language/terms';
import { isCapitalised } from '../language/tokens';
import type { ObservedRow } from '../protocol/row';
import { isTickable } from '../protocol/row-kinds';
import { is, type Phrase } from './phrase';
import { profileOf } from './profile';

/** What the words around a label say of a row. */
export interface Qualities {
  bonus: number;
  /** The best fit of a noun for its kind; 0 when there was none. */
  kind: number;
  /** The nearby text that was named with no "in" or "for" before it, as a label would be. */
  bare: string[];
  context: boolean;
  ordinal?: number;
  /** The ordinal counts rows of a table, not the controls in them. */
  countsRows?: boolean;
  every?: boolean;
}

interface Cursor {
  words: Phrase;
  at: number;
  /** "in" or "for" came before it. */
  related: boolean;
  /** The label is known to be elsewhere, so a noun here is not the label. */
  besideLabel: boolean;
}

/** Notes a position, and returns how many words gave it. */
function readOrdinal({ words, at }: Cursor, qualities: Qualities): number {
  const [word, next] = words.slice(at);
  const numbered = is(word, 'row') && /^\d+$/.test(next?.key ?? '') ? Number(next?.key) : undefined;
  const ordinal = numbered ?? ordinalOf(word?.key);
  if (ordinal === undefined || qualities.ordinal !== undefined) {
    return 0;
  }
  Object.assign(qualities, { ordinal, countsRows: is(word, 'row') || is(next, 'row') });
  return numbered === undefined ? 1 : 2;
}

/** Notes a kind of control, and returns how many words named it: -1 if the row is of another. */
function readKind({ words, at }: Cursor, row: ObservedRow, qualities: Qualities): number {
  const [word, next] = words.slice(at);
  // With a capital or in quotes the word is a label, as in "click Editor".
  if (!word || (!is(next, 'widget') && (word.literal || isCapitalised(word)))) {
    return 0;
  }
  const paired = next?.key ? kindFit(word.key + next.key, row) : undefined;
  const fits = paired ?? kindFit(word.terms.join(''), row);
  if (!fits) {
    return paired === 0 ? -1 : 0;
  }
  qualities.kind = Math.max(qualities.kind, fits);
  qualities.bonus += fits === 1 ? 0.02 : -0.04;
  return paired === undefined ? 1 : 2;
}

/** In "the Email field", "email" is the label. In "the email from Bob", it is only a thing. */
function isFree({ words, at, related, besideLabel }: Cursor): boolean {
  const [word, next] = words.slice(at);
  const noun = singular(word?.key ?? '');
  const leadsOn =
    words.slice(at + 1).some((each) => is(each, 'naming', 'relation')) &&
    !is(next, 'field', 'button', 'link', 'checkbox', 'box');
  const isKind = kindNamed(noun) !== undefined && !isWord(noun, 'result', 'section');
  const isThing = isWord(noun, 'thing') && (related || (!isKind && (besideLabel || leadsOn)));
  // "The box below" is any box, but "the box below Red" is not Red's.
  const isPreposition =
    is(word, 'side') &&
    !is(words[at - 1], 'article') &&
    next !== undefined &&
    !is(next, 'relation', 'naming', 'relative');
  return (is(word, 'filler') && !isPreposition) || isThing;
}

/** The longest run of words from here that stands near the row, and how near. */
function nearbyRun({ words, at }: Cursor, row: ObservedRow) {
  const { nearby } = profileOf(row);
  const first = singular(words[at]?.terms[0] ?? '');
  for (let end = words.length; end > at && nearby.some((text) => text.includes(first)); end--) {
    const run = words.slice(at, end).flatMap((word) => word.terms.map(singular));
    const holdsRun = (text: string[]) => hasRun(text, run);
    // The number of "invoice 7" belongs to that word, wherever else a 7 stands.
    const isTorn =
      words[end - 1]?.key === ',' ||
      (/^\d+$/.test(words[end]?.key ?? '') && !is(words[end - 1], 'thing'));
    if (nearby.some(holdsRun) && !isTorn) {
      // The last is the form's title, which all of its sections share.
      const own = nearby.slice(0, -1).filter(holdsRun);
      return { length: end - at, whole: own.some((text) => text.length === run.length) };
    }
  }
  return undefined;
}

/** How many words from here the row accounts for. */
function account(cursor: Cursor, row: ObservedRow, qualities: Qualities): number {
  const { words, at, related, besideLabel } = cursor;
  const [word, next] = words.slice(at);
  if (!word || is(word, 'article', 'relation', 'naming')) {
    return 1;
  }
  // A comma outside a label parts the items of a list.
  if (word.terms.length === 0) {
    return Number(is(next, 'relation') && !word.literal);
  }
  const run = is(word, 'joint') ? undefined : nearbyRun(cursor, row);
  const isRun = run !== undefined && run.length > 1;
  const special = isRun
    ? 0
    : readOrdinal(cursor, qualities) || (related ? 0 : readKind(cursor, row, qualities));
  if (special !== 0) {
    return special;
  }
  // A last "all" belongs to a label, as in "Delete all".
  if (is(word, 'every') && (next || !besideLabel)) {
    qualities.every = true;
    return 1;
  }
  if (hasColour(row, word.terms.join(''))) {
    qualities.kind ||= 1;
    return 1;
  }
  if (isFree(cursor) && !isRun) {
    const isRegion =
      row.facts.region !== undefined && tableOf('regionName').get(word.key) === row.facts.region;
    // That the word "table" stands near a control does not put it under the table.
    const isPosition = words.slice(0, at).some((each) => is(each, 'position'));
    qualities.bonus += isRegion ? 0.05 : run && !isPosition ? 0.03 : 0;
    return 1;
  }
  if (run) {
    qualities.context = true;
    if (!related) {
      qualities.bare.push(
        words
          .slice(at, at + run.length)
          .flatMap((each) => each.terms)
          .join(''),
      );
    }
    qualities.bonus += (run.whole ? 0.03 : 0) - 0.04;
    return run.length;
  }
  const { hints, nearby } = profileOf(row);
  const isMeant = synonymsOf(word.key).some((synonym) => nearby[0]?.includes(synonym));
  // In "the Pro plan", only the radio's markup may say that it is a plan.
  const mayBeHint = related || (besideLabel && isTickable(row));
  return Number(isMeant || (mayBeHint && hints.terms.includes(word.key)));
}

/**
 * Accounts for every word, or returns nothing: a word left over may be the one that matters.
 * `isLabelPlain`: the label is a quotation, a number or letter for letter, so no noun before it is part of it.
 */
export function qualify(
  before: Phrase,
  after: Phrase,
  row: ObservedRow,
  isLabelPlain = false,
): Qualities | undefined {
  const qualities: Qualities = { bonus: 0, kind: 0, bare: [], context: false };
  for (const words of [before, after]) {
    const cursor = { words, at: 0, related: false, besideLabel: isLabelPlain || words === after };
    while (cursor.at < words.length) {
      const used = account(cursor, row, qualities);
      if (used <= 0) {
        return undefined;
      }
      cursor.related ||= is(words[cursor.at], 'relation');
      cursor.at += used;
    }
  }
  return qualities;
}
