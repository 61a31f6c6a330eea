import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import {
  ARTICLES,
  EVERY,
  FILLERS,
  NAMING,
  ordinalOf,
  RELATIONS,
  SIDES,
  synonymsOf,
  THINGS,
} from '../vocabulary';
import { hasRun, singular } from '../words';
import { COLOURS, colourNames } from './colours';
import { isTickable, kindFit, namesKind } from './kinds';
import { profileOf } from './profile';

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

function word(token: Token | undefined): string {
  return token && !token.literal ? token.terms.join('') : '';
}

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

function readOrdinal(tokens: Token[], at: number, qualities: Qualities): number {
  const [said, next] = [word(tokens[at]), word(tokens[at + 1])];
  const numbered = said === 'row' && /^\d+$/.test(next) ? Number(next) : undefined;
  const ordinal = numbered ?? ordinalOf(said);
  if (ordinal === undefined || qualities.ordinal !== undefined) {
    return 0;
  }
  qualities.ordinal = ordinal;
  qualities.countsRows = said === 'row' || next === 'row';
  return numbered === undefined ? 1 : 2;
}

function readKind(tokens: Token[], at: number, row: ObservedRow, qualities: Qualities): number {
  const [said, next] = [word(tokens[at]), word(tokens[at + 1])];
  // With a capital or in quotes the word is a label, as in "click Editor".
  const isNoun =
    /^(?:widget|element|control)$/.test(next) ||
    (said !== '' && tokens[at]?.raw === tokens[at]?.raw.toLowerCase());
  if (!isNoun) {
    return 0;
  }
  const paired = next ? kindFit(said + next, row) : undefined;
  const noun = tokens[at]?.terms.join('') ?? '';
  const fits = paired ?? kindFit(noun === 'text' && !said ? 'textbox' : noun, row);
  if (!fits) {
    // "Search results" are results, whichever they are.
    return said === 'search' && /^results?$/.test(next) ? 1 : paired === 0 ? -1 : 0;
  }
  qualities.kind = Math.max(qualities.kind, fits);
  qualities.bonus += fits === 1 ? 0.02 : -0.04;
  return paired === undefined ? 1 : 2;
}

interface Place {
  tokens: Token[];
  at: number;
  /** "in" or "for" came before it. */
  related: boolean;
  /** The label is known to be elsewhere, so a noun here is not the label. */
  besideLabel: boolean;
}

/** In "the Email field", "email" is the label. In "the email from Bob", it is only a thing. */
function isFree({ tokens, at, related, besideLabel }: Place): boolean {
  const said = singular(word(tokens[at]));
  const leadsOn = tokens
    .slice(at + 1)
    .some((token) => NAMING.has(word(token)) || RELATIONS.has(word(token)));
  const isKind = /^(?:tab|box|dropdown|field|option|button|link)$/.test(said);
  const isThing =
    THINGS.has(said) &&
    (related ||
      (!isKind &&
        (besideLabel ||
          (leadsOn && !/^(?:field|button|link|checkbox|box)$/.test(word(tokens[at + 1]))))));
  // "The box below" is any box, but "the box below Red" is not Red's.
  const next = tokens[at + 1];
  const isPreposition =
    SIDES.has(said) &&
    !ARTICLES.has(word(tokens[at - 1])) &&
    next !== undefined &&
    !RELATIONS.has(word(next)) &&
    !NAMING.has(word(next)) &&
    word(next) !== 'that';
  return (FILLERS.has(word(tokens[at])) && !isPreposition) || isThing;
}

/** Whether `account` may take this one of a phrase's words for a row that does not show it. */
export function needsNoText(words: string[], at: number): boolean {
  const [previous = '', said = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  const describes = COLOURS.has(said) || [said, said + next, previous + said].some(namesKind);
  // These name no row by themselves: a lone "Next" is a label.
  const onlyQualifies =
    [ARTICLES, RELATIONS, NAMING, EVERY, FILLERS].some((list) => list.has(said)) ||
    THINGS.has(singular(said)) ||
    ordinalOf(said) !== undefined ||
    previous === 'row' ||
    (said === 'search' && /^results?$/.test(next));
  return describes || (onlyQualifies && words.length > 1);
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
    qualities.bonus += isRegion ? 0.05 : run ? 0.03 : 0;
    return 1;
  }
  if (run) {
    qualities.context = true;
    qualities.bare.push(
      ...(related
        ? []
        : [
            tokens
              .slice(at, at + run.length)
              .flatMap((each) => each.terms)
              .join(''),
          ]),
    );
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
