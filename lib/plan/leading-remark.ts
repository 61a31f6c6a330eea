/** A remark before a request: "this is urgent, close it". */

import { contains, isWord, says } from '../language/lexicon';
import { mentions } from '../language/terms';
import { sourceOf } from '../language/tokens';
import { about, carried, topicOf } from './antecedents';
import { lacksValue, withValueOf } from './corrections';
import {
  deletes,
  givesValue,
  isAtHand,
  isCommand,
  isOutcome,
  LONGEST_REMARK,
  makesNew,
  onlySaysWhy,
} from './remark-signs';
import { headOf, isPronoun, plainOf, statementOf } from './statements';
import { wishIn } from './wishes';
import { after, cuts, isName, trimStart, type Words } from './words';

/** It says by itself what it is about, whatever the remark has named. */
function standsAlone(request: Words, topic: Words): boolean {
  const [object = request] = cuts(request, 'to')[0] ?? [];
  // "The Alpha project is late, close Kickoff" may mean that project's Kickoff.
  const namesRecord = object.slice(1).some(isName) && topic.every(isName);
  return (
    isAtHand(topic) ||
    namesRecord ||
    contains('own', object) ||
    object.some((word) => says('thisRecord', [word]) && !isWord(word, 'objectPronoun')) ||
    mentions(sourceOf(request), sourceOf(topic))
  );
}

/** What comes before a request cannot take it back, so it is left out unless it sets a condition or gives a value. */
export function afterRemark(said: Words, link: Words, request: Words): Words | undefined {
  const reason = after('opensReason', said);
  const statement = statementOf(reason ?? trimStart('courtesy', said));
  const plain = plainOf(statement?.words ?? []);
  const isReason = reason !== undefined || says('givesAim', link);
  if (
    !statement ||
    statement.words.length > LONGEST_REMARK ||
    contains('holdsBack', plain) ||
    (!isReason && (contains('anotherTime', plain) || says('quotesNext', link))) ||
    // It may have a request of its own.
    cuts(statement.words, 'boundary').some(([, next]) => isCommand(next)) ||
    (wishIn(statement.words) && !contains('notSo', plain) && contains('modal', plain)) ||
    !isOutcome(request)
  ) {
    return undefined;
  }
  const { subject, rest, isCopular } = statement;
  const [topic] = topicOf(statement, deletes(request));
  const isOfPage = says('thisRecord', subject) && !contains('article', rest.slice(1));
  const mayDescribe =
    makesNew(request) &&
    (!isWord(headOf(subject[0]), 'speakerSubject') ||
      rest.some((word) => isWord(word, 'weekday', 'month') || /\d/.test(word.text)));
  const valued = withValueOf(statement, request);
  const isApart = about(topic, request)
    ? (isOfPage && isCopular) || (topic.length === 0 && says('thisRecord', rest.slice(-1)))
    : !mayDescribe && !contains('thatPlace', request) && standsAlone(request, topic);
  const whole = isApart
    ? (valued ?? request)
    : carried(statement, valued ?? request, deletes(request));
  // In "Bob is watching, remove him", Bob stays.
  const isInDoubt =
    !isReason &&
    deletes(request) &&
    (isApart
      ? !request.slice(1).some(isName)
      : topic.every(isName) && !contains('relation', request));
  const own = statement.words.filter((word) => !subject.includes(word) && !topic.includes(word));
  const isWhy = !isInDoubt || (onlySaysWhy(own) && !isWord(own.at(-1), 'helpingVerb'));
  const isWhole = valued || !(givesValue(statement) || lacksValue(request));
  return isWhy && isWhole ? whole : undefined;
}

/** "I have moved, my zone is CET now". */
export function afterNews(said: Words, wish: Words): Words | undefined {
  const statement = statementOf(said);
  const isIdle = statement?.rest.length === 0 && isWord(headOf(said[0]), 'speakerSubject');
  const isApart = wishIn(wish)?.subjectLength && !isPronoun(wish[0]);
  return isIdle && isApart && !contains('weighty', said) ? wish : undefined;
}
