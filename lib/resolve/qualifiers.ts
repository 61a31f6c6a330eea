import { hasColour } from '../language/colours';
import { kindFit, kindNamed, selectsRow } from '../language/controls';
import { contains, isWord, tableOf } from '../language/lexicon';
import { isRowNumber, ordinalOf } from '../language/numbers';
import { isAboutSort, speaksOf } from '../language/records';
import { namesakesOf } from '../language/synonyms';
import { hasRun, isPlural, isPossessive, singular } from '../language/terms';
import { isCapitalised } from '../language/tokens';
import type { ObservedRow } from '../protocol/row';
import { isTickable } from '../protocol/row-kinds';
import { headingRun } from './meaning-score';
import type { Phrase } from './phrase';
import { profileOf } from './profile';

/** What the words around a label say of a row. */
export interface Qualities {
  bonus: number;
  /** The best fit of a noun for its kind; 0 when there was none. */
  kind: number;
  /** The nearby text that was named with no "in" or "for" before it, as a label would be. */
  bare: string[];
  context?: boolean;
  ordinal?: number;
  /** The ordinal counts rows of a table, not the controls in them. */
  countsRows?: boolean;
  every?: boolean;
}

interface Cursor {
  read: Phrase;
  rest: Phrase;
  /** "in" or "for" came before. */
  related?: boolean;
  /** The label is known to be elsewhere, so a noun here is not the label. */
  besideLabel: boolean;
}

/** Notes a position, and returns how many words gave it. */
function readOrdinal(words: Phrase, qualities: Qualities): number {
  const [word, next] = words;
  const isNumbered = isRowNumber(next, 1, words);
  const ordinal = isNumbered ? Number(next?.key) : ordinalOf(word?.key);
  if (ordinal === undefined || qualities.ordinal !== undefined) {
    return 0;
  }
  Object.assign(qualities, { ordinal, countsRows: isNumbered || isWord(next, 'row') });
  return isNumbered ? 2 : 1;
}

/** Notes a kind of control, and returns how many words named it: -1 if the row is of another. */
function readKind([word, next]: Phrase, row: ObservedRow, qualities: Qualities): number {
  // With a capital or in quotes the word is a label, as in "click Editor".
  if (!word || (!isWord(next, 'widget') && (word.literal || isCapitalised(word)))) {
    return 0;
  }
  const paired = next?.key ? kindFit(word.key + next.key, row) : undefined;
  const fit = paired ?? kindFit(word.terms.join(''), row) ?? 0;
  qualities.kind = Math.max(qualities.kind, fit);
  qualities.bonus += fit === 1 ? 0.02 : fit > 0 ? -0.04 : 0;
  return paired === undefined ? Math.ceil(fit) : fit > 0 ? 2 : -1;
}

/** In "the Email field", "email" is the label. In "the email from Bob", it is only a thing. */
function isFree({ read, rest: [word, ...later], related, besideLabel }: Cursor): boolean {
  const [noun, next] = [singular(word?.key ?? ''), later[0]];
  const isLabel = isWord(next, 'field', 'button', 'link', 'checkbox', 'box');
  const leadsOn = !isLabel && later.some((each) => isWord(each, 'naming', 'relation'));
  const isKind = kindNamed(noun) !== undefined && !isWord(noun, 'result', 'section');
  const isThing = isWord(noun, 'thing') && (related || (!isKind && (besideLabel || leadsOn)));
  // "The box below" is any box, but "the box below Red" is not Red's.
  const hasObject = next !== undefined && !isWord(next, 'relation', 'naming', 'relative');
  const isPreposition = hasObject && isWord(word, 'side') && !isWord(read.at(-1), 'article');
  // With a capital it is part of a name: "Text File" is not File.
  const isName = isCapitalised(word) && !related && !isWord(word, 'widget');
  // "Ann's emails" are not the one row of Ann.
  const areHers =
    isPlural(word?.key ?? '') && isPossessive(read.at(-1)?.text ?? '') && !contains('every', read);
  return !isName && !areHers && (isThing || (isWord(word, 'filler') && !isPreposition));
}

/** The longest run of these words that stands near the row, and whether it is all of a text there. */
function nearbyRun(words: Phrase, row: ObservedRow) {
  const { nearby } = profileOf(row);
  const first = singular(words[0]?.terms[0] ?? '');
  for (let end = words.length; end > 0 && nearby.some((text) => text.includes(first)); end--) {
    const run = words.slice(0, end).flatMap((word) => word.terms);
    const holdsRun = (text: string[]) => hasRun(text, run.map(singular));
    // The number of "invoice 7" belongs to that word, wherever else a 7 stands.
    const leavesNumber = isWord(words[end], 'digits') && !isWord(words[end - 1], 'thing');
    if (words[end - 1]?.key !== ',' && !leavesNumber && nearby.some(holdsRun)) {
      // The last is the form's title, which all of its sections share.
      const texts = nearby.slice(0, -1).filter(({ length }) => length === run.length);
      return { length: end, key: run.join(''), whole: texts.some(holdsRun) };
    }
  }
  return undefined;
}

/** How many words from here the row accounts for. */
function account(cursor: Cursor, row: ObservedRow, qualities: Qualities): number {
  const { read, rest, related, besideLabel } = cursor;
  const [word, next] = rest;
  // "The user Ann" is not a row under "User reviews".
  const { group } = row.facts;
  const sort = word && !isCapitalised(word) && isCapitalised(next) ? word.key : '';
  if (sort && speaksOf(group, sort) && !isAboutSort(group, sort)) {
    return 0;
  }
  // A comma outside a label parts the items of a list.
  if (!word?.terms.length || isWord(word, 'article', 'relation', 'naming')) {
    return Number(word?.terms.length !== 0 || (isWord(next, 'relation') && !word.literal));
  }
  const run = isWord(word, 'joint') ? undefined : nearbyRun(rest, row);
  const isAlone = !run || run.length === 1;
  const special =
    isAlone && (readOrdinal(rest, qualities) || (!related && readKind(rest, row, qualities)));
  // A last "all" belongs to a label, as in "Delete all".
  const isEvery = isWord(word, 'every') && (next !== undefined || !besideLabel);
  if (special || isEvery || hasColour(row, word.terms.join(''))) {
    qualities.every ||= isEvery;
    qualities.kind ||= special || isEvery ? 0 : 1;
    return special || 1;
  }
  if (isAlone && isFree(cursor)) {
    const isRegion = (tableOf('regionName').get(word.key) ?? '') === row.facts.region;
    // That the word "table" stands near a control does not put it under the table.
    const isNear = run && !read.some((each) => isWord(each, 'position'));
    qualities.bonus += isRegion ? 0.05 : isNear ? 0.03 : 0;
    return 1;
  }
  // "The Brand row" is ticked by its box.
  if (!next && qualities.context && isWord(word, 'row') && selectsRow(row)) {
    return 1;
  }
  if (run) {
    qualities.context = true;
    qualities.bare.push(...(related ? [] : [run.key]));
    qualities.bonus += run.whole ? -0.01 : -0.04;
    return run.length;
  }
  const { hints, nearby } = profileOf(row);
  // In "the Pro plan", only the markup may say that it is a plan.
  const isSort = besideLabel && (isTickable(row) || (row.role === 'generic' && !next));
  const isHinted = (related || isSort) && hints.terms.includes(word.key);
  const isNear = isHinted || namesakesOf(word.key).some((synonym) => nearby[0]?.includes(synonym));
  return (related && headingRun(rest, row)) || Number(isNear);
}

/**
 * Accounts for every word, or returns nothing: a word left over may be the one that matters.
 * `isPlain`: the label is a quotation, a number or letter for letter, so no noun before it is part of it.
 */
export function qualify(row: ObservedRow, before: Phrase, after: Phrase = [], isPlain = false) {
  const qualities: Qualities = { bonus: 0, kind: 0, bare: [] };
  for (const words of [before, after]) {
    const besideLabel = isPlain || words === after;
    for (let at = 0, used = 0, related = false; at < words.length; at += used) {
      const cursor = { read: words.slice(0, at), rest: words.slice(at), related, besideLabel };
      used = account(cursor, row, qualities);
      related ||= isWord(words[at], 'relation');
      if (used <= 0) {
        return undefined;
      }
    }
  }
  return qualities;
}
