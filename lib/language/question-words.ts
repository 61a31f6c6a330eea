/** The words of a question that a page must bear out. */
import { contains, isWord } from './lexicon';
import { isPossessive, singular } from './terms';
import { isCapitalised, type Token } from './tokens';
import { isParticiple } from './word-roots';

export interface Word {
  term: string;
  /** It has a capital or a digit, or is quoted, so no other ending will do. */
  isName: boolean;
  isQuoted: boolean;
  isAcronym?: boolean;
  /** Words that stand side by side have places that differ by one. */
  at: number;
  /** The idle word before it. */
  lead?: string;
  /** The word after it, which may be part of a verb: "log *in*". */
  trail?: string;
  /** It follows "this". */
  isHere?: boolean;
  /** A page may have it, but need not: "in the *system*", "how many are *stored*". */
  isSpare?: boolean;
  /** It is what somebody does, and so no value: "how many did Ann *open*". */
  isDeed?: boolean;
}

/** Such as batch_size, notes.md and night-shift, but not sign-in. */
const HANDLE = /\p{L}[_.]\p{L}|\p{L}{3}-\p{L}{3}/u;

export const isSign = ({ terms }: Token) => terms.length === 0;

export function isNameAt(token: Token, at: number): boolean {
  const isMarked = token.literal || /\d/.test(token.text) || HANDLE.test(token.text);
  return isMarked || (at > 0 && isCapitalised(token) && !isWord(token, 'asker'));
}

/** In "when was this sent" and "what does this cost", the "this" stands alone. */
function isVerbAt(tokens: readonly Token[], at: number): boolean {
  const isLast = tokens.slice(at + 1).every((token) => isWord(token, 'relation'));
  const isCopular = isWord(tokens[at - 2], 'copula');
  return (
    isParticiple(tokens[at]?.key) || (isLast && isWord(tokens[at - 2], 'auxiliary') && !isCopular)
  );
}

function isDeedAt(tokens: readonly Token[], at: number, names: Set<Token>): boolean {
  const before = tokens
    .slice(0, at)
    .findLastIndex((token) => !names.has(token) && !isWord(token, 'somebody'));
  return (
    before < at - 1 &&
    (isWord(tokens[before], 'doing') ||
      (isWord(tokens[before], 'auxiliary') &&
        isWord(tokens[before], 'having') &&
        isParticiple(tokens[at]?.key))) &&
    !isPossessive(tokens[at - 1]?.text ?? '') &&
    at === tokens.length - 1
  );
}

function isSpareAt(tokens: readonly Token[], at: number, hasNames: boolean): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const isWholeSite =
    isWord(token, 'siteNoun') &&
    isWord(tokens[at - 1], 'article') &&
    !isWord(tokens[at - 2], 'ownerLink') &&
    (!next || isWord(next, 'idleWord'));
  // What Ann has recorded is not all that is recorded.
  const onlyExists = isWord(token, 'existing') && !hasNames && at > 0;
  const isLast = isWord(token, 'lastWord') && contains('lastChange', tokens.slice(at, at + 2));
  const isOwners = isPossessive(tokens[at - 1]?.text ?? '') && isWord(token, 'accountPage');
  return isOwners || isWholeSite || onlyExists || isLast;
}

/** The "listen" of "which port does it listen on": a verb that may only tie the thing to what is asked of it. */
export function linkingVerbOf(body: readonly Token[]): Token | undefined {
  const isDirected = isWord(body.at(-1), 'directing');
  const [verb, before] = body
    .slice(0, isWord(body.at(-1), 'relation') ? -1 : undefined)
    .toReversed();
  const isInflected = isParticiple(verb?.key) || verb?.key.endsWith('ing');
  const isVerb = isWord(body[0], 'copula') ? isInflected : isWord(body[0], 'presentTense');
  const hasSubject =
    body.indexOf(before as Token) > 0 &&
    (!isWord(before, 'article') || (isWord(before, 'here') && isInflected));
  return isVerb &&
    hasSubject &&
    !isDirected &&
    !contains('past', body) &&
    !isNameAt(verb as Token, 1)
    ? verb
    : undefined;
}

/** "What Is The Budget" has capitals that mean nothing. */
const isTitleCase = (tokens: readonly Token[]) =>
  tokens.some((token) => isWord(token, 'auxiliary')) &&
  !tokens.some(({ text }) => /^\p{Ll}/u.test(text));

/** In "how many price lists are there", the word is what is asked about. */
export const isListNoun = (tokens: readonly Token[], at: number) =>
  isWord(singular(tokens[at]?.key ?? ''), 'listWord') &&
  isWord(tokens[at + 1], 'auxiliary') &&
  !tokens.slice(0, at).some((token) => isWord(token, 'idleWord'));

function isIdleAt(tokens: readonly Token[], at: number, term: string, isName: boolean): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (isName) {
    // Its capital makes a name of "Plan A", "the US" and "About".
    const isWhole =
      !token?.literal &&
      (term.length === 1 ||
        (token?.terms.length === 1 && !isWord(term, 'article') && !isTitleCase(tokens)));
    return isWord(term, 'idleWord') && !isWhole && !isWord(term, 'lightVerb');
  }
  // "Next" is idle only in "next to Ann", and "yet" is not in "yet to be sent".
  if (isWord(term, 'following', 'soFar')) {
    return isWord(next, 'directing') === isWord(term, 'following');
  }
  const isState = isWord(term, 'occupied') && isWord(before, 'pluralVerb');
  return isWord(term, 'idleWord') && !isState && !isListNoun(tokens, at);
}

/** Each with the token that it is part of. */
export function wordsOf(tokens: readonly Token[], names: Set<Token>): [Token, Word][] {
  const words: [Token, Word][] = [];
  let at = 0;
  for (const [index, token] of tokens.entries()) {
    const isOwner = isPossessive(token.text);
    const isName =
      names.has(token) ||
      (isOwner &&
        !isWord(tokens[index - 1], 'article') &&
        isWord(tokens[index - 2], 'article') &&
        !isWord(token, 'thing'));
    const about = {
      isName,
      isQuoted: token.literal,
      isAcronym: /^\p{Lu}\p{L}{1,3}\p{Lu}$/u.test(token.text),
      lead: tokens.slice(0, index).findLast((each) => !isWord(each, 'article'))?.key,
      trail: tokens[index + 1]?.key,
      isHere: isWord(tokens[index - 1], 'here') && !isVerbAt(tokens, index),
      isSpare: !isName && isSpareAt(tokens, index, names.size > 0),
      isDeed: !isName && isDeedAt(tokens, index, names),
    };
    // In "this one", the word is no number.
    const isStandIn = isWord(token, 'standIn') && !isName;
    for (const term of isStandIn ? [] : token.terms) {
      if (!isIdleAt(tokens, index, term, isName)) {
        words.push([token, { term, at, ...about }]);
      }
      at++;
    }
    at += Number(isOwner || isSign(token));
  }
  return words;
}
