import { isOneOf } from '../is-one-of';
import type { Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isList } from '../protocol/row-kinds';
import { isSearchBox, takesProse } from './controls';
import { dayOf, inFieldFormat } from './dates';
import { contains, isWord, wordFor } from './lexicon';
import { optionsMeant } from './likeness';
import { ownNameOf } from './own-names';
import { isKnownWord } from './slips';
import { hasWords, keyOf, mentions, singular, singulars, squeeze } from './terms';
import { isCapitalised, textOf, tokenise } from './tokens';

export function theOnly<T>(list: T[]): T | undefined {
  return new Set(list).size === 1 ? list[0] : undefined;
}

/** Those that pass, or all of them if none does. */
export function narrow<T>(list: T[], keep: (each: T) => unknown): T[] {
  return list.some(keep) ? list.filter(keep) : list;
}

/** A slider drawn with no ARIA shows its value as the one number beside it. */
export function sliderValue({ value, facts }: ObservedRow): number | undefined {
  const numbers = (value || facts.text || facts.rowText || '').match(/-?\d+(?:\.\d+)?/g);
  return numbers?.length === 1 ? Number(numbers[0]) : undefined;
}

/** The option that the words name: the same letters, else the same words, else the one that explains them. */
export function optionNamed(text: string, options: readonly string[] = []): string | undefined {
  const explains = (option: string) =>
    keyOf(option.replace(/(?:[(:,]| [–—−-] | [+−-]\d\d:?\d\d$).*/, '')) === keyOf(text) ||
    keyOf(option.replace(/^\d+[.)] /, '')) === keyOf(text);
  return (
    options.find((option) => option === text) ??
    theOnly(options.filter((option) => keyOf(option) === keyOf(text))) ??
    theOnly(options.filter(explains))
  );
}

/** In a list of people, "Martin" is the one person who has that name. */
function byFirstName(name: string, options: readonly string[]): string | undefined {
  const people = options.filter((option) => /^\p{Lu}\p{Ll}+ \p{Lu}[\p{L}'’-]+$/u.test(option));
  const person = theOnly(options.filter((option) => mentions(option, name)));
  const isName =
    person?.startsWith(`${name} `) && !isKnownWord(keyOf(name)) && people.includes(person);
  return isName && people.length > options.length / 2 ? person : undefined;
}

/** That option, or else the only one that says the words in another way. */
export function optionFor(text: string, options: readonly string[] = []): string | undefined {
  // A zone or a path ends in its own name: "Europe/Lisbon", "(GMT+00:00) Lisbon", "Books > Cooking". So does a login: "ann (Ann Adler)".
  const endsIn = (option: string) =>
    [...option.matchAll(/\w\/|\) | [>»›] | \((?=[^()]+ [^()]+\)$)/g)].some(
      ({ index, 0: { length } }) =>
        keyOf(option.slice(index + length).replace(/^([^(]*)\)$/, '$1')) === keyOf(text),
    );
  const option = optionNamed(text, options) ?? theOnly(optionsMeant(text, options));
  if (option !== undefined || options.length === 0 || !isCapitalised(tokenise(text)[0])) {
    return option;
  }
  const ownName = ownNameOf(text);
  // Many lists of zones have offsets and cities, where the user has "Europe/Berlin".
  const city = /^\w+\/(\w+)$/.exec(text)?.[1]?.replaceAll('_', ' ');
  const hasCity = (option: string) =>
    city && /[+−-] ?\d\d?:\d\d/.test(option) && mentions(option, city);
  return (
    theOnly(options.filter(endsIn)) ??
    theOnly(options.filter(hasCity)) ??
    byFirstName(text, options) ??
    (ownName && optionNamed(ownName, options))
  );
}

/** A field for a number takes "2 hours" as 2 if its label or its help says hours, and "€5" as 5 if it says €. */
export function withoutUnit(text: string, { name, value, facts }: ObservedRow): string {
  const [, sign = '', number = '', unit = ''] =
    /^(\p{Sc}?)(\d+(?:\.\d+)?) ?(\p{L}*)$/u.exec(text) ?? [];
  const label = facts.rowText?.startsWith(name) ? facts.rowText : name;
  const isShown =
    label.includes(sign) && singulars(unit).every((term) => singulars(label).includes(term));
  // "Minutes or hours" does not say which, and nor does "€ cents".
  const isPlain = singulars(label).every(
    (term) => term === singular(unit) || !isWord(term, 'unit'),
  );
  const isForNumber =
    facts.type === 'number' ||
    /^\d+$/.test(value) ||
    (value === '' && isWord(singular(unit), 'unit') && label !== name);
  return isForNumber && number && isShown && isPlain ? number : text;
}

export function inCase(text: string, casing: Value['casing']): string {
  return casing === 'upper' ? text.toUpperCase() : casing ? text.toLowerCase() : text;
}

export function hasShape(text: string, { start, end }: NonNullable<Value['shape']>): boolean {
  const lower = text.toLowerCase();
  return lower.startsWith(start.toLowerCase()) && lower.endsWith(end.toLowerCase());
}

/**
 * "Lisbon or Faro" and "Lisbon (not Porto)" settle on no value, nor does "Lisbon from Porto" for a
 * field that holds Porto. A sentence, a query or a list's option may have such words.
 */
export function isUndecided(words: string, field: ObservedRow): boolean {
  const plain = tokenise(words).filter((word) => !isCapitalised(word));
  const isSentence = plain.some((word) => hasWords(word.key) && !isWord(word, 'hedge'));
  const mayHedge = isSearchBox(field) || (takesProse(field) && isSentence);
  const hedges = !mayHedge && contains('hedge', plain) && !optionFor(textOf(words), field.options);
  return hedges || words.endsWith(` ${wordFor('origin')} ${field.value}`);
}

/** Whether the field is as the value expects to find it, or has the value already. */
export function mayReplace({ old, isLikeOld }: Value, text: string, field: ObservedRow): boolean {
  const isNumber = (each: string) => /^\P{L}*\d\P{L}*$/u.test(each);
  const isAlike = isNumber(field.value || '0') === isNumber(text);
  const isOld = old === undefined || [old, text].some((each) => holds(field, field.value, each));
  return isOld && (!isLikeOld || isAlike || isList(field));
}

/** The field's text with one more value. Undefined if nothing shows how its values are parted. */
export function withItem({ name, value, facts }: ObservedRow, item: string): string | undefined {
  const label = `${name} ${facts.placeholder}`;
  const isOneLine = facts.tag === 'input';
  const comma = contains('commas', label) || (isOneLine && !value.includes(' ')) ? ', ' : undefined;
  const space = contains('spaces', label) && !contains('commas', label) ? ' ' : undefined;
  const gap = /, ?/.exec(value)?.[0] ?? space ?? comma;
  return gap && !(gap === ' ' && item.includes(' ')) ? `${value}${gap}${item}` : undefined;
}

/** The values of a field that lists several. */
export function itemsIn(text: string): string[] {
  return text.split(',').map(squeeze).filter(Boolean);
}

/** Whether a field that shows `shown` holds `wanted`, allowing for the way that it writes it. */
export function holds(field: ObservedRow, shown: string, wanted: string): boolean {
  const chosen = isList(field) || field.facts.popup ? [shown, ...shown.split(', ')] : [];
  const option = optionFor(wanted, field.options ?? chosen);
  const [shownDay, wantedDay] = [
    dayOf(shown.replace(/ \d\d:\d\d(?::\d\d)?$/, ''), field),
    dayOf(wanted, field),
  ];
  const isSameDay = shownDay !== undefined && shownDay.getTime() === wantedDay?.getTime();
  const isSameNumber = field.facts.range && shown && Number(shown) === Number.parseFloat(wanted);
  // An input mask adds its own brackets and spaces.
  const digitsOf = (text: string) => text.replace(/\D/g, '');
  const isMasked = /^[\d\s()+-]{7,}$/.test(wanted) && digitsOf(shown) === digitsOf(wanted);
  const isSameText = squeeze(shown) === squeeze(inFieldFormat(withoutUnit(wanted, field), field));
  return isSameText || isSameDay || isSameNumber || isMasked || isOneOf(option, ...chosen);
}

/** The given file that the words mean: by its name, or "the file" when there is only one. */
export function fileFor(words: string, files: readonly string[]): string | undefined {
  const isSaid = (name = '') => [' ', '/'].some((lead) => ` ${words} `.includes(`${lead}${name} `));
  const named = files.filter((path) => isSaid(path) || isSaid(path.split(/[\\/]/).at(-1)));
  const namesOne = named.length > 0 || /\w\.\w/.test(words) || contains('filePlace', words);
  return theOnly(namesOne ? named : [...files]);
}
