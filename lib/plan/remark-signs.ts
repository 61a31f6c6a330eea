import { begins, contains, isInSpans, isWord, spansOf, wordFor } from '../language/lexicon';
import { isKnownAction, synonymsOf } from '../language/synonyms';
import { verbOf } from '../language/verbs';
import { isPast, isPronoun, type Statement, statementOf } from './statements';
import { after, cuts, isName, type Words } from './words';

export const LONGEST_REMARK = 14;

/** A verb that we do not know is still one if an object follows it. */
export const isCommand = (words: Words) =>
  !statementOf(words.slice(0, 4)) &&
  (verbOf(words) !== undefined ||
    isKnownAction(words[0]?.key ?? '') ||
    (!isWord(words[0], 'stopWord', 'weighty') &&
      !isPast(words[0]) &&
      (isName(words[1]) || isWord(words[1], 'article', 'objectPronoun'))));

/** What is said of a new thing may be a part of it. */
export const makesNew = (words: Words) =>
  begins('fresh', words.slice(1)) || (begins('createButton', words) && !contains('to', words));

/** Steps are followed word for word. */
export const isOutcome = (words: Words) =>
  isCommand(words) &&
  !begins('question', words) &&
  !begins('formObject', after('submit', words) ?? []) &&
  ![words, ...cuts(words, 'boundary').map(([, next]) => next)].some((each) =>
    begins('dictates', each),
  );

/** "The colour is red" may be a value. */
export const givesValue = ({ subject, rest, isCopular }: Statement) =>
  isCopular &&
  isWord(subject.at(-1), 'fieldNoun', 'detail') &&
  !subject.slice(1).some(isName) &&
  !begins('mistaken', rest);

export function onlySaysWhy(words: Words): boolean {
  const idle = [...spansOf('reasonWord', words), ...spansOf('unwanted', words)];
  return words.every((word, at) => isInSpans(idle, at) || (isName(word) && !isPronoun(word)));
}

export const deletes = ([verb]: Words) => synonymsOf(verb?.key ?? '').includes(wordFor('deletes'));

/** "The customer" and "this ticket" are no other record than the one at hand. */
export const isAtHand = (topic: Words) =>
  topic.length === 0 ||
  (topic.length <= 2 && begins('article', topic) && !topic.slice(1).some(isName));
