import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import { ARTICLES, EVERY, NAMING, POSITIONS, RELATIONS, synonymsOf, THINGS } from '../vocabulary';
import { hasRun, singular } from '../words';
import { colourNames } from './colours';
import { isFree, type Place } from './free-words';
import { isTickable } from './kinds';
import { profileOf } from './profile';
import { type Qualities, readKind, readOrdinal, word } from './qualities';

const REGIONS: Record<string, string> = {
  dialog: 'dialog',
  modal: 'dialog',
  popup: 'dialog',
  navigation: 'navigation',
  nav: 'navigation',
  header: 'banner',
  footer: 'contentinfo',
  sidebar: 'complementary',
  toolbar: 'toolbar',
  menu: 'menu',
};

function isGrammar(token: Token): boolean {
  const said = word(token);
  return ARTICLES.has(said) || RELATIONS.has(said) || NAMING.has(said);
}

/** The longest run of tokens from `at` that stands near the row, and how near. */
function nearbyRun(tokens: Token[], at: number, row: ObservedRow) {
  const { nearby } = profileOf(row);
  const [first] = tokens[at]?.terms ?? [];
  if (first !== undefined && !nearby.some((text) => text.includes(singular(first)))) {
    return undefined;
  }
  for (let end = tokens.length; end > at; end--) {
    const run = tokens.slice(at, end).flatMap((token) => token.terms.map(singular));
    const holdsRun = (text: string[]) => hasRun(text, run);
    // The number of "invoice 7" belongs to that word, wherever else a 7 stands.
    const isTorn =
      tokens[end - 1]?.raw === ',' ||
      (/^\d+$/.test(word(tokens[end])) && !THINGS.has(word(tokens[end - 1])));
    if (nearby.some(holdsRun) && !isTorn) {
      // The last is the form's title, which all of its sections share.
      const own = nearby.slice(0, -1).filter(holdsRun);
      return { length: end - at, whole: own.some((text) => text.length === run.length) };
    }
  }
  return undefined;
}

/** How many tokens from here the row accounts for. */
function account(place: Place, row: ObservedRow, qualities: Qualities): number {
  const { tokens, at, related } = place;
  const [token, next] = [tokens[at], tokens[at + 1]];
  const said = word(token);
  if (!token || isGrammar(token)) {
    return 1;
  }
  // A comma outside a label parts the items of a list.
  if (token.terms.length === 0) {
    return Number(RELATIONS.has(word(next)));
  }
  const run = said === 'and' ? undefined : nearbyRun(tokens, at, row);
  const isRun = run !== undefined && run.length > 1;
  const special = isRun
    ? 0
    : readOrdinal(tokens, at, qualities) || (related ? 0 : readKind(tokens, at, row, qualities));
  if (special !== 0) {
    return special;
  }
  // A last "all" belongs to a label, as in "Delete all".
  if (EVERY.has(said) && (next || !place.besideLabel)) {
    qualities.every = true;
    return 1;
  }
  if (colourNames(row.facts.colour).includes(token.terms.join(''))) {
    qualities.kind ||= 1;
    return 1;
  }
  if (isFree(place) && !isRun) {
    const isRegion = Object.hasOwn(REGIONS, said) && REGIONS[said] === row.facts.region;
    // That the word "table" stands near a control does not put it under the table.
    const isPosition = tokens.slice(0, at).some((each) => POSITIONS.has(word(each)));
    qualities.bonus += isRegion ? 0.05 : run && !isPosition ? 0.03 : 0;
    return 1;
  }
  if (run) {
    qualities.context = true;
    if (!related) {
      const named = tokens.slice(at, at + run.length).flatMap((each) => each.terms);
      qualities.bare.push(named.join(''));
    }
    qualities.bonus += (run.whole ? 0.03 : 0) - 0.04;
    return run.length;
  }
  const { hints, nearby } = profileOf(row);
  const isMeant = synonymsOf(said).some((synonym) => nearby[0]?.includes(synonym));
  // In "the Pro plan", only the radio's markup may say that it is a plan.
  const mayBeHint = related || (place.besideLabel && isTickable(row));
  return Number(isMeant || (mayBeHint && hints.terms.includes(said)));
}

/**
 * Accounts for every token, or returns nothing: a word left over may be the one that matters.
 * `isLabelPlain`: the label is a quotation, a number or letter for letter, so no noun before it is part of it.
 */
export function qualify(
  before: Token[],
  after: Token[],
  row: ObservedRow,
  isLabelPlain = false,
): Qualities | undefined {
  const qualities: Qualities = { bonus: 0, kind: 0, bare: [], context: false };
  for (const tokens of [before, after]) {
    const place = { tokens, at: 0, related: false, besideLabel: isLabelPlain || tokens === after };
    while (place.at < tokens.length) {
      const used = account(place, row, qualities);
      if (used <= 0) {
        return undefined;
      }
      place.related ||= RELATIONS.has(word(tokens[place.at]));
      place.at += used;
    }
  }
  return qualities;
}
