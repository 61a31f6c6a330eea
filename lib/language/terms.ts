import { escapePattern } from '../escape-pattern';
import { remember } from '../remember';

/** The scripts that leave no space between words. Their text goes by the character. */
export const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]';
const SPACED = `(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])`;
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
/** Signs are kept where they change the meaning: -5, 1.5, C++. */
const TERM = new RegExp(
  `${UNSPACED}|(?:(?<!${SPACED})-)?\\d+(?:\\.\\d+)*(?!${SPACED})|${SPACED}+(?:[+#]+(?!${SPACED}))?`,
  'gu',
);

/** Each look at a page brings new rows, mostly with the words of the last. */
export const TEXTS_KEPT = 4000;

/** The words of a text, in lower case: the units in which any two texts are compared. */
export const terms = remember(
  TEXTS_KEPT,
  (text): readonly string[] =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]s\b|['’\p{Cf}\p{Variation_Selector}]/gu, '')
      .replaceAll('&', ' and ')
      .replace(/\be-(?=mail)/g, 'e')
      .match(TERM) ?? [],
);

/** Equal for "Log in", "login" and "LOG-IN". A text of signs alone is its own key. */
export function keyOf(text: string): string {
  return terms(text).join('') || text.normalize('NFKC').trim();
}

export function isUnspaced(text = ''): boolean {
  return STARTS_UNSPACED.test(text);
}

export function hasWords(text: string): boolean {
  return /\p{L}{2}/u.test(text);
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Without their s, these are other words. */
const NO_PLURALS = /^(?:news|goods|means|odds|https)$/;

export function singular(term: string): string {
  const hasEnding = term.length > 3 && term.endsWith('s') && !NO_PLURALS.test(term);
  return hasEnding ? term.replace(/ies$/, 'y').replace(/(?<=x|ch|sh|ss)es$|(?<!s)s$/, '') : term;
}

export function singulars(...texts: (string | undefined)[]): string[] {
  return texts.flatMap((text) => terms(text ?? '')).map(singular);
}

/** Equal for "delete", "deletes", "deleted" and "deleting". */
export function stem(term: string): string {
  return singular(term).replace(/(?<=\p{L}{3})(?:ing|ed|e)$/u, '');
}

/** The verbs of which a word may be the -ing form. */
export function infinitivesOf(term: string): string[] {
  const base = /^(.{2,})ing$/.exec(term)?.[1];
  return base ? [base, `${base}e`, base.slice(0, -1)] : [];
}

export function isPossessive(word: string): boolean {
  return /['’]s$/.test(word);
}

/** Whether `part` stands in `whole`, unbroken. */
export function hasRun(whole: readonly string[], part: readonly string[]): boolean {
  return (
    part.length > 0 &&
    whole.some((_, start) => part.every((term, at) => whole[start + at] === term))
  );
}

/** Whether a text holds these words, in any case and with any punctuation. */
export function mentions(text: string, words: string): boolean {
  return terms(words).length > 0
    ? hasRun(terms(text), terms(words))
    : words !== '' && text.includes(words);
}

/** A pattern for exactly this text, where it is no part of a longer word. */
export function wholeWords(text: string): string {
  return `(?<!${SPACED})${escapePattern(text)}(?!${SPACED})`;
}

export function isPlural(term: string): boolean {
  return singular(term) !== term;
}
