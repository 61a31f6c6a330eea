import { begins, contains, isWord, says } from '../language/lexicon';
import { isPlural, isPossessive, keyOf, singular } from '../language/terms';
import { isCapitalised, sourceOf, textOf } from '../language/tokens';
import type { RecordName } from '../protocol/plan';
import { after, byOwner, cuts, isName, trimCourtesy, type Words } from './words';

const MOST_WORDS = 14;
const LONGEST_NOUN = 2;

const isNoun = (words: Words) =>
  words.length > 0 &&
  words.every((word, at) => {
    // "E-mail", and the first word of "API key".
    const isCommon =
      /^\p{Ll}+-\p{Ll}{1,3}$/u.test(word.source) ||
      (at < words.length - 1 && /^\p{Lu}{2,4}$/u.test(word.source));
    return (!isName(word) || isCommon) && !isWord(word, 'stopWord');
  });

const isThisOne = (words: Words) =>
  words.length > 1 && says('thisRecord', words) && !isName(words.at(-1));

/** "Bob from the project" is Bob. A place that has a name of its own is not dropped, since it may matter. */
function withoutBarePlace(words: Words): Words {
  const isBare = (place: Words) =>
    place.length === 2 && begins('article', place) && !isName(place[1]);
  return cuts(words, 'place').find(([, place]) => isBare(place))?.[0] ?? words;
}

/** "the user ann", "the ticket called Jam", "the email from Eva". */
function nounFirst(words: Words, length: number): RecordName[] {
  const [noun, rest] = [words.slice(0, length), words.slice(length)];
  const about = after('describedBy', rest);
  const holder = says('ownedWhole', noun) ? after('ownerLink', rest) : undefined;
  const name =
    holder ?? after('naming', rest) ?? (about && (after('article', about) ?? about)) ?? rest;
  const own = { words: sourceOf(name), noun: textOf(noun), isPartial: about !== undefined };
  return isNoun(noun) && name.length > 0 && !isWord(name[0], 'relation') ? [own] : [];
}

/** "the June milestone", "the printer ticket", "Eva's email". */
function nounLast(words: Words, length: number): RecordName[] {
  const [name, noun] = [words.slice(0, -length), words.slice(-length)];
  const said = sourceOf(name);
  const owner = isPossessive(said) ? said.slice(0, -2) : said;
  const isPartial = !name.some(({ literal }) => literal);
  return isNoun(noun) && name.length > 0 ? [{ words: owner, noun: textOf(noun), isPartial }] : [];
}

/** "Ann's time off request", "Ann's request to join". Any other word after the noun may say which one. */
function ownedThing(words: Words): RecordName[] {
  const [owner, owned = []] = byOwner(words)[0] ?? [];
  const noun = isWord(owned[1], 'to') ? owned.slice(0, 1) : owned;
  const isSort = owned.length === LONGEST_NOUN + 1 && !owned.some(isName) && isNoun(noun);
  return owner && isSort ? [{ words: sourceOf(owner), noun: textOf(noun), isPartial: true }] : [];
}

/** The likeliest first. None if the words ask for several records, or for one by its rank. */
export function recordNames(said: Words): RecordName[] {
  const words = trimCourtesy(said);
  const [part] = cuts(words, 'partOf').find(([, whole]) => isThisOne(whole)) ?? [];
  const parts = part ? namesIn(part).filter((name) => name.words) : [];
  if (parts.length > 0) {
    return parts.map((name) => ({ ...name, isHere: true }));
  }
  const shorter = withoutBarePlace(words);
  const names = shorter === words ? [] : namesIn(shorter);
  // "Ann from my contacts" is the contact Ann, and not only her place in a list.
  const place = words.at(-1)?.key ?? '';
  if (
    names[0]?.words &&
    isPlural(place) &&
    isWord(singular(place), 'sortOfRecord', 'personNoun') &&
    !isWord(singular(place), 'belongsTo')
  ) {
    return [{ words: sourceOf(words) }, { words: names[0].words, noun: singular(place) }];
  }
  return names[0] && !names[0].words
    ? names
    : [...namesIn(words), ...names].map((name) =>
        shorter === words ? name : { ...name, from: words.at(-1)?.text },
      );
}

function namesIn(words: Words): RecordName[] {
  const bare = after('article', words) ?? words;
  const last = bare.at(-1);
  if (says('thisRecord', words) && (words.length === 1 || !isName(last))) {
    return [{ noun: words.length > 1 ? last?.text : undefined }];
  }
  const common = bare.filter((word) => !isName(word));
  const isSite = bare !== words && says('wholeSite', bare);
  const isClause = common.some(
    (word) =>
      says('thisRecord', [word]) ||
      (isWord(word, 'with') &&
        word.key !== ':' &&
        !(word === bare[1] && bare.slice(2).every(isName))),
  );
  const isVague =
    begins('vague', words) &&
    !isCapitalised(words[0]) &&
    !bare.some(isName) &&
    !(begins('own', words) && isWord(bare[1], 'describedBy'));
  if (
    !last ||
    isVague ||
    isSite ||
    (isClause && !isName(bare[0]) && bare.length > 3) ||
    bare.length > MOST_WORDS
  ) {
    return [];
  }
  if (contains('changing', common)) {
    // A title may have such words, and then fits only whole.
    return isCapitalised(words[0]) ? [{ words: sourceOf(words) }] : [];
  }
  // "Order 88" may begin a sentence.
  if (
    bare.length === 2 &&
    isCapitalised(bare[0]) &&
    isWord(bare[0], 'sortOfRecord') &&
    /\d/.test(last.text)
  ) {
    return [{ words: sourceOf(bare) }, { words: last.source, noun: bare[0]?.key }];
  }
  const lengths = Array.from({ length: LONGEST_NOUN }, (_, at) => at + 1);
  const divided = [
    ...lengths.flatMap((each) => [...nounFirst(bare, each), ...nounLast(bare, each)]),
    ...ownedThing(bare),
  ];
  // In "the printer ticket", the word that is known as a sort of thing is not the name.
  const isKnownSort = (word = '') =>
    isWord(singular(keyOf(word)), 'thing', 'hasHandle', 'sortOfRecord');
  const isSwapped = ({ words, noun }: RecordName) =>
    isKnownSort(words) && !isKnownSort(noun) && !/^\p{Lu}/u.test(words ?? '');
  const withNoun = divided.filter((each) => !isSwapped(each));
  const whole = [...new Set([words, bare])].map((each) => ({ words: sourceOf(each) }));
  // In "the page", the word is a sort of thing, and no record's name.
  const isSort = bare !== words && bare.length === 1 && !isName(last) && isWord(last, 'thing');
  return isSort
    ? []
    : [
        ...(isCapitalised(words[0])
          ? whole
          : whole.toReversed().slice(0, isCapitalised(bare[0]) ? 2 : 1)),
        ...withNoun,
      ];
}
