import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import { ordinalOf } from '../vocabulary';
import { kindFit } from './kinds';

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

/** A token as a word of grammar, which a quotation never is. */
export function word(token: Token | undefined): string {
  return token && !token.literal ? token.terms.join('') : '';
}

/** Notes a position, and returns how many tokens gave it. */
export function readOrdinal(tokens: Token[], at: number, qualities: Qualities): number {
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

/** Notes a kind of control, and returns how many tokens named it: -1 if the row is of another. */
export function readKind(
  tokens: Token[],
  at: number,
  row: ObservedRow,
  qualities: Qualities,
): number {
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
