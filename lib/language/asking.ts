/** What a question asks for. Which of its words name a record, and which a field, is left to the page. */
import {
  begins,
  type Concept,
  contains,
  isInSpans,
  isWord,
  leading,
  spansOf,
  tableOf,
} from './lexicon';
import { isPossessive, singular } from './terms';
import { isCapitalised, type Token, textOf, tokenise } from './tokens';

export type Kind = 'person' | 'date' | 'place' | 'number' | 'amount' | 'address' | 'anything';

/** A word that the page must bear out. */
export interface Word {
  term: string;
  /** It has a capital or a digit, or is quoted, so no other ending will do. */
  isName: boolean;
  isQuoted: boolean;
  /** Words that stand side by side have places that differ by one. */
  at: number;
  /** The idle word before it. */
  lead?: string;
  /** It follows "this". */
  isHere?: boolean;
}

export interface Bound {
  test: string;
  value: string;
}

export interface Asking {
  /** The question word: "how much". Empty for a label alone. */
  opening: string;
  wants: Kind;
  words: Word[];
  /** All of its terms, the idle ones too. */
  terms: readonly string[];
  /** Those that follow the question word: "which *error code*". */
  focus: Word[];
  /** The words after the question word, its focus and its verb. */
  body: readonly Token[];
  /** A sum, an average or an extreme, with the words that ask for it. */
  work?: { kind: 'sum' | 'average' | 'most' | 'least'; words: Word[]; measure: string };
  counts: boolean;
  bound?: Bound;
  /** It asks for several records: "which orders are late". */
  isPlural: boolean;
  isOwn: boolean;
  /** It says "all" or "in total", so a filtered list will not do. */
  isOfAll: boolean;
}

const LONGEST_FOCUS = 3;
const isSign = ({ terms }: Token) => terms.length === 0;
const isNameAt = (token: Token, at: number) =>
  token.literal || /\d/.test(token.text) || (at > 0 && isCapitalised(token) && token.key !== 'i');

/** The longest entry of a table that begins at this word. */
function entryAt(concept: Concept, tokens: readonly Token[], at: number) {
  const keyOf = (length: number) =>
    tokens
      .slice(at, at + length)
      .map(({ key }) => key)
      .join(' ');
  const length = [3, 2, 1].find(
    (each) => at + each <= tokens.length && tableOf(concept).has(keyOf(each)),
  );
  return length
    ? { length, key: keyOf(length), value: tableOf(concept).get(keyOf(length)) ?? '' }
    : undefined;
}

function wordsOf(tokens: readonly Token[], names: Set<Token>): [Token, Word][] {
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
    const lead = tokens.slice(0, index).findLast((each) => !isWord(each, 'article'))?.key;
    const about = {
      isName,
      isQuoted: token.literal,
      lead,
      isHere: isWord(tokens[index - 1], 'here'),
    };
    for (const term of token.terms) {
      // A lone capital, as in "Plan A", is part of a name.
      if (!isWord(term, 'idleWord') || (isName && !token.literal && term.length === 1)) {
        words.push([token, { term, at, ...about }]);
      }
      at++;
    }
    at += Number(isOwner || isSign(token));
  }
  return words;
}

function boundIn(tokens: readonly Token[]) {
  for (const at of tokens.keys()) {
    const entry = entryAt('bound', tokens, at);
    const rest = tokens.slice(at + (entry?.length ?? 0));
    const isPart = (token: Token) => /[\d\p{Sc}]|^,$/u.test(token.text) || isWord(token, 'month');
    const value = rest.slice(0, rest.findIndex((token) => !isPart(token)) >>> 0);
    if (entry && value.length > 0) {
      const bound = { test: entry.value, value: textOf(value) };
      return { bound, rest: tokens.toSpliced(at, entry.length + value.length) };
    }
  }
  return { rest: tokens };
}

function workIn(
  tokens: readonly Token[],
  names: Set<Token>,
  words: [Token, Word][],
): Asking['work'] {
  const within = (start: number, end: number) =>
    words.flatMap(([token, word]) => (tokens.slice(start, end).includes(token) ? word : []));
  for (const [at, token] of tokens.entries()) {
    const entry = names.has(token) ? undefined : entryAt('extreme', tokens, at);
    if (entry) {
      const kind = entry.value.startsWith('+') ? 'most' : 'least';
      return { kind, words: within(at, at + entry.length), measure: entry.value.slice(1) };
    }
  }
  const [average, sum] = (['averageWord', 'sumWord'] as const).map((concept) =>
    spansOf(concept, tokens).find(([start]) => !names.has(tokens[start] as Token)),
  );
  const span = average ?? sum;
  return span && { kind: average ? 'average' : 'sum', words: within(...span), measure: '' };
}

function withoutSpans(concept: Concept, tokens: readonly Token[]): Token[] {
  const spans = spansOf(concept, tokens);
  return tokens.filter((_, at) => !isInSpans(spans, at));
}

/** Reads a question, a request such as "tell me the total", or a label alone. Undefined if only a model can answer it. */
export function readAsking(text: string): Asking | undefined {
  const all = tokenise(text);
  const names = new Set(all.filter(isNameAt));
  const lead = leading('asksToKnow', all) || leading('countVerb', all) || leading('sumVerb', all);
  const said = withoutSpans('hereWords', all.slice(lead)).filter(({ key }) => key !== '?');
  const start = Number(isWord(said[0], 'relation') && !entryAt('questionWord', said, 0));
  const opening = entryAt('questionWord', said, start);
  if (!opening && (begins('question', said) || begins('needsQuestionWord', all))) {
    return undefined;
  }
  const asked = opening ? said.slice(start + opening.length) : said;
  const counts =
    opening?.key === 'how many' ||
    begins('countVerb', all) ||
    (contains('numberOf', asked.slice(0, 5)) && isCounting(asked));
  const { bound, rest } = boundIn(counts ? withoutSpans('numberOf', asked) : asked);
  const pairs = wordsOf(rest, names);
  const found = workIn(rest, names, pairs);
  const work = begins('sumVerb', all) ? { kind: 'sum' as const, words: [], measure: '' } : found;
  const takesFocus = /^(?:what|which|whose|how m\w+)$/.test(opening?.key ?? '');
  const end = rest.findIndex(
    (token) => isWord(token, 'idleWord') || names.has(token) || isSign(token),
  );
  const focused = takesFocus ? rest.slice(0, Math.min(end >>> 0, LONGEST_FOCUS)) : [];
  const focus = pairs.flatMap(([token, word]) => (focused.includes(token) ? word : []));
  const kindOf = ({ term }: Word) => tableOf('plainField').get(term);
  const byFocus =
    focus.length === 1 && focus[0]?.term !== 'name' ? focus.map(kindOf)[0] : undefined;
  const wants = (counts ? 'number' : (byFocus ?? opening?.value ?? 'anything')) as Kind;
  const isMany = ({ term }: Word) => singular(term) !== term;
  const body = rest.slice(focused.length);
  return {
    opening: opening?.key ?? '',
    wants,
    words: pairs.map(([, word]) => word),
    terms: all.flatMap((token) => token.terms),
    focus,
    body: body.slice(leading('auxiliary', body)),
    work,
    counts,
    bound,
    isPlural:
      !counts && focus.some(isMany) && (begins('pluralVerb', body) || isMany(focus[0] as Word)),
    isOwn: contains('own', rest),
    isOfAll: contains('wholly', rest),
  };
}

/** "The number of orders" is a count, and "the number of order 5" and "the phone number of Ann" are not. */
function isCounting(tokens: readonly Token[]): boolean {
  const [[start = 0, end = 0] = []] = spansOf('numberOf', tokens);
  const isMany = ({ key }: Token) => singular(key) !== key;
  return (
    tokens.slice(0, start).every((token) => isWord(token, 'idleWord')) &&
    tokens.slice(end, end + 3).some(isMany)
  );
}
