/** Tells whether a sentence says how things should be, with no verb that says what to do. */
import { begins, contains, isWord, spansOf, trailing } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isPlural, isPossessive } from '../language/terms';
import type { Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isPast, isPronoun, plainOf, type Statement, statementOf } from './statements';
import { withoutAside } from './values';
import { after, cuts, isName, joined, trimCourtesy, trimStart, type Words } from './words';

export interface Wish {
  words: Words;
  isDenied: boolean;
  /** That of a statement's subject. 0 for a command. */
  subjectLength: number;
  /** The statement's own verb. */
  verb?: Token;
  /** It asks for a state even if it has no name or number for one. */
  tellsState: boolean;
  /** It moves a number up or down. */
  isShift?: boolean;
}

const MOST_WORDS = 24;

const isSpeaker = ([word, more]: Words) => !more && isPronoun(word);

/** "My name is Ann" fills in a form, and "Ann's phone is 555" tells what her record should say. */
function isMeant({ words, subject, verb, rest }: Statement): boolean {
  const said = plainOf(words.slice(subject.length));
  if (isSpeaker(subject)) {
    // "I need to delete it" is a command.
    const isSomebody = isWord(subject[0], 'anybody');
    const isWanted =
      contains('wanting', said) && !contains('wantsToDo', said) && !begins('fresh', rest);
    return isSomebody && (isWanted || contains('wantsToBe', said));
  }
  const hasOwner =
    subject.some(({ source }) => isPossessive(source)) ||
    cuts(subject, 'belongs').some(([, owner]) => owner.some(isName));
  // "Stew serves 8".
  const isFact = verb !== undefined && verb === said[0] && isPlural(verb.key) && !isName(verb);
  const isNews =
    isFact || contains('corrects', plainOf(words)) || (hasOwner && begins('stateIs', said));
  return contains('modal', said) || contains('wanting', said) || (isNews && rest.some(isName));
}

/** "Minimum password length 14". */
const isTerse = (label: Words) =>
  label.length > 1 &&
  !isKnownAction(label[0]?.key ?? '') &&
  !label.slice(1).some((word) => isName(word) || isWord(word, 'stopWord'));

/** "Limit uploads to 20": a verb that we do not know may be a part of the field's name. */
const namesField = (words: Words) =>
  !verbOf(words) &&
  !(isKnownAction(words[0]?.key ?? '') && isName(words[1])) &&
  !isWord(words[0], 'stopWord', 'reaches', 'setVerb', 'valueVerb') &&
  !words.some((word) => isPast(word) || isWord(word, 'helpingVerb', 'sureVerb')) &&
  words.some(
    (word, at) =>
      isWord(word, 'digits') && (isWord(words[at - 1], 'to') || isTerse(words.slice(0, at))),
  );

/** It speaks of no one thing: "hidden files", "a progress bar". */
const isGeneric = (words: Words) =>
  !isWord(words[0], 'pronoun', 'speaker') && (begins('fresh', words) || !begins('article', words));

/** "Hide the prices", "send reminders automatically": said of no one thing, a command is a setting. */
function isPolicy(words: Words): boolean {
  const [first, ...rest] = after('doesNot', words) ?? words;
  const isDeed = verbOf([first?.key ?? '']) || isKnownAction(first?.key ?? '');
  const isOfMany =
    isPlural(words.at(-1)?.key ?? '') && (begins('stops', words) || isWord(first, 'use'));
  const isForGood = trailing('always', words) > 0 && (isWord(first, 'only') || isDeed);
  const isRule = isGeneric(rest) && (isWord(first, 'rules') || (first !== words[0] && rest[1]));
  return (
    rest.length > 0 &&
    Boolean(begins('saysSetting', words) || isOfMany || isForGood || isRule) &&
    !begins('dictates', [first?.key ?? '']) &&
    !rest.some(
      (word) =>
        (isName(word) && !isPronoun(word) && !/^\p{Lu}+$|^\p{Ll}+-\p{Ll}+$/u.test(word.text)) ||
        isWord(word, 'thisRecord'),
    )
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
  const isOfMany = isGeneric(rest) && isPlural(last?.key ?? '') && !rest.some(isName);
  return (
    isQuality ||
    (isSpeaker(subject)
      ? contains('wantsToBe', words) ||
        contains('prefers', words) ||
        (isOfMany && !contains('needs', words))
      : contains('modal', words) || (contains('wanting', words) && !contains('fresh', rest)))
  );
}

/** "Hide Jam from the menu" is a box in Jam's form, whose label has all the other words. */
function boxOfRecord([verb, ...rest]: Words): Wish | undefined {
  const [record = [], place = []] = cuts(rest, 'listsIn').at(-1) ?? [];
  const words = joined(record, verb ? [verb] : [], place);
  return isWord(verb, 'lists') && record.some(isName) && !place.some(isName)
    ? { words, subjectLength: record.length, isDenied: false, tellsState: true }
    : undefined;
}

export function wishIn(sentence: Words): Wish | undefined {
  const whole = withoutAside(trimCourtesy(sentence));
  const said = isWord(whole[0], 'anybody', 'ordinal') ? whole : trimStart('courtesy', whole);
  const words = after('fromNowOn', whole) ?? said;
  const [told, plain] = [statementOf(words), plainOf(words)];
  const statement = told && isMeant(told) ? told : undefined;
  const isDeed = contains('sends', words.slice(0, 2)) && !isPolicy(words);
  const shown = after('shows', words);
  const isFormat = shown && isGeneric(shown) && !isName(shown[0]) && contains('inFormat', shown);
  const isOwn = told || isDeed || begins('showVerb', words);
  const object = isFormat ? shown : isOwn ? undefined : after('leavesOpen', words);
  const isAsked = sentence.at(-1)?.key === '?' && !begins('request', sentence);
  const denials = spansOf('notSo', plain).length;
  // "I don't need the Travel folder" may ask to delete it.
  const mostDenials = isPronoun(words[0]) && words.slice(1).some(isName) ? 0 : 1;
  const isPlain =
    !isAsked &&
    denials <= mostDenials &&
    sentence.length <= MOST_WORDS &&
    (['condition', 'or', 'joint', 'doubts'] as const).every((each) => !contains(each, plain));
  return isPlain &&
    (statement || (object?.[1] && !begins('fresh', object)) || namesField(words) || isPolicy(words))
    ? {
        words: after('stops', words) ?? object ?? words,
        isDenied: denials > 0 || begins('stops', words),
        subjectLength: statement?.subject.length ?? 0,
        verb: statement?.verb,
        tellsState: tellsState(words, statement),
        isShift: isWord(statement ? statement.verb : words[0], 'shifts'),
      }
    : isPlain && denials === 0
      ? boxOfRecord(words)
      : undefined;
}
