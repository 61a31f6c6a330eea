type Vars = Record<string, string>;

/** Chinese and Japanese have no spaces, so their characters never join a word. */
const JOINS = '(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])[\\p{L}\\p{N}]';

function wordsPattern(words: string): string {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return `(?<!${JOINS})${escaped}(?!${JOINS})`;
}

export function holdsWords(text: string, words: string): boolean {
  return words.trim() !== '' && new RegExp(wordsPattern(words), 'iu').test(text);
}

/** Puts `{NAME}` back for each variable's value, where that stands as whole words. */
export function toTemplate(text: string, vars: Vars, anyCase = true): string {
  const entries = Object.entries(vars)
    .filter(([, value]) => value.trim() !== '')
    .sort(([, a], [, b]) => b.length - a.length);
  if (entries.length === 0) {
    return text;
  }
  const pattern = entries.map(([, value]) => `(${wordsPattern(value)})`).join('|');
  return text.replace(
    new RegExp(pattern, anyCase ? 'giu' : 'gu'),
    (_, ...groups) => `{${entries.find((_entry, at) => groups[at] !== undefined)?.[0]}}`,
  );
}

/** Whether the user gave this text, rather than a page or a model. All are templates. */
export function isGiven(
  value: string,
  given: { goal: string; text?: string; vars: Vars },
): boolean {
  return (
    value === '' ||
    value === given.text ||
    holdsWords(given.goal, value) ||
    Object.keys(given.vars).some((name) => value === `{${name}}`)
  );
}
