import type { Token } from '../action';
import { ARTICLES, FILLERS, NAMING, RELATIONS, SIDES, THINGS } from '../vocabulary';
import { singular } from '../words';
import { word } from './qualities';

/** Where a token stands in its phrase. */
export interface Place {
  tokens: Token[];
  at: number;
  /** "in" or "for" came before it. */
  related: boolean;
  /** The label is known to be elsewhere, so a noun here is not the label. */
  besideLabel: boolean;
}

/** In "the Email field", "email" is the label. In "the email from Bob", it is only a thing. */
export function isFree({ tokens, at, related, besideLabel }: Place): boolean {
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
