import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import {
  ARTICLES,
  EVERY,
  FREE_WORDS,
  NAMING,
  ordinalOf,
  RELATIONS,
  synonymsOf,
} from '../vocabulary';
import { hasRun, singular } from '../words';
import { colourNames } from './colours';
import { kindFit } from './kinds';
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
  /** Nearby text was named with no "in" or "for" before it, as a label would be. */
  bareContext: boolean;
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
  for (let end = tokens.length; end > at; end--) {
    const run = tokens.slice(at, end).flatMap((token) => token.terms.map(singular));
    const holders = nearby.filter((text) => hasRun(text, run));
    // The number of "invoice 7" belongs to that word, wherever else a 7 stands.
    const isTorn = /^\d+$/.test(word(tokens[end])) && !FREE_WORDS.has(word(tokens[end - 1]));
    if (holders.length > 0 && !isTorn) {
      return { length: end - at, whole: holders.some((text) => text.length === run.length) };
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
  const paired = next ? kindFit(said + next, row) : undefined;
  const fits = paired ?? kindFit(tokens[at]?.terms.join('') ?? '', row);
  if (!fits) {
    // "Search results" are results, whichever they are.
    return said === 'search' && /^results?$/.test(next) ? 1 : paired === 0 ? -1 : 0;
  }
  qualities.kind = Math.max(qualities.kind, fits);
  qualities.bonus += fits === 1 ? 0.02 : -0.04;
  return paired === undefined ? 1 : 2;
}

/** Accounts for every token, or returns nothing: a word left over may be the one that matters. */
export function qualify(parts: Token[][], row: ObservedRow): Qualities | undefined {
  const qualities: Qualities = { bonus: 0, kind: 0, bareContext: false, context: false };
  for (const tokens of parts) {
    let related = false;
    for (let at = 0; at < tokens.length; ) {
      const used = account(tokens, at, row, qualities, related);
      if (used <= 0) {
        return undefined;
      }
      related ||= RELATIONS.has(word(tokens[at]));
      at += used;
    }
  }
  return qualities;
}

function account(
  tokens: Token[],
  at: number,
  row: ObservedRow,
  qualities: Qualities,
  related: boolean,
): number {
  const token = tokens[at];
  const said = word(token);
  if (!token || isGrammar(token)) {
    return 1;
  }
  const run = nearbyRun(tokens, at, row);
  const special =
    run && run.length > 1
      ? 0
      : readOrdinal(tokens, at, qualities) || (related ? 0 : readKind(tokens, at, row, qualities));
  if (special !== 0) {
    return special;
  }
  if (EVERY.has(said)) {
    qualities.every = true;
    return 1;
  }
  if (colourNames(row.facts.colour).includes(token.terms.join(''))) {
    qualities.kind ||= 1;
    return 1;
  }
  const isFree =
    FREE_WORDS.has(singular(said)) ||
    (related && /^(?:box|tab|dropdown|field|option|button|link)$/.test(singular(said)));
  if (isFree && (run?.length ?? 1) === 1) {
    qualities.bonus +=
      Object.hasOwn(REGIONS, said) && REGIONS[said] === row.facts.region ? 0.05 : run ? 0.005 : 0;
    return 1;
  }
  if (run) {
    qualities.context = true;
    qualities.bareContext ||= !related;
    qualities.bonus += (run.whole ? 0.03 : 0) - 0.04;
    return run.length;
  }
  const { hints, nearby } = profileOf(row);
  const isMeant = synonymsOf(said).some((synonym) => nearby[0]?.includes(synonym));
  return isMeant || (related && hints.includes(said)) ? 1 : 0;
}
