import type { Flow } from '../protocol/flow';
import { isInSpans, spansOf } from './lexicon';
import { wholeWords } from './terms';
import { sourceOf, tokenise } from './tokens';

export type Vars = Flow['vars'];

export const PLACEHOLDER = /\{[^{}]+\}/g;

export function holdsWords(text: string, words: string): boolean {
  return words.trim() !== '' && new RegExp(wholeWords(words), 'iu').test(text);
}

/** Takes out their first mention only. */
export function withoutWords(text: string, words: string): string {
  return text.replace(new RegExp(wholeWords(words), 'iu'), '\n');
}

/** A rough cut of any text, at its stops, commas and conjunctions. */
export function piecesOf(text: string): string[] {
  const tokens = tokenise(text.replace(/\.(?=\p{Lu})/gu, '. '));
  const spans = spansOf('boundary', tokens);
  const cut = tokens.map((token, at) =>
    isInSpans(spans, at) ? { ...token, source: '\n' } : token,
  );
  return sourceOf(cut).split('\n');
}

export function usesVariable(template: string | undefined, name: string): boolean {
  return template?.includes(`{${name}}`) === true;
}

/** Puts `{NAME}` back for each variable's value, where that stands as whole words. */
export function toTemplate(text: string, vars: Vars, { matchCase = false } = {}): string {
  const entries = Object.entries(vars)
    .filter(([, value]) => value.trim() !== '')
    .sort(([, a], [, b]) => b.length - a.length);
  const pattern = entries.map(([, value]) => `(${wholeWords(value)})`).join('|') || '(?!)';
  return text.replace(
    new RegExp(pattern, matchCase ? 'gu' : 'giu'),
    (_, ...groups) => `{${entries.find((_entry, at) => groups[at] !== undefined)?.[0]}}`,
  );
}
