import * as words from './lexicons/lists';
import { hasRun, keyOf, singulars, terms } from './terms';

const entries = (list: string) => list.split(/[|\n]/).map((entry) => entry.trim());
const keysOf = (list: string) => new Set(entries(list).map(keyOf));
const phrasesOf = (list: string) => entries(list).map((entry) => terms(entry));
const withoutNumbers = (text: string) => terms(text.replace(/\p{Nd}+/gu, ' '));

const [NEXT, PREVIOUS, FIRST, MORE, ACTIONS, STYLING] = [
  keysOf(words.NEXT),
  keysOf(words.PREVIOUS),
  keysOf(words.FIRST),
  keysOf(words.MORE),
  keysOf(words.ROW_ACTIONS),
  keysOf(words.STYLING),
];
const [VIEWING, SUM] = [keysOf(words.VIEWING), keysOf(words.SUM)];
const EMPTY = [...keysOf(words.EMPTY)];
const LOAD_MORE = [...keysOf(words.LOAD_MORE)];
const SAME_COLUMNS = entries(words.SAME_COLUMNS).map((group) => group.split('=').map(columnKey));

const has = (list: string) => {
  const phrases = phrasesOf(list);
  return (text: string) => phrases.some((phrase) => hasRun(withoutNumbers(text), phrase));
};
export const saysPage = has(words.PAGE);
export const saysOf = has(words.OF);
const [saysCounted, saysOther] = [has(words.COUNTED), has(words.NOT_COUNTED)];

export const { OWN_NAMES } = words;

/** Whether the one number of a short text is how many records there are. */
export function saysTotal(text: string): boolean {
  return saysCounted(text) && !saysOther(text) && !saysPage(text) && terms(text).length <= 7;
}

export type Turn = 'next' | 'previous' | 'first' | 'more' | 'bare-more';

/** What a control's label does to a list. "Next 25" is read as "Next". */
export function turnOf(label: string): Turn | undefined {
  const key = withoutNumbers(label).join('');
  const turns: [Turn, boolean][] = [
    ['next', NEXT.has(key)],
    ['previous', PREVIOUS.has(key)],
    ['first', FIRST.has(key)],
    ['more', LOAD_MORE.some((opening) => key.startsWith(opening))],
    ['bare-more', MORE.has(key)],
  ];
  return turns.find(([, holds]) => holds)?.[0];
}

/** The same for the words of its markup, which are English in any language. */
export function turnOfMarkup(hints: string): Turn | undefined {
  if (/\b(carousel|slick|swiper|slider|calendar|month|datepicker)\b/.test(hints)) {
    return undefined;
  }
  const turns: [Turn, RegExp][] = [
    ['more', /\b(load|show) ?more\b|\bmore ?link\b/],
    ['next', /\bnext(page)?\b/],
    ['previous', /\bprev(ious)?(page)?\b/],
    ['first', /\bfirst ?page\b/],
  ];
  return turns.find(([, pattern]) => pattern.test(hints))?.[0];
}

/** The names of an address's parameters that say which part of a list it shows. */
export function isPageParameter(name: string): boolean {
  return /^(p|pg|paged?|.*[-_]page|page[-_]?(no|num|number|index)|offset|start|first|skip)$/i.test(
    name,
  );
}

/** Whether the text is only what can be done to a record: "Edit", or "Edit | Delete". */
export function isRowAction(text: string): boolean {
  const each = terms(text);
  return ACTIONS.has(keyOf(text)) || (each.length > 0 && each.every((term) => ACTIONS.has(term)));
}

export function namesRowAction(text: string): boolean {
  return terms(text).some((term) => ACTIONS.has(term));
}

export function saysEmpty(text: string): boolean {
  return EMPTY.some((opening) => keyOf(text).startsWith(opening));
}

export function isSumLabel(text: string): boolean {
  return SUM.has(keyOf(text));
}

export function isViewing(text: string): boolean {
  return VIEWING.has(keyOf(text));
}

/** A name from the first class that says what a field is: `product-card__unit-price` is "unit price". */
export function nameFromClasses(classes: string): string {
  const names = classes.split(' ').map((name) =>
    name
      .replace(/^.*?__(?=[a-z]{3,}(-|$))|--.*|__.*|.*:.*/g, '')
      .split(/[-_]|(?<=[a-z])(?=[A-Z])/)
      .map((word) => word.toLowerCase())
      .filter((word) => /^\p{L}{2,}$/u.test(word) && /[aeiouy]/.test(word) && !STYLING.has(word)),
  );
  return names.find(({ length }) => length > 0)?.join(' ') ?? '';
}

export function columnWords(name: string): string[] {
  return singulars(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' '));
}

export function columnKey(name: string): string {
  return columnWords(name).join('') || name.trim();
}

/** The keys of the other names for a column, the likeliest first. */
export function otherNames(name: string): string[] {
  const key = columnKey(name);
  return SAME_COLUMNS.filter((group) => group.includes(key)).flat();
}

const VALUE_KINDS: [string, RegExp][] = [
  ['email', /^[^\s@]+@[^\s@]+\.\w+$/],
  ['url', /^https?:\/\/\S+$/],
  ['price', /^-?\p{Sc}\s?[\d\s.,]+$|^-?[\d\s.,]+\s?(\p{Sc}|EUR|USD|GBP|CHF|kr|zł)$/u],
  ['date', /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b/],
  ['phone', /^(\+|\()\d[\d\s().-]{6,}$/],
];

/** What all of these values are, as the name of a column. */
export function kindOfValues(values: string[]): string | undefined {
  const given = values.filter(Boolean);
  const holds = ([, pattern]: [string, RegExp]) => given.every((value) => pattern.test(value));
  return given.length > 0 ? VALUE_KINDS.find(holds)?.[0] : undefined;
}
