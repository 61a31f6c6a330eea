/** Tells a statement ("the order went out") from a command, by its subject and its verb. */
import { begins, contains, isWord } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isPlural, isPossessive } from '../language/terms';
import { isCapitalised, type Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isParticiple } from '../language/word-roots';
import { isName, type Words } from './words';

export interface Statement {
  words: Words;
  subject: Words;
  /** What follows the verbs. */
  rest: Words;
  /** It says what its subject is, so the rest is no object. */
  isCopular: boolean;
}

const LONGEST_SUBJECT = 8;

const isPlain = (word?: Token) => word !== undefined && !isName(word);
export const isPast = (word?: Token) =>
  isPlain(word) && (isParticiple(word?.key) || isWord(word, 'irregularPast'));

/** "IT" is a name. */
export const isPronoun = (word?: Token) =>
  isWord(word, 'speakerSubject', 'otherSubject') && !/^\p{Lu}{2}/u.test(word?.text ?? '');

/** "Order 88" is no command. */
export const isNumbered = (words: Words) =>
  words.length === 2 && /^#?[\w-]*\d$/.test(words[1]?.text ?? '');

function isSubject(words: Words, verb?: Token): boolean {
  const [first, second] = words;
  if (begins('article', words)) {
    return second !== undefined;
  }
  const isCommand = verbOf(words) || isKnownAction(first?.key ?? '');
  // A title has plain words too, and only a sure verb shows where it ends.
  const isTitle = isName(first) && isWord(verb, 'stateIs');
  const isBare = isTitle || words.every(isName) || (!second && isPlural(first?.key ?? ''));
  return isNumbered(words) || (isBare && !isCommand && !isWord(first, 'stopWord', 'weighty'));
}

function verbAt(words: Words): number {
  const [first, second] = words;
  const isAlone = !isWord(first, 'article') || isWord(second, 'helpingVerb');
  if (isPronoun(first) && (isAlone || isPossessive(first?.source ?? ''))) {
    return 1;
  }
  // A plural looks like a verb, but does not follow a whole name or come before a place.
  const isPresent = (word: Token, at: number) =>
    isPlain(word) &&
    isPlural(word.key) &&
    (!begins('article', words) || isWord(words[at + 1], 'placesIn'));
  const tests = [(word: Token) => isPlain(word) && isWord(word, 'helpingVerb'), isPast, isPresent];
  const starts = tests.map((isVerb) =>
    words.findIndex((word, at) => at > 0 && !isWord(words[at - 1], 'article') && isVerb(word, at)),
  );
  const start = starts.find((at) => at > 0 && at <= LONGEST_SUBJECT) ?? 0;
  const end = isWord(words[start - 1], 'asideWord') ? start - 1 : start;
  return end > 0 && isSubject(words.slice(0, end), words[start]) ? end : 0;
}

export function statementOf(words: Words): Statement | undefined {
  const start = verbAt(words);
  const [subject, said] = [words.slice(0, start), words.slice(start)];
  const isShortened = /['’](?:s|m|re)$/.test(words[0]?.source ?? '') && start === 1;
  const helpers = said.findIndex(
    (word) => !isWord(word, 'helpingVerb', 'linkingVerb', 'asideWord'),
  );
  const verbs = said.slice(0, helpers < 0 ? undefined : helpers);
  // "Jam got closed" says what Jam is, and "Jam got spam" what it has.
  const receives = isWord(verbs.at(-1), 'cameToHave') && !isPast(said[verbs.length]);
  const isCopular = isShortened || (contains('linkingVerb', verbs) && !receives);
  const hasOwnVerb =
    isPast(said[verbs.length]) || !(isCopular || receives || contains('helpingVerb', verbs));
  const rest = said.slice(verbs.length + Number(hasOwnVerb));
  const isStatement = start > 0 && said.length > 0 && (isShortened || !isCapitalised(said[0]));
  return isStatement ? { words, subject, rest, isCopular } : undefined;
}
