/**
 * A remark after a request: "delete Jam, it's spam". It may limit the request or take it back, so it is left out
 * only if its link, its tense or its words show it to be a reason.
 */

import { meaningOfLabel } from '../language/labels';
import { begins, contains, isInSpans, isWord, says, spansOf, wordFor } from '../language/lexicon';
import { mentions } from '../language/terms';
import { sourceOf, type Token } from '../language/tokens';
import { lacksValue } from './corrections';
import {
  deletes,
  givesValue,
  isAtHand,
  isOutcome,
  LONGEST_REMARK,
  makesNew,
  onlySaysWhy,
} from './remark-signs';
import { isPast, isPronoun, plainOf, type Statement, statementOf } from './statements';
import { isName, joined, trimCourtesy, type Words } from './words';

const isUnable = ({ words, subject }: Statement) =>
  begins('cannot', words.slice(subject.length)) &&
  isWord(subject.at(-1), 'somebody', 'someone', 'personNoun');

function isIdle(statement: Statement, request: Words, isReason: boolean) {
  const { words } = statement;
  const spared = [
    ...spansOf('unwanted', words),
    ...(isUnable(statement) ? spansOf('cannot', words) : []),
  ];
  const isKept = (word: Token) => mentions(sourceOf(request), word.text);
  const isOwn = (word: Token, at: number) =>
    isName(word) && !isPronoun(word) && !(at === 0 && begins('article', words));
  const plain = words.filter(
    (word, at) => !isInSpans(spared, at) && !(isOwn(word, at) && isKept(word)),
  );
  return (
    words.length <= LONGEST_REMARK &&
    !givesValue(statement) &&
    !contains(isReason ? 'holdsBack' : 'weighty', plain) &&
    !contains('joint', plain) &&
    (isReason || words.every((word, at) => !isOwn(word, at) || isKept(word)))
  );
}

export function isAfterthought(said: Words, link: Words, request: Words): boolean {
  const isReason = says('givesReason', link);
  // "Deleted it by mistake" leaves out its "I".
  const told = trimCourtesy(said);
  const statement = statementOf(
    isPast(told[0]) && isWord(told[1], 'objectPronoun')
      ? joined(wordFor('speakerSubject'), told)
      : told,
  );
  // In "edit Jam so that it can be read", the aim is all that says what to do.
  const isAim =
    says('givesAim', link) &&
    contains('enables', said) &&
    !lacksValue(request) &&
    !isWord(request[0], 'grants') &&
    request.length > 2;
  const isSure =
    isAim ||
    says('surelyReason', link) ||
    (says('mostlyReason', link) && request.slice(1).some(isName));
  // A deed on a record takes no value. What has happened is no condition, even for one that cannot be undone.
  const isGrave = deletes(request) || meaningOfLabel(request[0]?.text ?? '').irreversible;
  const isStory =
    statement !== undefined &&
    !contains('valueLink', plainOf(request)) &&
    (isPast(statement.verb) ||
      isWord(statement.subject[0], 'noOne') ||
      isUnable(statement) ||
      isWord(request[0], 'punishes') ||
      (!isGrave && !statement.isCopular));
  const endsInText = !request.at(-1)?.literal && contains('takesText', plainOf(request));
  // After "delete the file", a remark may say which.
  const isVague =
    request.length === 3 &&
    begins('article', request.slice(1)) &&
    !says('thisRecord', request.slice(1)) &&
    !isName(request[2]);
  if (
    !statement ||
    !isOutcome(request) ||
    (says('givesAim', link) && !isAim) ||
    !(isSure || isStory || onlySaysWhy(statement.words)) ||
    endsInText ||
    isVague ||
    (makesNew(request) && !isReason)
  ) {
    return false;
  }
  const { subject, rest, isCopular } = statement;
  // "It is the one in the archive" says which record is meant, and "it is paid" may be a second change.
  const saysMore =
    isCopular &&
    (begins('relation', rest) ||
      (begins('article', rest) && !begins('fresh', rest)) ||
      (!isReason &&
        contains('valueLink', request) &&
        says('stateWord', said.slice(-1)) &&
        !says('urgency', rest)));
  const isNear =
    (subject.length === 1 && isPronoun(subject[0])) ||
    (isAtHand(subject) && (isReason || !contains('stateIs', said) || says('thisRecord', subject)));
  const isWhy = isAim || ((isSure || isStory) && !isCopular) || (isNear && !saysMore);
  return isWhy && !isWord(said.at(-1), 'helpingVerb') && isIdle(statement, request, isSure);
}
