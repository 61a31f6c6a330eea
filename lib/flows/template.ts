import { escapePattern } from '../escape-pattern';
import type { Flow } from '../protocol/flow';

export type Vars = Flow['vars'];

export const PLACEHOLDER = /\{[^{}]+\}/g;

/** Chinese and Japanese have no spaces, so their characters never join a word. */
const JOINS = '(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])[\\p{L}\\p{N}]';

function wordsPattern(words: string): string {
  return `(?<!${JOINS})${escapePattern(words)}(?!${JOINS})`;
}

export function holdsWords(text: string, words: string): boolean {
  return words.trim() !== '' && new RegExp(wordsPattern(words), 'iu').test(text);
}

/** Takes out their first mention only. */
export function withoutWords(text: string, words: string): string {
  return text.replace(new RegExp(wordsPattern(words), 'iu'), '\n');
}

export function clausesOf(goal: string): string[] {
  return goal.split(/[,;.，；。]|\b(?:and|then)\b/i);
}

export function usesVariable(template: string | undefined, name: string): boolean {
  return template?.includes(`{${name}}`) === true;
}

/** Puts `{NAME}` back for each variable's value, where that stands as whole words. */
export function toTemplate(text: string, vars: Vars, { matchCase = false } = {}): string {
  const entries = Object.entries(vars)
    .filter(([, value]) => value.trim() !== '')
    .sort(([, a], [, b]) => b.length - a.length);
  if (entries.length === 0) {
    return text;
  }
  const pattern = entries.map(([, value]) => `(${wordsPattern(value)})`).join('|');
  return text.replace(
    new RegExp(pattern, matchCase ? 'gu' : 'giu'),
    (_, ...groups) => `{${entries.find((_entry, at) => groups[at] !== undefined)?.[0]}}`,
  );
}
