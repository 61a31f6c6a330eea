/** The words that a question and a page share, and what a value must be like to answer. */
import type { Asking, Kind, Word } from '../../language/asking';
import { bylinesIn } from '../../language/bylines';
import {
  begins,
  type Concept,
  contains,
  entriesOf,
  isWord,
  says,
  tableOf,
} from '../../language/lexicon';
import { countIn, datesOf, looksLikeDate } from '../../language/quantities';
import { hasWords, singular, stem, terms } from '../../language/terms';
import { respelled } from '../../language/word-roots';
import { readYesOrNo } from '../../language/yes-no';
import type { ObservedRow } from '../../protocol/row';
import { isField } from '../../protocol/row-kinds';
import { remember } from '../../remember';

const LONGEST_NAME = 8;

const inFull = (term: string) => respelled(tableOf('shortFor').get(singular(term)) ?? term);

export const isSaid = (word: Word, term: string) => stem(inFull(word.term)) === stem(inFull(term));
export const telling = (text: string) => terms(text).filter((term) => !isWord(term, 'idleWord'));
export const without = (words: Word[], ...others: Word[][]) =>
  words.filter((word) => !others.flat().includes(word));

export const plainKind = (term: string) =>
  tableOf('plainField').get(singular(term)) as Kind | undefined;

export const fieldWords = (words: Word[]) =>
  words
    .filter(({ isName, isAcronym }) => !isName || isAcronym)
    .toSorted((a, b) => a.at - b.at)
    .map(({ term }) => term);

/** What the words for a field say that its value is: an "email address" has an @. */
export function kindOfField(words: readonly string[]): Kind[] {
  const [last = '', before] = words.map(singular).toReversed();
  return listedFor('kindOfField', before && isWord(last, 'afterField') ? before : last) as Kind[];
}

const stemsOf = (words: string) => terms(words).map(stem).join(' ');

const indexOf = remember(Number.POSITIVE_INFINITY, (concept) => {
  const index = new Map<string, string[]>();
  for (const entry of entriesOf(concept as Concept)) {
    const [keys = [], values = []] = entry.split('=').map((side) => side.split('/'));
    const labels = values.flatMap((each) =>
      each.startsWith('@') ? entriesOf(each.slice(1) as Concept) : each,
    );
    for (const key of keys.map(stemsOf)) {
      index.set(key, [...(index.get(key) ?? []), ...labels]);
    }
  }
  return index;
});

/** The entries of a table for some words in any of their forms. */
export const listedFor = (concept: Concept, words: string) =>
  indexOf(concept).get(stemsOf(words)) ?? [];

export function isOfKind(value: string, kind: Kind): boolean {
  const isDay = /\d[-/.]\d\d?[-/.]\d/.test(value);
  const tests: Record<Kind, () => boolean> = {
    person: () =>
      hasWords(value) &&
      tickOf(value) === undefined &&
      bylinesIn(value).length === 0 &&
      !/\d[-/.:]\d|\b\d{4}\b/.test(value) &&
      !contains('ago', value) &&
      !says('justNow', value) &&
      !says('mereState', value) &&
      value.split(/[,;] /).every((name) => terms(name).length <= LONGEST_NAME),
    date: () => looksLikeDate(value) && !/\p{Sc}/u.test(value),
    place: () =>
      !isDay && !says('dayWord', value) && !says('mereState', value) && !/^https?:/.test(value),
    number: () => (/\d/.test(value) && !contains('ago', value)) || says('zeroWord', value),
    amount: () => /\d/.test(value) && !isDay,
    address: () => /@|\w\.\w|\d/.test(value),
    email: () => /\S@\S/.test(value),
    phone: () => /\d\D{0,2}\d\D{0,2}\d/.test(value) && !isDay,
    link: () => /\w\.\w|\/\w/.test(value),
    figure: () => /\d/.test(value) || says('zeroWord', value),
    anything: () => true,
  };
  return tests[kind]();
}

/** Whether a value is of the kind that is asked for, whole, and more than the question's own words. */
export function answersWith(
  value: string,
  { kinds, used = [] }: { kinds: Kind[]; used?: Word[] },
  { words, counts, isPlural, opening, focus }: Asking,
): boolean {
  // "2 feeds" does not say which feeds.
  const unit = /^\d+$/.test(value) ? '' : countIn(value)?.unit;
  const isOnlyCount =
    isPlural &&
    unit !== undefined &&
    (unit ? focus.some((word) => isSaid(word, unit)) : opening === 'which');
  const isNews = terms(value).some(
    (term) => !words.some((word) => word.isName && word.term === term),
  );
  // A sentence that speaks of the field is its help.
  const isHelp =
    /^(?:\S+ ){4,}\S+\.$/.test(value) &&
    used.some((word) => !word.isName && terms(value).includes(word.term));
  return (
    !isHelp &&
    (isNews || /^\d+$/.test(value)) &&
    !isOnlyCount &&
    !isCut(value) &&
    // A title may begin with its number.
    !(counts && (datesOf([value])[0] || /^#?\d+[.:)] \p{L}|^#\d/u.test(value))) &&
    kinds.every((kind) => isOfKind(value, kind))
  );
}

/** What the icon of a tick or a cross says, by its name or by a tooltip such as "paid: true". */
export function iconOf(value: string): boolean | undefined {
  const [, told] = /^[\w ]+: (true|false)$/.exec(value) ?? [];
  const isIcon = says('tickMark', value) || says('crossMark', value);
  return told ? readYesOrNo(told) : isIcon ? says('tickMark', value) : undefined;
}

/** What a cell says, if it is a tick or the lack of one. */
export const tickOf = (value: string) =>
  /\d/.test(value) ? undefined : (iconOf(value) ?? readYesOrNo(value));

/** Whether each cell of a column says yes or no. Where some say no, an empty one may hold a picture. */
export function areTicks(cells: string[]): boolean {
  const said = cells.filter(Boolean).map(tickOf);
  return (
    said.length > 0 && !said.includes(undefined) && !(said.includes(false) && cells.includes(''))
  );
}

/** A form may have taken its title from the first of its groups. */
export function headingsOf({ facts: { form, group } }: ObservedRow, rows: ObservedRow[]): string[] {
  const isOthers = group && rows.some((row) => isField(row) && row.facts.group === form?.title);
  return [isOthers ? undefined : form?.title, group].flatMap((each) => each ?? []);
}

export const isCut = (value: string) => /…$|\.\.\.$/.test(value);

/** A dash, a note in brackets, or an invitation to give a value. */
export const isBlank = (value = '') =>
  /^[\s\-–—]*$|^\([\p{L} ]+\)$/u.test(value) ||
  says('noValue', value) ||
  (begins('invitation', value) && !/\d/.test(value));

/** Both names of one person: "ann (Ann Adler)", "Ann Adler <ann@example.com>". */
export const aliasesOf = (value: string) =>
  (
    /^(\S+) \((\p{Lu}\p{Ll}+(?: \p{Lu}\S+)+)\)$/u.exec(value) ??
    /^"?([^<,"]+)"? <(\S+@\S+)>$/.exec(value) ??
    []
  ).slice(1);

/** The "enabled" of a label, if the question says "disabled" and no label does. */
export function opposedTo({ term, isName }: Word, labels: string[]): string | undefined {
  const other = isName ? undefined : tableOf('negationOf').get(term);
  const has = (word?: string) => labels.some((label) => terms(label).join() === word);
  return has(other) && !has(term) ? other : undefined;
}
