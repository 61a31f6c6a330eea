/** Tells whether a sentence says how things should be, with no verb that says what to do. */
import { begins, contains, isWord, spansOf } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isPlural, isPossessive } from '../language/terms';
import type { Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isPast, isPronoun, plainOf, type Statement, statementOf } from './statements';
import { withoutAside } from './values';
import { after, isName, trimCourtesy, trimStart, type Words } from './words';

export interface Wish {
  words: Words;
  isDenied: boolean;
  /** That of a statement's subject. 0 for a command. */
  subjectLength: number;
  /** The statement's own verb. */
  verb?: Token;
  /** It asks for a state even if it has no name or number for one. */
  tellsState: boolean;
}

const MOST_WORDS = 24;

const isSpeaker = ([word, more]: Words) => !more && isPronoun(word);

/** "My name is Ann" fills in a form, and "Ann's phone is 555" tells what her record should say. */
function isMeant({ words, subject, rest }: Statement): boolean {
  const said = plainOf(words.slice(subject.length));
  if (isSpeaker(subject)) {
    // "I need to delete it" is a command.
    const isSomebody = isWord(subject[0], 'anybody');
    const isWanted = contains('wanting', said) && !contains('wantsToDo', said);
    return isSomebody && (isWanted || contains('wantsToBe', said));
  }
  const hasOwner = subject.some(({ source }) => isPossessive(source));
  const isNews = contains('corrects', plainOf(words)) || (hasOwner && begins('stateIs', said));
  return contains('modal', said) || contains('wanting', said) || (isNews && rest.some(isName));
}

/** "Limit uploads to 20": a verb that we do not know may be a part of the field's name. */
const namesField = (words: Words) =>
  !verbOf(words) &&
  !(isKnownAction(words[0]?.key ?? '') && isName(words[1])) &&
  !isWord(words[0], 'stopWord', 'reaches', 'setVerb', 'valueVerb') &&
  !words.some((word) => isPast(word) || isWord(word, 'helpingVerb', 'sureVerb')) &&
  words.some((word, at) => isWord(word, 'digits') && isWord(words[at - 1], 'to'));

/** "Hide the prices", "send reminders automatically": said of no one thing, a command is a setting. */
function isPolicy(words: Words): boolean {
  const isOfMany =
    isPlural(words.at(-1)?.key ?? '') && (begins('stops', words) || isWord(words[0], 'use'));
  const isForGood =
    contains('always', words) &&
    (isWord(words[0], 'only', 'always') || verbOf(words) || isKnownAction(words[0]?.key ?? ''));
  return (
    words.length > 2 &&
    Boolean(begins('saysSetting', words) || isOfMany || isForGood) &&
    !begins('showVerb', words) &&
    !begins('dictates', words) &&
    !words.slice(1).some((word) => isName(word) || isWord(word, 'thisRecord'))
  );
}

/** "I want the invoice" and "Ann wants a refund" ask for things, and tick no box. */
function tellsState(words: Words, statement?: Statement): boolean {
  const [lead, last] = words.slice(-2);
  const isQuality =
    (isWord(last, 'quality') || isPast(last) || /[ai]ble$/.test(last?.key ?? '')) &&
    !isWord(lead, 'article');
  if (!statement) {
    return (
      begins('bringsAbout', words) || (begins('makesSo', words) && isQuality) || isPolicy(words)
    );
  }
  const { subject, rest } = statement;
  return (
    isQuality ||
    (isSpeaker(subject)
      ? contains('wantsToBe', words) || contains('prefers', words)
      : contains('modal', words) || !contains('fresh', rest))
  );
}

export function wishIn(sentence: Words): Wish | undefined {
  const whole = withoutAside(trimCourtesy(sentence));
  const said = begins('anybody', whole) ? whole : trimStart('courtesy', whole);
  const words = after('fromNowOn', whole) ?? said;
  const [told, plain] = [statementOf(words), plainOf(words)];
  const statement = told && isMeant(told) ? told : undefined;
  const isDeed = contains('sends', words.slice(0, 2)) && !isPolicy(words);
  const object =
    told || isDeed || begins('showVerb', words) ? undefined : after('leavesOpen', words);
  const isAsked = sentence.at(-1)?.key === '?' && !begins('request', sentence);
  const denials = spansOf('notSo', plain).length;
  // "I don't need the Travel folder" may ask to delete it.
  const mostDenials = isPronoun(words[0]) && words.slice(1).some(isName) ? 0 : 1;
  const isPlain =
    !isAsked &&
    denials <= mostDenials &&
    sentence.length <= MOST_WORDS &&
    (['condition', 'or', 'joint', 'doubts'] as const).every((each) => !contains(each, plain));
  return isPlain && (statement || object?.[1] || namesField(words) || isPolicy(words))
    ? {
        words: after('stops', words) ?? object ?? words,
        isDenied: denials > 0 || begins('stops', words),
        subjectLength: statement?.subject.length ?? 0,
        verb: statement?.verb,
        tellsState: tellsState(words, statement),
      }
    : undefined;
}
