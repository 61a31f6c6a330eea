/**
 * Digits, and the scripts that part their words with spaces: Latin, Greek to Arabic, Indic, Georgian
 * and Hangul. Given as ranges, since with `\p{L}` each pattern takes six times as long to compile.
 */
const WORD_CHARACTER =
  '[0-9a-z\\u00df-\\u02af\\u0370-\\u07ff\\u0900-\\u0dff\\u10a0-\\u11ff\\u1e00-\\u1fff\\uac00-\\ud7af]';
/** Anywhere but inside a word. Scripts that are written without spaces have an edge everywhere. */
const EDGE = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}))`;

/** Matches any of the alternatives, which are patterns, as whole words of a normalised text. */
export function anywhere(...alternatives: string[]): RegExp {
  return new RegExp(`${EDGE}(?:${alternatives.join('|')})${EDGE}`, 'v');
}

export function leading(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join('|')})${EDGE}`, 'v');
}

/** Lower case, with one space for each run of punctuation, and no invisible characters. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}'’]/gu, '')
    .replace(/[^\p{L}\p{M}\p{N}\p{Sc}]+/gu, ' ')
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
    .trim();
}

/** A user's or a page's words as a pattern for the functions above. */
export function literal(text: string): string {
  return normalise(text).replaceAll('$', '\\$');
}

export function mentions(text: string, phrase: string): boolean {
  const pattern = literal(phrase);
  return pattern === '' ? text.includes(phrase) : anywhere(pattern).test(normalise(text));
}
