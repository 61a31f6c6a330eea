/** Tells a statement ("the order went out") from a command, by its subject and its verb. */
import { begins, contains, isWord } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isPlural, isPossessive, keyOf } from '../language/terms';
import { isCapitalised, type Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isParticiple } from '../language/word-roots';
import { isName, type Words } from './words';

export interface Statement {
  words: Words;
  subject: Words;
  /** The one that is no helping verb, if any. */
  verb?: Token;
  /** What follows the verbs. */
  rest: Words;
  /** It says what its subject is, so the rest is no object. */
  isCopular: boolean;
}

const LONGEST_SUBJECT = 8;

const isPlain = (word?: Token) => word !== undefined && !isName(word);
/** Without the names, whose words mean nothing to us. The first word has a capital anyway. */
export const plainOf = (words: Words) => words.filter((word, at) => at === 0 || isPlain(word));
export const isPast = (word?: Token) =>
  isPlain(word) && (isParticiple(word?.key) || isWord(word, 'irregularPast'));

/** The "we" of "we're". */
export const headOf = (word?: Token) => word?.key && keyOf(word.text.replace(/['’].*/, ''));

/** "IT" is a name. */
export const isPronoun = (word?: Token) =>
  isWord(headOf(word), 'speakerSubject', 'otherSubject') && !/^\p{Lu}{2}/u.test(word?.text ?? '');

/** "Order 88" is no command. */
export const isNumbered = (words: Words) =>
  words.length === 2 && /^#?[\w-]*\d$/.test(words[1]?.text ?? '');

/** "Clean the cables should be…" is about a task, and "check the order is paid" is not. */
export const mayBeTask = (words: Words) =>
  isCapitalised(words[0]) &&
  words.length > 1 &&
  !isWord(words[0], 'leadsClause') &&
  !begins('dictates', words) &&
  !words.some((word) => isPronoun(word) || isWord(word, 'relative', 'joint', 'to', 'remarkLink'));

function isSubject(words: Words, verb?: Token): boolean {
  const [first, second] = words;
  if (begins('article', words)) {
    return second !== undefined;
  }
  const isCommand =
    !isPossessive(first?.source ?? '') &&
    !isPlural(first?.key ?? '') &&
    (second !== undefined || !isWord(verb, 'stateIs')) &&
    (verbOf(words) || (isKnownAction(first?.key ?? '') && !isWord(verb, 'modal')));
  // A title has plain words too, and only a sure verb shows where it ends.
  const isTitle =
    (isName(first) && isWord(verb, 'helpingVerb', 'sureVerb')) || isWord(verb, 'modal');
  const isBare = isTitle || words.every(isName) || (!second && isPlural(first?.key ?? ''));
  const isThing = isCommand ? isTitle && mayBeTask(words) : isBare;
  return isNumbered(words) || (isThing && !isWord(first, 'stopWord', 'reservation', 'hedge'));
}

function verbAt(words: Words): number {
  const [first, second] = words;
  const isAlone = !isWord(first, 'article') || isWord(second, 'helpingVerb', 'sureVerb');
  if (isPronoun(first) && (isAlone || isPossessive(first?.source ?? ''))) {
    return 1;
  }
  // A plural looks like a verb, but does not follow a whole name or come before a place.
  const isPresent = (word: Token, at: number) =>
    isPlain(word) &&
    isPlural(word.key) &&
    (!begins('article', words) ||
      isWord(words[at + 1], 'placesIn') ||
      isWord(words[at - 1], 'asideWord'));
  const isSure = (word: Token) => isPlain(word) && isWord(word, 'helpingVerb', 'sureVerb');
  const tests = [isSure, isPast, isPresent];
  const starts = tests.map((isVerb) =>
    words.findIndex((word, at) => at > 0 && !isWord(words[at - 1], 'article') && isVerb(word, at)),
  );
  const start = starts.find((at) => at > 0 && at <= LONGEST_SUBJECT) ?? 0;
  const isAside = isWord(words[start - 1], 'asideWord') && !isWord(words[start - 1], 'particle');
  const end = isAside ? start - 1 : start;
  return end > 0 && isSubject(words.slice(0, end), words[start]) ? end : 0;
}

export function statementOf(words: Words): Statement | undefined {
  const start = verbAt(words);
  const [subject, said] = [words.slice(0, start), words.slice(start)];
  const isShortened = /['’](?:s|m|re)$/.test(words[0]?.source ?? '') && start === 1;
  const helpers = said.findIndex(
    (word) => !isWord(word, 'helpingVerb', 'linkingVerb', 'asideWord', 'notSo', 'modalOnly'),
  );
  const verbs = said.slice(0, helpers < 0 ? undefined : helpers);
  // "Jam got closed" says what Jam is, and "Jam got spam" what it has.
  const receives = isWord(verbs.at(-1), 'cameToHave') && !isPast(said[verbs.length]);
  const isCopular = isShortened || (contains('linkingVerb', verbs) && !receives);
  const hasOwnVerb =
    isPast(said[verbs.length]) || !(isCopular || receives || contains('helpingVerb', verbs));
  const rest = said.slice(verbs.length + Number(hasOwnVerb));
  const isStatement = start > 0 && said.length > 0 && (isShortened || !isCapitalised(said[0]));
  const verb = hasOwnVerb ? said[verbs.length] : undefined;
  return isStatement ? { words, subject, verb, rest, isCopular } : undefined;
}
