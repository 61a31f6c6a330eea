import { begins, contains, isWord, says } from '../language/lexicon';
import { isPossessive } from '../language/terms';
import { isCapitalised, type Token, textOf } from '../language/tokens';
import { after, cuts, type Words } from './words';

/** One way in which words may name a record. With no name, it is the one whose page is open. */
export interface RecordName {
  name?: string;
  /** What sort of thing it is: "ticket". */
  noun?: string;
  /** The name is only part of the record's text: "the printer ticket", "the email from Eva". */
  isPartial?: boolean;
}

const isName = (word?: Token) =>
  word !== undefined && (word.literal || isCapitalised(word) || /[\d._-]/.test(word.text));

/** "Bob from the project" is Bob. A place that has a name of its own is not dropped, since it may matter. */
function withoutBarePlace(words: Words): Words {
  const isBare = (place: Words) =>
    place.length === 2 && begins('article', place) && !isName(place[1]);
  return cuts(words, 'place').find(([, place]) => isBare(place))?.[0] ?? words;
}

/** The likeliest first. None if the words ask for several records, or for one by its rank. */
export function recordNames(all: Words): RecordName[] {
  const words = withoutBarePlace(all);
  const bare = after('article', words) ?? words;
  const [first, last] = [bare[0], bare.at(-1)];
  if (
    !first ||
    !last ||
    contains(
      'changing',
      bare.filter((word) => !isName(word)),
    )
  ) {
    return [];
  }
  if (says('thisRecord', words) && (words.length === 1 || !isName(last))) {
    return [{ noun: words.length > 1 ? last.text : undefined }];
  }
  if (isPossessive(first.text) && bare.length === 2) {
    return [{ name: first.text.slice(0, -2), noun: last.text, isPartial: true }];
  }
  const named = after('naming', bare.slice(1)) ?? after('origin', bare.slice(1)) ?? bare.slice(1);
  if (!isName(first) && isName(named[0])) {
    return [{ name: textOf(named), noun: first.text, isPartial: isWord(bare[1], 'origin') }];
  }
  const isDescribed = bare.length > 1 && bare !== words && !isName(last);
  const described = { name: textOf(bare.slice(0, -1)), noun: last.text, isPartial: !isName(first) };
  return [...(isName(first) ? [{ name: textOf(bare) }] : []), ...(isDescribed ? [described] : [])];
}
