/** Puts what a statement speaks of into the request that follows it: "Jam is over, archive it". */
import { begins, contains, isWord, says, trailing, wordFor } from '../language/lexicon';
import { mentions } from '../language/terms';
import { isCapitalised, sourceOf, type Token, textOf } from '../language/tokens';
import { headOf, isNumbered, isPronoun, type Statement } from './statements';
import { after, before, cuts, isName, joined, type Words } from './words';

const LONGEST_VERB = 3;

const isSaid = (word: Token | undefined, concept: 'objectPronoun' | 'its' | 'thatPlace') =>
  isWord(word, concept) && !isName(word);

const isSomebody = (word: Token, at: number) =>
  isWord(word, 'otherSubject', 'personNoun', 'someone') || (isCapitalised(word) && at === 0);

function withoutAsides(words: Words): Words {
  const bare = before('unwanted', words) ?? before('asidePhrase', words) ?? words;
  return bare.slice(
    0,
    bare.findLastIndex((word) => isName(word) || !isWord(word, 'asideWord')) + 1,
  );
}

/** The sentence's own capital is no sign of a name. */
export const uncapitalised = (word: Token) =>
  isWord(word, 'article') ? { ...word, source: word.key, text: word.key } : word;

/** One thing that is known to both sides: "the Alpha project", and not "a comment" or "the tag on Jam". */
function isDefinite(words: Words): boolean {
  const plain = words.slice(1).filter((word) => !isName(word));
  return (
    (isName(words[0]) || isNumbered(words) || begins('article', words)) &&
    !begins('fresh', words) &&
    !plain.some((word) => isWord(word, 'article', 'relation', 'joint'))
  );
}

/**
 * Its subject, or its object if people speak of themselves. The rest is what else a pronoun could mean.
 * In "I commented on Jam, delete it", what is deleted may be the comment.
 */
export function topicOf(
  { subject, rest }: Statement,
  deletes = false,
): [topic: Words, rest: Words] {
  const said = withoutAsides(rest);
  if (subject.length > 1 || !isPronoun(subject[0])) {
    return [subject.map((word, at) => (at === 0 ? uncapitalised(word) : word)), said];
  }
  const start = said.findIndex((word) => isName(word) || isWord(word, 'article'));
  const isAtWork = !deletes && start <= 2 && isWord(said[start - 1], 'worksOn');
  const isObject =
    start >= 0 &&
    (isAtWork ||
      isWord(said[start - 1], 'with') ||
      !isWord(said[start - 1], 'placesIn', 'relation'));
  const isSpeaker = isWord(headOf(subject[0]), 'speakerSubject', 'noOne');
  const object = isObject && isSpeaker ? said.slice(start) : [];
  return isDefinite(object) && !says('thisRecord', object) ? [object, []] : [[], said];
}

/** "There", or a second pronoun, is what the statement ends with. */
function withPlace(request: Words, rest: Words): Words | undefined {
  const [last, link] = [request.at(-1), request.at(-2)];
  const place = after('placesIn', rest) ?? rest;
  if (!isDefinite(place)) {
    return undefined;
  }
  if (isSaid(last, 'thatPlace')) {
    return joined(request.slice(0, -1), isWord(request[0], 'type') ? 'in' : wordFor('to'), place);
  }
  const isSecond = isSaid(last, 'objectPronoun') && isWord(link, 'placesIn', 'from');
  return isSecond ? joined(request.slice(0, -1), place) : undefined;
}

/** The request with the thing in place of its pronoun, or as the owner of its field. */
export function about(topic: Words, request: Words, mayOwn = false): Words | undefined {
  const [head = request] = cuts(request, 'to')[0] ?? [];
  const at = head.findIndex((word) => isSaid(word, 'objectPronoun') || isSaid(word, 'its'));
  const isOwner =
    isSaid(head[at], 'its') && head[at + 1] && !isWord(head[at + 1], 'stopWord', 'asideWord');
  const owning = (start: number) => {
    const field = [wordFor('article'), head.slice(start + 1), wordFor('ownerLink')];
    return joined(head.slice(0, start), ...field, topic, request.slice(head.length));
  };
  // "Make its priority High" has no word between the field and its value.
  const value =
    isOwner && isWord(head[0], 'makes')
      ? head.findIndex((word, i) => i > at + 1 && isName(word))
      : -1;
  if (value > 0) {
    const field = request.slice(at, value);
    return about(topic, joined(wordFor('set'), field, wordFor('to'), request.slice(value)));
  }
  // "That product" is the one just named.
  const pointer = head.findIndex(
    (word, at) => at > 0 && isWord(word, 'article') && !isWord(word, 'fresh'),
  );
  const noun = pointer > 0 && pointer <= LONGEST_VERB ? head.slice(pointer + 1, pointer + 2) : [];
  const rest = request.slice(pointer + 2);
  const isSaidAgain = mentions(sourceOf(topic), textOf(noun));
  const isWhole = head.length === pointer + 2 || (isWord(head[0], 'makes') && rest.length === 1);
  if (
    at < 0 &&
    topic[0] &&
    noun[0] &&
    !isName(noun[0]) &&
    isWhole &&
    (isSaidAgain || isWord(head[pointer], 'pointsBack'))
  ) {
    return joined(head.slice(0, pointer), topic, isSaidAgain ? [] : noun, rest);
  }
  if (at > 0 && at <= LONGEST_VERB) {
    return isOwner ? owning(at) : joined(request.slice(0, at), topic, request.slice(at + 1));
  }
  const isBareField =
    isWord(head[0], 'set', 'setVerb') &&
    says('article', head.slice(1, 2)) &&
    !head.slice(1).some((word) => isName(word) || isWord(word, 'relation', 'own', 'thisRecord'));
  return mayOwn && isBareField && head.length < request.length ? owning(1) : undefined;
}

/** Undefined if the request does not speak of the topic, or its pronoun may mean something else. */
export function carried(statement: Statement, said: Words, deletes: boolean): Words | undefined {
  const { words, isCopular } = statement;
  const [topic, rest] = topicOf(statement, deletes);
  const placed = withPlace(said, rest);
  const [head = said] = cuts(said, 'to')[0] ?? [];
  const isOfPerson = head.some((word) => isSaid(word, 'its') || isWord(word, 'personPronoun'));
  // In "the folder has spam, delete it" and "it is full of spam", it may be the spam.
  const others = isCopular
    ? (after('fresh', rest) ?? after('ofDate', rest) ?? after('mistaken', rest) ?? rest)
    : rest;
  // In "Bob is replacing Ann, deactivate her", it is not Bob.
  const namesOther = others.some(
    (word, at) =>
      isCapitalised(word) &&
      !isName(others[at - 1]) &&
      trailing('leadsPlace', words.slice(0, words.indexOf(word))) === 0 &&
      !said.includes(word),
  );
  const hasRival =
    isCopular || isOfPerson
      ? (contains('article', others) && !head.some((word) => isWord(word, 'personPronoun'))) ||
        (isOfPerson
          ? namesOther || (!isCopular && others.some(isSomebody))
          : contains('relation', others))
      : others.length > 0;
  // In "Bob left, reassign it" and "the customer paid, close it", it is not the person.
  const hasNoun = isNumbered(topic) || begins('article', topic);
  const isThing = hasNoun
    ? !topic.some((word) => !isName(word) && isWord(word, 'personNoun', 'someone'))
    : isCopular || placed || topic[0]?.literal || contains('doneWith', words);
  const isGroup = topic[1] && head.some((word) => isWord(word, 'groupPronoun'));
  const hasSort = head.slice(0, -1).some((word) => isWord(word, 'pointsBack'));
  const fits =
    topic[0] &&
    (placed || !hasRival || (hasSort && !others.some(isName))) &&
    (isThing || isOfPerson || hasSort || isGroup);
  return fits ? about(topic, placed ?? said, hasNoun) : undefined;
}
