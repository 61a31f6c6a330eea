/** A field and its new value that stand in two clauses: "the phone is wrong, it is really 555". */
import { begins, contains, entriesOf, isWord, says, wordFor } from '../language/lexicon';
import { sourceOf } from '../language/tokens';
import { topicOf } from './antecedents';
import { headOf, isPast, plainOf, type Statement, statementOf } from './statements';
import { wishIn } from './wishes';
import { after, cuts, isName, joined, trimStart, type Words } from './words';

/** "Update her city" says what to change, and not to what. */
export const lacksValue = (request: Words) =>
  (isWord(request[0], 'setVerb', 'edits', 'savesOnly') || begins('submit', request)) &&
  !contains('becomes', request);

/** "Ann moved to Leeds, update her city". An address has more parts than the one that was said. */
export function withValueOf(
  { words, subject, rest, isCopular }: Statement,
  request: Words,
): Words | undefined {
  const said = words.slice(subject.length);
  // "Jam is actually a task".
  const sort =
    isCopular && rest.length === 2 && !rest.some(isName) ? after('fresh', rest) : undefined;
  const [start, end] = [said.findIndex(isName), said.findLastIndex(isName) + 1];
  const value = sort ?? said.slice(start, end);
  const isNews =
    contains('corrects', plainOf(said)) &&
    (['notSo', 'from', 'outgrown'] as const).every((each) => !contains(each, plainOf(said))) &&
    !isWord(said[start - 1], 'means', 'asideWord') &&
    (!isWord(said[start - 1], 'article') || isWord(said[start - 2], 'placesIn')) &&
    !isWord(said[end], 'unit', 'computes', 'newOne');
  // A place is no phone number, and what was sold is not the stock.
  const isOfField = isWord(value[0], 'digits')
    ? !isPast(said[start - 1])
    : !(sort || contains('relation', said.slice(0, start))) ||
      isWord(request.at(-1), 'placeFields');
  const namesField =
    lacksValue(request) &&
    isWord(request[1], 'its', 'own') &&
    !request.slice(2).some((word) => isName(word) || isWord(word, 'relation', 'addressFields'));
  const isOne = sort || (start > 0 && value.every(isName));
  return isOne && isNews && isOfField && namesField && request[2]
    ? joined(wordFor('set'), request.slice(1), wordFor('to'), value)
    : undefined;
}

/** What a complaint, or a request with no value, speaks of. */
function faultIn(words: Words): Words | undefined {
  const statement = statementOf(words);
  const named = after('faultIn', words) ?? (lacksValue(words) ? words.slice(1) : undefined);
  if (named) {
    return begins('article', named) || isName(named[0]) ? named : joined(wordFor('article'), named);
  }
  // In "Jam has a label, it should be Red", it is the label.
  const [topic, rest] = statement ? topicOf(statement) : [];
  return topic?.[0] &&
    !rest?.some((word) => isName(word) || isWord(word, 'article', 'relation')) &&
    (statement?.isCopular || rest?.length === 0)
    ? topic
    : undefined;
}

/** The second clause as a wish of its own, with what the first speaks of in place of its pronoun. */
export function toldOf(said: Words, told: Words): Words | undefined {
  const head = trimStart('courtesy', said);
  // "Fix the author, should be Ann" has no pronoun.
  const [pronoun, ...rest] = begins('modal', told) ? joined(wordFor('thatOne'), told) : told;
  const topic = faultIn(head);
  const isOwner = isWord(pronoun, 'its') && !isName(rest[0]) && !/['’]/.test(pronoun?.source ?? '');
  // After "the price is too high", "it is now 12" tells of the price that is there. So does "it says 12".
  const mayBeOld =
    (contains('outgrown', plainOf(head)) || contains('spellsOut', told)) &&
    !contains('modal', told);
  const isPlain = !contains('holdsBack', plainOf(head)) && cuts(head, 'joint').length === 0;
  if (
    !topic ||
    mayBeOld ||
    !isPlain ||
    !(isWord(pronoun, 'its') || says('thatOne', headOf(pronoun) ?? ''))
  ) {
    return undefined;
  }
  const isShortened = /^(?:it|that|s?he)['’]?s$/i.test(pronoun?.source ?? '');
  // After "fix the plate", what it is can only be what it should be.
  const isFix = isWord(head[0], 'mends') && isName(rest[0]);
  const verb = isShortened ? (isFix ? entriesOf('shouldBe').join() : wordFor('stateIs')) : [];
  const whole = isOwner ? joined(`${sourceOf(topic)}'s`, rest) : joined(topic, verb, rest);
  return wishIn(whole) &&
    (isOwner || isFix || contains('corrects', rest) || contains('modal', rest))
    ? whole
    : undefined;
}
