/** Which words of a question a label or a column's name stands for. */
import type { Asking, Kind, Word } from '../../language/asking';
import { type Concept, isWord, tableOf } from '../../language/lexicon';
import { columnKey, otherNames } from '../../language/list-words';
import { looksLikeDate } from '../../language/quantities';
import { synonymsOf } from '../../language/synonyms';
import { hasWords, keyOf, singular, stem, terms } from '../../language/terms';

export interface LabelFit {
  used: Word[];
  /** The label's own words count for most, then other words for it, then the question word alone. */
  score: number;
  isOwn: boolean;
  /** What the question's words say that the value must be. */
  kinds: Kind[];
}

const SCORE = { own: 6, other: 4, implied: 2 };

export const isSaid = (word: Word, term: string) => stem(word.term) === stem(term);
export const telling = (text: string) => terms(text).filter((term) => !isWord(term, 'idleWord'));
export const without = (words: Word[], ...others: Word[][]) =>
  words.filter((word) => !others.flat().includes(word));

const plainKind = (term: string) => tableOf('plainField').get(singular(term)) as Kind | undefined;

/** The entries of a table for a word in any of its forms. */
export function listedFor(concept: Concept, term: string): string[] {
  return [...tableOf(concept)].flatMap(([key, labels]) =>
    stem(key) === stem(term) ? labels.split('/') : [],
  );
}

export function isOfKind(value: string, kind: Kind): boolean {
  const tests: Record<Kind, () => boolean> = {
    person: () => hasWords(value) && !/\d[-/.:]\d/.test(value),
    date: () => looksLikeDate(value),
    place: () => !/\d[-/.]\d\d?[-/.]\d/.test(value),
    number: () => /\d/.test(value),
    amount: () => /\d/.test(value) && !/\d[-/.]\d\d?[-/.]\d/.test(value),
    address: () => /@|\w\.\w|\d/.test(value),
    anything: () => true,
  };
  return tests[kind]();
}

/** Without a unit in brackets, and the "who" of "Who paid?". */
function ownTerms(label: string): string[] {
  const words = terms(label.replace(/\s*\(.*?\)/g, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return words.filter((term) => !isWord(term, 'labelPadding')).map(singular);
}

const isAmong = (label: string, others: string[]) =>
  [columnKey(label), ownTerms(label).join('')].some((key) => others.map(columnKey).includes(key));

function byOwnWords(label: string, words: Word[], isSort: (term: string) => boolean) {
  const own = ownTerms(label);
  // A word of the label may be in a record's name too, and the plain one is the label's.
  const ordered = words.toSorted((a, b) => Number(a.isName) - Number(b.isName));
  const used = own.flatMap((term) => ordered.find((word) => isSaid(word, term)) ?? []);
  const added = own.filter((term) => !used.some((word) => isSaid(word, term)));
  const isTelling = used.some(({ term }) => !plainKind(term));
  const fits = added.every((term) => isTelling && (isSort(term) || plainKind(term)));
  const joined = words.filter(({ term }) => own.length > 1 && term === own.join(''));
  return used.length > 0 && fits ? used : joined[0] && joined;
}

function byOtherWords(label: string, words: Word[]): Word[] | undefined {
  const plain = words.filter(({ isName }) => !isName);
  const pairs = plain.flatMap((word) =>
    plain.filter(({ at }) => at === word.at + 1).map((next) => [word, next]),
  );
  return [...pairs, ...plain.map((word) => [word])].find((run) => {
    const said = run.map(({ term }) => term).join(' ');
    // "Date" and "name" go by many other words, each of which means something else too.
    const synonyms = plainKind(said) ? [] : [...otherNames(said), ...synonymsOf(keyOf(said))];
    return (
      keyOf(said) === keyOf(label) || isAmong(label, [...listedFor('labelFor', said), ...synonyms])
    );
  });
}

/** Whether a question names this label, by any words. */
export function wordsFor(label: string, words: Word[], isSort = (_: string) => false) {
  return byOwnWords(label, words, isSort) ?? byOtherWords(label, words);
}

/** Whether this may be the label of what is asked for. `isSort` knows the page's word for its records. */
export function fitLabel(
  label: string,
  asking: Pick<Asking, 'words' | 'focus' | 'opening' | 'wants'>,
  isSort: (term: string) => boolean,
): LabelFit | undefined {
  const { focus, opening, wants } = asking;
  const isNumbered = (word: Word) =>
    asking.words.some(({ at, term }) => at === word.at + 1 && /^\d/.test(term));
  // In "order 5", the noun is part of the record's name.
  const words = asking.words.filter((word) => !isNumbered(word));
  const [own, other] = [byOwnWords(label, words, isSort), byOtherWords(label, words)];
  const implied = tableOf('labelForKind')
    .get(opening)
    ?.split('/')
    .map(keyOf)
    .includes(keyOf(label));
  const named = own ?? other ?? (implied ? [] : undefined);
  if (!named) {
    return undefined;
  }
  const isBeside = (word: Word) => named.some(({ at }) => Math.abs(at - word.at) === 1);
  const plain = without(words, named).filter(
    (word) => !word.isName && plainKind(word.term) && (focus.includes(word) || isBeside(word)),
  );
  // In "which city does Bob live in", the verb only says the label again.
  const verbs = words.filter(
    (word) => !word.isName && isAmong(label, listedFor('labelFor', word.term)),
  );
  const used = [...new Set([...named, ...plain, ...verbs])];
  const isFocused =
    focus.length === 0 || wants === 'number' || focus.some((word) => used.includes(word));
  const kinds = [wants, ...plain.flatMap(({ term }) => plainKind(term) ?? [])];
  const score = own ? SCORE.own + own.length / 10 : other ? SCORE.other : SCORE.implied;
  return isFocused ? { used, kinds, score, isOwn: own !== undefined } : undefined;
}

/** Whether a value is of the kind that is asked for, and more than the question's own words. */
export function answersWith(
  value: string,
  { kinds }: Pick<LabelFit, 'kinds'>,
  { words }: Pick<Asking, 'words'>,
): boolean {
  const isNews = terms(value).some(
    (term) => !words.some((word) => word.isName && word.term === term),
  );
  return (isNews || /^\d+$/.test(value)) && kinds.every((kind) => isOfKind(value, kind));
}

export const isBlank = (value = '') => /^[\s\-–—]*$/.test(value);
