/** Finds the value and the record in a wish, by how they are written and by the words that lead to them. */
import { begins, contains, isWord, says, spansOf } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import type { Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isPast, isPronoun } from './statements';
import type { Wish } from './wishes';
import { before, byOwner, cuts, isName, joined, type Words } from './words';

export interface Valued {
  value: Words;
  /** The words before it, and those after it. */
  lead: Words;
  tail: Words;
}
export type Division = [record: Words, rest: Words];

const LONGEST_NOUN = 2;

export const isOwnName = (word?: Token) => isName(word) && !isPronoun(word);

/** In "Stew serves 6" the verb is the field, and in "Ann should pay 6" it is a deed. */
const measures = (verb?: Token) =>
  !isWord(verb, 'relation', 'asideWord') &&
  !isKnownAction(verb?.key ?? '') &&
  !verbOf([verb?.key ?? '']);

/** The last name or number, if the word before it shows it to be a value. It is never in the subject. */
export function valueIn({ words, subjectLength: from, isShift }: Wish): Valued | undefined {
  const [spelt, text] = cuts(words, 'spellsOut').find(([, text]) => isName(text[0])) ?? [];
  const [first = [], field] = from === 0 ? (cuts(words, 'usedFor')[0] ?? []) : [];
  if (spelt && text) {
    return { value: text, lead: spelt, tail: [] };
  }
  if (
    field &&
    (first.every(isOwnName) || (!first[1] && !isWord(first[0], 'stopWord', 'pronoun'))) &&
    !field.some(isOwnName)
  ) {
    return { value: first, lead: field, tail: [] };
  }
  const last = words.findLastIndex(isOwnName);
  const hasUnit = /\d$/.test(words[last]?.text ?? '') && isWord(words[last + 1], 'unit');
  const end = last + 1 + Number(hasUnit);
  const leadOf = (start: number) =>
    before('article', words.slice(0, start)) ?? words.slice(0, start);
  const begin = [...words.keys()].slice(Math.max(from, 1), last + 1).find((start) => {
    const link = leadOf(start).findLast(
      (word) => isWord(word, 'leadsValue') || !isWord(word, 'corrects'),
    );
    // "Head of Sales" is one value.
    const isOne = words
      .slice(start, last)
      .every((word) => isName(word) || isWord(word, 'ownerLink', 'article'));
    const isCount = measures(link) || (isWord(link, 'holdsCount') && end < words.length);
    const isAmount = isWord(words[start], 'digits') && isCount && !isShift;
    const isSpan = isWord(link, 'leadsSpan') && (hasUnit || isPast(leadOf(start).at(-2)));
    // "Jam needs a limit of 5".
    const isOf = isWord(link, 'ownerLink') && contains('fresh', leadOf(start).slice(from));
    const isLed = isOf || isAmount || isSpan || isWord(link, 'leadsValue');
    return isOwnName(words[start]) && !isOwnName(words[start - 1]) && isOne && isLed;
  });
  return begin
    ? { value: words.slice(begin, end), lead: leadOf(begin), tail: words.slice(end) }
    : undefined;
}

/** With no verb after it, a record ends with its name or with a noun for its sort. */
function leadingRecords(words: Words): Division[] {
  const isEnd = (at: number) => at > 0 && !isOwnName(words[at]);
  const [stop] = [...spansOf('glue', words), ...spansOf('relation', words)]
    .map(([at]) => at)
    .filter(isEnd)
    .sort((a, b) => a - b);
  const own = words.slice(0, stop);
  const named = own.findLastIndex(isOwnName) + 1;
  const least = named || (says('thisRecord', own.slice(0, 2)) ? 2 : 3);
  const ends = [...own.keys()].map((at) => at + 1).slice(least - 1, least + LONGEST_NOUN);
  return isOwnName(own[0]) || begins('article', own)
    ? ends.toReversed().map((end) => [words.slice(0, end), words.slice(end)])
    : [];
}

/** The ways in which the words may name a record, each with the words that are left. `length` is that of their subject, if known. */
export function recordsIn(words: Words, length: number): Division[] {
  const [subject, rest] = length > 0 ? [words.slice(0, length), words.slice(length)] : [words, []];
  // In "Banana Bread cook time is 55", the field follows the name.
  const divide = (some: Words): Division[] => {
    const shorter = leadingRecords(some).filter(([, field]) => length === 0 || field.length > 0);
    const isWhole = length > 0 && !(isPronoun(some[0]) && !some[1]);
    return [
      ...(isWhole ? [[some, []] as Division] : []),
      ...(length === 0 || some.some(isOwnName) ? shorter : []),
    ];
  };
  const owned = byOwner(subject);
  const placed = cuts(subject, 'belongs').flatMap(([field, owner]) =>
    divide(owner).map(([record, more]): Division => [record, joined(field, more)]),
  );
  const all = owned.length > 0 ? owned : [...placed, ...divide(subject)];
  // "Comments should be off for Jam".
  const later = cuts(rest, 'recordPlace')
    .filter(([, record]) => record.some(isOwnName) || says('thisRecord', record))
    .map(([field, record]): Division => [record, joined(subject, field)]);
  return [...all.map(([record, field]): Division => [record, joined(field, rest)]), ...later];
}
