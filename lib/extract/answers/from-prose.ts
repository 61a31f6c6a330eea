/** A fact in a sentence. The sentence, or the headings above it, must have every word of the question. */
import type { Asking, Kind, Word } from '../../language/asking';
import { bylinesIn } from '../../language/bylines';
import { begins, contains, isWord, says, tableOf } from '../../language/lexicon';
import { hasRun, mentions, singular, terms } from '../../language/terms';
import { isCapitalised, type Token, textOf, tokenise } from '../../language/tokens';
import { isParticiple } from '../../language/word-roots';
import { bearsOut, hasWord, namesIn } from './context';
import type { Answer, Contents } from './finding';
import { fieldWords, isOfKind, isSaid, kindOfField, listedFor, plainKind, without } from './labels';
import { swapsRoles } from './roles';
import { namesControl } from './stated-facts';
import { headingsAside, isSites } from './whose';

const LONGEST_ANSWER = 160;
const LONGEST_SENTENCE = 400;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

/** The "by" of "Powered by" does not say who made a thing. */
const isOfOtherDeed = (text: string, link: string) =>
  isWord(link, 'agent') &&
  terms(text).some(
    (term, at, all) => all[at + 1] === link && isParticiple(term) && !isWord(term, 'originating'),
  );

export const isIn = (text: string, word: Word) =>
  hasWord(text, word) ||
  (!word.isName &&
    listedFor('saidAs', word.term).some(
      (each) => mentions(text, each) && !isOfOtherDeed(text, each),
    ));
const isFigure = (token?: Token) => /\d/.test(token?.text ?? '');

/** "The nickname is optional" and "the status is updated daily" do not say what either is. */
const isRemark = ([first, next]: readonly Token[]) =>
  first !== undefined &&
  !isCapitalised(first) &&
  (isWord(first, 'remarkLead') ||
    (next !== undefined && (isParticiple(first.key) || /ly$/.test(first.key))));

/** The longest runs of tokens that pass a test. */
function runsOf(tokens: readonly Token[], test: (token: Token, at: number) => boolean): Token[][] {
  const runs: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    test(token, at) ? runs.at(-1)?.push(token) : runs.push([]);
  }
  return runs.filter(({ length }) => length > 0);
}

/** The words of a clause that could be the answer, by the kind that is asked for. */
function candidatesIn(
  tokens: readonly Token[],
  { opening, wants, words, focus, counts, terms: said }: Asking,
  isSentence: boolean,
  title: string,
): Token[][] {
  const isAsked = (token?: Token, among = words) =>
    among.some((word) => token?.terms.some((term) => isSaid(word, term)));
  const isNew = (token: Token) => !isAsked(token) && token.terms.length > 0;
  const isUnit = (token: Token, at: number) =>
    isFigure(tokens[at - 1]) && token.terms.length > 0 && !isWord(token, 'labelPadding') && !counts;
  const isName = (token: Token) =>
    isNew(token) && isCapitalised(token) && !isWord(token, 'idleWord', 'dayWord', 'pronoun');
  const isDay = (token: Token, at: number) =>
    isWord(token, 'dayWord') ||
    (isFigure(token) &&
      (/\d[-/:]\d|\d\.\d+\.\d|\d{4}|[ap]m/.test(token.text) ||
        [-1, 1].some((by) => isWord(tokens[at + by], 'month')))) ||
    (token.key === ',' && isFigure(tokens[at - 1]) && /^\d{4}$/.test(tokens[at + 1]?.key ?? '')) ||
    (/^[ap]m$/.test(token.key) && isFigure(tokens[at - 1]));
  const isAmount = (token: Token, at: number) =>
    (isFigure(token) && isNew(token) && !isDay(token, at)) ||
    /^\p{Sc}$/u.test(token.text) ||
    (isUnit(token, at) && isNew(tokens[at - 1] as Token));
  const counted = (at: number) =>
    [1, 2].some((by) => isAsked(tokens[at + by], focus) && tokens[at + 1]?.terms[0]) &&
    // "3 lessons left" does not say how many there are.
    !tokens.slice(at + 1, at + 4).some((token) => isWord(token, 'onlySome') && !isAsked(token));
  const verb = tokens.findIndex((token) => isWord(token, 'copula') || token.key === '=');
  const sides = verb < 0 ? [] : [tokens.slice(0, verb), tokens.slice(verb + 1)];
  // In "the capital of Peru is Lima", one side is all the question's, and the other is the answer.
  const isQuestions = (side: readonly Token[] = []) =>
    side.some((token) => isAsked(token)) &&
    side.every((token) => !isNew(token) || isWord(token, 'idleWord'));
  const stated = sides.filter(
    (side, at) =>
      isQuestions(sides[1 - at]) && !side.some((token) => isAsked(token, without(words, focus))),
  );
  const afterFocus = runsOf(
    tokens,
    (token, at) =>
      isAsked(tokens[at - 1], focus) &&
      (isFigure(token) || (isName(token) && (at === 1 || !isCapitalised(tokens[at - 1])))) &&
      isNew(token),
  );
  // "What is it powered by?" asks for what follows "powered by".
  const link = tokens.findIndex(
    (token, at) => token.key === said.at(-1) && isAsked(tokens[at - 1], words.slice(-1)),
  );
  const isOfIt = tokens
    .slice(0, link - 1)
    .every((token) => !isNew(token) || isWord(token, 'idleWord') || mentions(title, token.text));
  const stranded =
    link > 0 && isWord(tokens[link], 'relation') && isOfIt && tokens[link + 1]
      ? [tokens.slice(link + 1)]
      : [];
  // "Forged in Solingen" says where, unless it is some other thing that was forged.
  const isPlaceOfDeed = (at: number) => {
    const subject = tokens
      .slice(0, at - 2)
      .findLast((token) => token.terms[0] && !isWord(token, 'idleWord'));
    return (
      isWord(tokens[at - 1], 'atPlace') &&
      isAsked(tokens[at - 2], words.slice(-1)) &&
      isParticiple(tokens[at - 2]?.key) &&
      (!subject || isAsked(subject))
    );
  };
  const byKind = {
    date: () =>
      runsOf(tokens, (token, at) => isDay(token, at) && !isAsked(token)).filter(
        (run) => !says('ago', run),
      ),
    number: () => runsOf(tokens, (token, at) => isAmount(token, at) && (!counts || counted(at))),
    // "Free over $50" does not say what it costs.
    amount: () =>
      runsOf(tokens, isAmount).filter(
        ([first]) =>
          !isWord(tokens[tokens.indexOf(first as Token) - 1], 'threshold') ||
          contains('asksThreshold', said),
      ),
    person: () => {
      const isAgent = ([first]: Token[]) =>
        isWord(tokens[tokens.indexOf(first as Token) - 1], 'agent');
      const named = runsOf(
        tokens,
        (token, at) =>
          isName(token) ||
          (isNew(token) &&
            isWord(tokens[at - 1], 'agent') &&
            (at === 1 || isAsked(tokens[at - 2])) &&
            !isWord(token, 'idleWord') &&
            !isFigure(token)),
      );
      // A sentence's first word has a capital anyway.
      const isSubject = (run: Token[]) =>
        run[0] !== tokens[0] ||
        run.length > 1 ||
        (isSentence &&
          singular(run[0]?.key ?? '') === run[0]?.key &&
          (isAsked(tokens[1]) || verb === 1));
      // "Notify Owner Change" does not say who the owner is.
      const isSaidOf = verb >= 0 || !isWord(said[1], 'copula') || !isWord(said[2], 'article');
      return named.some(isAgent)
        ? named.filter(isAgent)
        : named.filter((run) => isSaidOf && isSubject(run));
    },
    place: () => [
      ...stated.filter(([first]) => isWord(first, 'place') || first?.key === 'at'),
      ...runsOf(tokens, isName).filter(([first]) => isPlaceOfDeed(tokens.indexOf(first as Token))),
    ],
    address: () => runsOf(tokens, (token) => /@|\w\.\w+/.test(token.text)),
    anything: () => {
      const isMeasure =
        opening !== 'how' && words.some(({ term }) => listedFor('saidAs', term).length > 0);
      return (
        [
          afterFocus,
          stated.filter((side) => !isRemark(side)),
          stranded,
          isMeasure ? runsOf(tokens, isAmount) : [],
        ].find(([one]) => one) ?? []
      );
    },
  };
  return byKind[wants]().map((run) => [...run]);
}

/** The question's words that this sentence must have itself, or undefined if it lacks one. */
function ownWords(sentence: string, asking: Asking, headings: string[], contents: Contents) {
  const { words, focus } = asking;
  const isPlain = ({ term, isName }: Word) => !isName && tableOf('plainField').has(singular(term));
  const own = words.filter((word) => isIn(sentence, word));
  // One word of "error code" will do.
  const isCompound = !asking.counts && !focus.some(({ term }) => isParticiple(term));
  const spared =
    isCompound && focus.some((word) => own.includes(word)) ? focus : focus.filter(isPlain);
  const split = namesIn(own).filter(
    (run) =>
      !run[0]?.isQuoted &&
      !hasRun(
        terms(sentence),
        run.map(({ term }) => term),
      ),
  );
  const rest = [...without(words, own, spared), ...split.flat()];
  // Any line of a ticket's page may speak of the ticket.
  const isOnlySort = ({ term }: Word) =>
    (asking.wants === 'person' || asking.wants === 'anything') &&
    isWord(term, 'sortOfRecord', 'hasMembers') &&
    own.length === 1 &&
    words.filter(({ isName }) => !isName).length === 1;
  const isAbout =
    own.some((word) => !word.isName && !isOnlySort(word)) &&
    own.length + spared.length >= Math.min(2, words.length - rest.length);
  return isAbout &&
    bearsOut(rest, asking, headings, contents) &&
    (words.length > 1 || contents.isStart)
    ? own
    : undefined;
}

function answerIn(
  sentence: string,
  own: Word[],
  asking: Asking,
  title: string,
): string | undefined {
  const tokens = tokenise(sentence.replace(/[.!]$/, '').replace(/[()]/g, ' '));
  const breaks = (token: Token, at: number) =>
    token.key === ';' ||
    isWord(token, 'clauseBreak') ||
    (token.key === ',' && !isFigure(tokens[at + 1]));
  const clauses = runsOf(tokens, (token, at) => !breaks(token, at));
  const whole = clauses.filter((clause) => own.every((word) => isIn(textOf(clause), word)));
  const [said = [], rival] = whole.length > 0 ? whole : [tokens];
  // What follows a statement's "and" may be the rest of its value.
  const isCut = asking.wants === 'anything' || asking.wants === 'person' || asking.wants === 'date';
  const goesOn = isCut && (clauses[clauses.indexOf(said as Token[]) + 1]?.length ?? 9) <= 2;
  const isOver =
    contains('past', said) && !contains('past', asking.terms) && asking.wants !== 'person';
  const found =
    rival || isOver || contains('unsure', said)
      ? []
      : candidatesIn(said, asking, sentence.endsWith('.'), title);
  const text =
    found.length === 1 && !goesOn ? textOf(found[0] ?? []) : textOf(goesOn ? tokens : said);
  // Two candidates in a sentence whose clauses share the question's words may each belong to another.
  return found.length > 0 &&
    (found.length === 1 || whole.length > 0) &&
    text.length <= LONGEST_ANSWER
    ? text
    : undefined;
}

/** "What is the email address?" asks for an address, and not for what is said of one. */
function kindsAsked({ wants, words }: Asking): Kind[] {
  const last = words.findLast(({ isName }) => !isName);
  const kinds = [plainKind(last?.term ?? '') ?? [], kindOfField(fieldWords(words))].flat();
  return wants === 'anything' ? kinds.filter((kind) => kind !== 'person') : [];
}

export function fromProse(asking: Asking, contents: Contents): Answer[] {
  return contents.frames.flatMap(({ heads, passages }) =>
    passages.flatMap(({ text: passage, under, place }) => {
      const mayHold =
        asking.words.some((word) => isIn(passage, word)) &&
        !under.includes(passage) &&
        place !== 'help' &&
        !isSites(place, asking, contents) &&
        // The foot of the page speaks of the site, and not of a record.
        !(passage.includes('©') && asking.words.some((word) => word.isHere && !word.isSpare)) &&
        !namesControl(passage, contents.page) &&
        bylinesIn(passage).length === 0 &&
        !headingsAside(under, heads, asking, contents).some((each) =>
          contains('otherRecords', each),
        );
      const sentences = mayHold
        ? [...SENTENCES.segment(passage)].map(({ segment }) => segment.trim())
        : [];
      return sentences.flatMap((sentence, at): Answer | [] => {
        const before = begins('pronoun', sentence) ? sentences.slice(at - 1, at) : [];
        // What is said to the reader is not about someone whom only the heading names.
        const isOfReader =
          contains('readers', sentence) &&
          asking.words.some((word) => word.isName && !hasWord(sentence, word));
        const isStatement =
          !isOfReader &&
          sentence.length <= LONGEST_SENTENCE &&
          terms(sentence).length > 2 &&
          !/[?…]$|\.\.\.$|\|.*\|/.test(sentence);
        const own =
          isStatement && ownWords(sentence, asking, [...heads, ...under, ...before], contents);
        const text =
          own && answerIn(sentence, own, asking, [contents.page.title, ...heads].join(' '));
        return own &&
          text &&
          kindsAsked(asking).every((kind) => isOfKind(text, kind)) &&
          !swapsRoles(sentence, asking)
          ? { kind: 'answer', text, parts: [sentence], isProse: true, score: own.length / 100 }
          : [];
      });
    }),
  );
}
