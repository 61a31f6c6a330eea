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
import { isPast, isPronoun, type Statement, statementOf } from './statements';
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

function isIdle({ words, subject, rest, isCopular }: Statement, request: Words, used: Words) {
  const spared = spansOf('unwanted', words);
  const isKept = (word: Token) => used.includes(word) || mentions(sourceOf(request), word.text);
  const isOwn = (word: Token, at: number) =>
    isName(word) && !isPronoun(word) && !(at === 0 && begins('article', words));
  const plain = words.filter(
    (word, at) => !isInSpans(spared, at) && !(isOwn(word, at) && isKept(word)),
  );
  // "The colour is red" may be a value.
  const givesValue =
    isCopular && isWord(subject.at(-1), 'fieldNoun', 'detail') && !begins('mistaken', rest);
  return (
    words.length <= LONGEST_REMARK &&
    !givesValue &&
    !contains('weighty', plain) &&
    !contains('joint', plain) &&
    words.every((word, at) => !isOwn(word, at) || isKept(word))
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

function afterRemark(said: Words, link: Words, request: Words): Words | undefined {
  const statement = statementOf(trimStart('courtesy', said));
  if (!statement || !isOutcome(request)) {
    return undefined;
  }
  const [topic, rest] = topicOf(statement);
  const refersBack = about(topic, request) !== undefined;
  const isOfPage = says('thisRecord', statement.subject) && !contains('article', rest.slice(1));
  const mayDescribe = makesNew(request) && !isWord(statement.subject[0], 'speakerSubject');
  const isApart = refersBack
    ? isOfPage && statement.isCopular
    : !mayDescribe &&
      !contains('thatPlace', request) &&
      ((isAtHand(topic) && !contains('article', rest.slice(1))) ||
        mentions(sourceOf(request), sourceOf(topic)));
  const whole = isApart ? { request, used: [] } : carried(statement, request);
  // "The customer wrote: delete my account" is a quotation, and in "Bob is watching, remove him" Bob stays.
  const isInDoubt = isApart
    ? says('quotesNext', link) || deletes(request) || !statement.words.some(isPast)
    : deletes(request);
  const own = statement.words.filter(
    (word) =>
      !statement.subject.includes(word) && !mentions(sourceOf(whole?.request ?? []), word.text),
  );
  const isReason = !isInDoubt || (onlySaysWhy(own) && !isWord(own.at(-1), 'helpingVerb'));
  return whole && isReason && isIdle(statement, whole.request, whole.used)
    ? whole.request
    : undefined;
}

function isAfterthought(said: Words, link: Words, request: Words): boolean {
  const isReason = says('givesReason', link);
  const statement = statementOf(trimCourtesy(said));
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
    says('givesAim', link) ||
    !(says('surelyReason', link) || onlySaysWhy(statement.words)) ||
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
  return (
    isNear && !isWord(said.at(-1), 'helpingVerb') && !saysMore && isIdle(statement, request, [])
  );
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
    const request = says('givesReason', link) ? undefined : afterRemark(head, link, trimmed(tail));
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
