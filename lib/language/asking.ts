/** What a question asks for. Which of its words name a record, and which a field, is left to the page. */
import {
  begins,
  type Concept,
  contains,
  entriesOf,
  isInSpans,
  isWord,
  leading,
  spansOf,
  tableOf,
} from './lexicon';
import { isListNoun, isNameAt, isSign, linkingVerbOf, type Word, wordsOf } from './question-words';
import { isPlural, isPossessive, singular } from './terms';
import { sourceOf, type Token, textOf, tokenise } from './tokens';

type Wanted = 'person' | 'date' | 'place' | 'number' | 'amount' | 'address' | 'anything';
/** The last four are told only by the name of a field. */
export type Kind = Wanted | 'email' | 'phone' | 'link' | 'figure';

export type { Word };

export interface Bound {
  test: string;
  value: string;
}

export interface Asking {
  /** The question word: "how much". Empty for a label alone. */
  opening: string;
  wants: Wanted;
  words: Word[];
  /** All of its terms, the idle ones too. */
  terms: readonly string[];
  /** Those that follow the question word: "which *error code*". */
  focus: Word[];
  /** The words after the question word, its focus and its verb. */
  body: readonly Token[];
  /** A sum, an average or an extreme, with the words that ask for it. */
  work?: { kind: 'sum' | 'average' | 'most' | 'least'; words: Word[]; measure: string };
  /** A verb that may add nothing to the focus. */
  link?: Word;
  /** A verb that may only say that the asker has the things, or that a record came to be. */
  keeping?: Word;
  counts: boolean;
  bound?: Bound;
  /** It asks for several records: "which orders are late". */
  isPlural: boolean;
  isOwn: boolean;
  /** It says "all" or "in total", so a filtered list will not do. */
  isOfAll: boolean;
  /** It says "this" or "here", and so means the page that it is asked on. */
  isOfHere: boolean;
  /** It asks how, why or what if, so the answer is a passage. */
  seeksAdvice: boolean;
  /** The same question in the words of a page that lists a group's members. */
  ofMembers?: Asking;
}

/** The opening of a question that is answered by yes or no. */
export const WHETHER = 'whether';
const LONGEST_FOCUS = 3;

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
    if (entry && within(at, at + entry.length)[0]) {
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

/** The question word, and the words after it. */
function openingOf(said: readonly Token[]) {
  const start = Number(isWord(said[0], 'relation') && !entryAt('questionWord', said, 0));
  const entry = entryAt('questionWord', said, start);
  if (!entry) {
    const isPolar = begins('polarVerb', said);
    return { opening: isPolar ? WHETHER : '', asked: said.slice(Number(isPolar)) };
  }
  // "Who is it by" asks for its author.
  const asked = said.slice(start + entry.length);
  const verb = asked.slice(Number(isWord(asked[0], 'copula'))).slice(0, 1);
  const links = [
    start ? said.slice(0, 1) : said.slice(-1),
    said.slice(-2),
    verb.filter((token) => isWord(token, 'having', 'lightVerb')),
  ];
  const opening =
    links
      .map((link) => `${entry.key} ${link.map(({ key }) => key).join(' ')}`)
      .find((each) => tableOf('labelForKind').has(each)) ?? entry.key;
  // "Which of these orders" is "which orders".
  const isAmong =
    isWord(asked[0], 'ownerLink') && isWord(asked[1], 'article') && !isWord(asked[2], 'idleWord');
  const isManner = entry.key === 'how' && isWord(asked[0], 'auxiliary');
  return {
    opening,
    kind: isManner ? undefined : (entry.value as Kind),
    asked: asked.slice(isAmong ? 2 : 0),
  };
}

/** "In Cooking, how many are there?" is "How many are there, in Cooking?" */
function inOrder(tokens: readonly Token[]): readonly Token[] {
  const comma = tokens.findIndex(
    ({ key }, at) =>
      key === ',' &&
      (entryAt('questionWord', tokens, at + 1) || begins('polarVerb', tokens.slice(at + 1))),
  );
  const isFronted = comma > 0 && begins('leadsIn', tokens) && !openingOf(tokens).opening;
  return isFronted ? [...tokens.slice(comma + 1), ...tokens.slice(0, comma)] : tokens;
}

/** Reads a question, a request such as "tell me the total", or a label alone. Undefined if only a model can answer it. */
export function readAsking(text: string): Asking | undefined {
  const all = tokenise(text);
  const names = new Set(all.filter(isNameAt));
  const leads = ['asksToKnow', 'countVerb', 'sumVerb', 'listVerb'] as const;
  const lead = Math.max(...leads.map((each) => leading(each, all)));
  const words = all.slice(lead).filter(({ key }) => key !== '?');
  const said = withoutSpans('idlePhrase', withoutSpans('hereWords', inOrder(words)));
  const { opening, kind, asked } = openingOf(said);
  if (!opening && (begins('question', said) || begins('needsQuestionWord', all))) {
    return undefined;
  }
  const counts =
    opening.startsWith('how many') ||
    begins('countVerb', all) ||
    (contains('numberOf', asked.slice(0, 5)) && isCounting(asked));
  const { bound, rest } = boundIn(counts ? withoutSpans('numberOf', asked) : asked);
  // In "how long does it last", the verb is part of the opening.
  const pairs = wordsOf(rest, names).filter(
    ([token]) => token !== rest.at(-1) || !opening.endsWith(` ${token.key}`),
  );
  const found = workIn(rest, names, pairs);
  const work = begins('sumVerb', all) ? { kind: 'sum' as const, words: [], measure: '' } : found;
  // In "what's order 5", the verb has come already.
  const takesFocus =
    !isPossessive(said[0]?.text ?? '') && /^(?:what\b.*|which|whose|how|how m.*)$/.test(opening);
  const end = rest.findIndex(
    (token, at) =>
      (isWord(token, 'idleWord') && !isListNoun(rest, at)) || names.has(token) || isSign(token),
  );
  const focused = takesFocus ? rest.slice(0, Math.min(end >>> 0, LONGEST_FOCUS)) : [];
  const focus = pairs.flatMap(([token, word]) => (focused.includes(token) ? word : []));
  const kindOf = ({ term }: Word) => tableOf('plainField').get(term);
  const byFocus =
    focus.length === 1 && focus[0]?.term !== 'name' ? focus.map(kindOf)[0] : undefined;
  const isMany = ({ term }: Word) => isPlural(term);
  const body = rest.slice(focused.length);
  const isListing = begins('listVerb', all) || (focus.length === 0 && begins('listsAll', rest));
  return {
    opening,
    wants: (counts ? 'number' : (byFocus ?? kind ?? 'anything')) as Wanted,
    words: pairs.map(([, word]) => word),
    terms: all.flatMap((token) => token.terms),
    focus,
    body: body.slice(leading('auxiliary', body)),
    work,
    link:
      focus[0] && (!byFocus || byFocus === 'anything') && !counts && !work
        ? pairs.find(([token]) => token === linkingVerbOf(body))?.[1]
        : undefined,
    keeping: pairs.find(
      ([token, { isName }], at) =>
        at > 0 && !isName && isWord(token, counts || work ? 'keeping' : 'originating'),
    )?.[1],
    counts,
    bound,
    isPlural:
      !counts &&
      (isListing ||
        (focus.some(isMany) && (begins('pluralVerb', body) || isMany(focus[0] as Word)))),
    isOwn: contains('own', rest) || contains('owning', all) || contains('usedByAsker', all),
    isOfAll: contains('wholly', rest),
    isOfHere: contains('here', all) || contains('hereWords', all),
    ofMembers: asOfMembers(all),
    seeksAdvice:
      !counts &&
      (opening === 'why' ||
        begins('adviceLead', said) ||
        (opening === 'what' && !focus[0] && contains('asksEffect', said))),
  };
}

/** "Who is in the Sales team?" is "Who are the members of the Sales team?" */
function asOfMembers(tokens: readonly Token[]): Asking | undefined {
  const lead = leading('asksMembers', tokens);
  const rest = tokens.slice(lead);
  return lead > 0 && rest.some((token) => isWord(token, 'hasMembers'))
    ? readAsking(`${entriesOf('membersOf')[0]} ${sourceOf(rest)}`)
    : undefined;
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
