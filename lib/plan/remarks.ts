/**
 * Parts a request from the remarks around it: "this is urgent, close it", "delete Jam, it's spam". A remark
 * is left out only if all that it names is in the request, and nothing in it may limit that or be another.
 * Unless its place shows it to be a reason, it must also be made of words that are known to be idle.
 */
import { begins, contains, isInSpans, isWord, says, spansOf, wordFor } from '../language/lexicon';
import { isKnownAction, synonymsOf } from '../language/synonyms';
import { mentions } from '../language/terms';
import { sourceOf, type Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { about, carried, topicOf } from './antecedents';
import { lacksValue, toldOf, withValueOf } from './corrections';
import { headOf, isPast, isPronoun, plainOf, type Statement, statementOf } from './statements';
import { wishIn } from './wishes';
import { after, cuts, isName, joined, trimCourtesy, trimStart, type Words } from './words';

export interface Request {
  words: Words;
  /** The remark after it, which may yet be the end of a name or a value. */
  ending?: Words;
}

const MOST_WORDS = 50;
const LONGEST_REMARK = 14;

const trimmed = (words: Words) => trimCourtesy(trimStart('courtesy', words));

/** A verb that we do not know is still one if an object follows it. */
const isCommand = (words: Words) =>
  !statementOf(words.slice(0, 4)) &&
  (verbOf(words) !== undefined ||
    isKnownAction(words[0]?.key ?? '') ||
    (!isWord(words[0], 'stopWord', 'weighty') &&
      !isPast(words[0]) &&
      (isName(words[1]) || isWord(words[1], 'article', 'objectPronoun'))));

/** What is said of a new thing may be a part of it. */
const makesNew = (words: Words) =>
  begins('fresh', words.slice(1)) || (begins('createButton', words) && !contains('to', words));

/** Steps are followed word for word. */
const isOutcome = (words: Words) =>
  isCommand(words) &&
  !begins('question', words) &&
  !begins('formObject', after('submit', words) ?? []) &&
  ![words, ...cuts(words, 'boundary').map(([, next]) => next)].some((each) =>
    begins('dictates', each),
  );

/** "The colour is red" may be a value. */
const givesValue = ({ subject, rest, isCopular }: Statement) =>
  isCopular &&
  isWord(subject.at(-1), 'fieldNoun', 'detail') &&
  !subject.slice(1).some(isName) &&
  !begins('mistaken', rest);

function isIdle(statement: Statement, request: Words, isReason: boolean) {
  const { words } = statement;
  const spared = spansOf('unwanted', words);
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

function onlySaysWhy(words: Words): boolean {
  const idle = [...spansOf('reasonWord', words), ...spansOf('unwanted', words)];
  return words.every((word, at) => isInSpans(idle, at) || (isName(word) && !isPronoun(word)));
}

const deletes = ([verb]: Words) => synonymsOf(verb?.key ?? '').includes(wordFor('deletes'));

/** "The customer" and "this ticket" are no other record than the one at hand. */
const isAtHand = (topic: Words) =>
  topic.length === 0 ||
  (topic.length <= 2 && begins('article', topic) && !topic.slice(1).some(isName));

/** It says by itself what it is about, whatever the remark has named. */
function standsAlone(request: Words, topic: Words): boolean {
  const [object = request] = cuts(request, 'to')[0] ?? [];
  // "The Alpha project is late, close Kickoff" may mean that project's Kickoff.
  const namesRecord = object.slice(1).some(isName) && topic.every(isName);
  return (
    isAtHand(topic) ||
    namesRecord ||
    contains('own', object) ||
    mentions(sourceOf(request), sourceOf(topic))
  );
}

/** What comes before a request cannot take it back, so it is left out unless it sets a condition or gives a value. */
function afterRemark(said: Words, link: Words, request: Words): Words | undefined {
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
    (wishIn(statement.words) && !contains('notSo', plain) && contains('modal', plain))
  ) {
    return undefined;
  }
  if (!isOutcome(request)) {
    return undefined;
  }
  const { subject, rest, isCopular } = statement;
  const [topic] = topicOf(statement, deletes(request));
  const isOfPage = says('thisRecord', subject) && !contains('article', rest.slice(1));
  const mayDescribe = makesNew(request) && !isWord(headOf(subject[0]), 'speakerSubject');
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

function isAfterthought(said: Words, link: Words, request: Words): boolean {
  const isReason = says('givesReason', link);
  const statement = statementOf(trimCourtesy(said));
  // In "edit Jam so that it can be read", the aim is all that says what to do.
  const isAim =
    says('givesAim', link) &&
    contains('enables', said) &&
    !lacksValue(request) &&
    request.length > 2;
  const isSure =
    isAim ||
    says('surelyReason', link) ||
    (says('mostlyReason', link) && request.slice(1).some(isName));
  // What has happened is no condition, and what is done to a record takes no value.
  const isStory =
    statement !== undefined &&
    !contains('valueLink', request) &&
    (isPast(statement.verb) ||
      isWord(statement.subject[0], 'noOne') ||
      isWord(request[0], 'punishes'));
  const endsInText = !request.at(-1)?.literal && contains('takesText', request);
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

/** "Find Ann and change her city" is about Ann's city, and "open Jam and close it" may not be. */
function afterLookUp(said: Words, request: Words): Words | undefined {
  const thing = after('looksUp', said) ?? [];
  const isRecord =
    thing.some(isName) && !contains('fillable', thing) && !contains('boundary', request);
  const isChange = isWord(request[0], 'set', 'setVerb') && isWord(request[1], 'its');
  return isRecord && isChange && !isWord(thing.at(-1), 'tab', 'menu', 'container')
    ? about(thing, request)
    : undefined;
}

/** The ways to cut sentences in two: between them if there are two, or else within the one. */
function divisions([first = [], second]: Words[]): [head: Words, link: Words, tail: Words][] {
  return second
    ? [[first, [], second]]
    : cuts(first, 'remarkLink').map(([head, tail]) => [
        head,
        first.slice(head.length, -tail.length),
        tail,
      ]);
}

/** Undefined unless the goal is one request with a remark before or after it. */
export function requestIn(sentences: Words[]): Request | undefined {
  const [first = [], second, more] = sentences;
  const all = sentences.flat();
  const asks = all.at(-1)?.key === '?' && !contains('request', all);
  if (more || asks || all.length > MOST_WORDS || contains('limitsReason', all)) {
    return undefined;
  }
  for (const [head, link, tail] of divisions(sentences)) {
    const request = says('givesReason', link)
      ? undefined
      : (afterRemark(head, link, trimmed(tail)) ?? toldOf(head, trimCourtesy(tail)));
    if (request) {
      return requestIn([request]) ?? { words: request };
    }
    if (isAfterthought(tail, link, trimmed(head))) {
      return { words: trimmed(head), ending: second ? undefined : first.slice(head.length) };
    }
  }
  const found = second ? [] : cuts(trimmed(first), 'boundary');
  const words = found.map(([head, tail]) => afterLookUp(head, tail)).find(Boolean);
  return words && { words: joined(words) };
}
