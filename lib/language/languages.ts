import { onceFor } from '../once-for';
import { remember } from '../remember';
import { en } from './lexicons/en';
import { questions } from './lexicons/en-questions';
import * as lexicons from './lexicons/pages';
import {
  fold,
  lineOf,
  type Meaning,
  type PageLexicon,
  type Reader,
  readerOf,
} from './page-lexicon';
import { stem, TEXTS_KEPT } from './terms';

export const PAGE_LEXICONS: Record<string, PageLexicon> = { ...lexicons };

/** The meanings that say something by themselves. The others only qualify them. */
const TELLING = `delete pay order transfer send save create confirm signIn search next yes cancel
  warning asks failure success`.split(/\s+/) as Meaning[];
const WORDS = /[\p{L}\p{M}]+/gu;
const LONGEST_WORD = 40;
const LOOKS_ENGLISH = /^[a-z]{3,}(?:ed|ly)$/;
const LOOKS_CHINESE = /^[a-z]*\p{sc=Han}[\p{sc=Han}a-z]*$/u;

/** The language of a `lang` attribute, unless it is English, Chinese or none. */
function otherLanguage(lang = ''): string | undefined {
  const [code = ''] = lang.trim().toLowerCase().split(/[-_]/);
  return /^(?!en$|zh$|und$)[a-z]{2,3}$/.test(code) ? code : undefined;
}

/** Keeps what is found for a text in a language. */
export function perText<Value>(find: (text: string, lang?: string) => Value) {
  const inLanguage = remember(Object.keys(PAGE_LEXICONS).length, (lang) =>
    remember(TEXTS_KEPT, (text) => find(text, lang)),
  );
  return (text: string, lang?: string) => inLanguage(otherLanguage(lang) ?? '')(text);
}

let englishStems: Set<string> | undefined;

/** The words of questions do not count: their "payer" is a French button that pays. */
function isEnglish(word: string): boolean {
  englishStems ??= new Set(
    [
      ...new Set(
        Object.entries(en)
          .flatMap(([concept, words]) => (concept in questions ? [] : words))
          .join()
          .match(/[a-z]+/g),
      ),
    ].map(stem),
  );
  return englishStems.has(stem(word));
}

/**
 * How far a text is from English and Chinese. It is `foreign` if its page or its letters say so, and
 * `strange` if hardly a word of it is known, which is also true of a name.
 */
export function strangenessOf(text: string, lang?: string) {
  const words = fold(text).match(WORDS) ?? [];
  const isDeclared = otherLanguage(lang) !== undefined;
  const looksKnown = (word: string) => LOOKS_ENGLISH.test(word) || LOOKS_CHINESE.test(word);
  const unknown = words.filter((word) => !isEnglish(word) && (isDeclared || !looksKnown(word)));
  const hasOtherLetters = /[^a-z]/.test(unknown.join(''));
  return {
    foreign: isDeclared ? unknown.length > 0 : hasOtherLetters && unknown.length > words.length / 2,
    strange: unknown.length > words.length * 0.75,
    words: words.length,
  };
}

const scriptOf = remember(Number.POSITIVE_INFINITY, (scripts) => {
  const classes = scripts.split(' ').map((script) => `\\p{sc=${script}}`);
  return new RegExp(classes.join('|'), 'u');
});
const declaredReader = onceFor((each: PageLexicon) => readerOf(each, { isDeclared: true }));
const undeclaredReader = onceFor((each: PageLexicon) => readerOf(each, { isDeclared: false }));

let latinWords: Map<string, PageLexicon[]> | undefined;

/** The lexicons in Latin letters by their words. A key has a `~` where its word may go on. */
function indexLatinWords(): Map<string, PageLexicon[]> {
  const index = new Map<string, PageLexicon[]>();
  for (const lexicon of Object.values(PAGE_LEXICONS).filter(({ script }) => !script)) {
    const phrases = fold(TELLING.map((meaning) => lexicon[meaning]).join());
    const keys = phrases.replace(/\(.*?\)/g, '~').replace(/~([^\s/|,]+)~/g, '~$1 $1~');
    for (const key of new Set(keys.split(/[\s/|,?[\]-]+/))) {
      index.set(key, [...(index.get(key) ?? []), lexicon]);
    }
  }
  return index;
}

/** Looking a line's words up spares English text the patterns of thirty languages. */
function latinLexiconsFor(line: string): PageLexicon[] {
  const words = line.match(WORDS)?.filter((word) => word.length < LONGEST_WORD && !isEnglish(word));
  const keys = (words ?? []).flatMap((word) => [
    word,
    ...[...word].flatMap((_, at) => [`${word.slice(0, at + 1)}~`, `~${word.slice(at)}`]),
  ]);
  return keys.flatMap((key) => {
    latinWords ??= indexLatinWords();
    return latinWords.get(key) ?? [];
  });
}

const lexiconsServing = remember(Object.keys(PAGE_LEXICONS).length, (code) =>
  Object.entries(PAGE_LEXICONS).flatMap(([name, lexicon]) =>
    [name, ...(lexicon.also?.split(' ') ?? [])].includes(code) ? lexicon : [],
  ),
);

/**
 * A text as a line, and who reads it: the lexicon of its page's language, and the others of its script
 * without their ambiguous words. Languages in Latin letters share too many words to be read for each other.
 */
export function readersOf(text: string, lang?: string): { line: string; readers: Reader[] } {
  const line = lineOf(text);
  const own = lexiconsServing(otherLanguage(lang) ?? '');
  const latin = own.some(({ script }) => !script) ? [] : latinLexiconsFor(line);
  const inOtherScripts = /[^ -\u036f]/.test(line)
    ? Object.values(PAGE_LEXICONS).filter(({ script }) => script && scriptOf(script).test(line))
    : [];
  const others = [...new Set([...latin, ...inOtherScripts])].filter((each) => !own.includes(each));
  return { line, readers: [...own.map(declaredReader), ...others.map(undeclaredReader)] };
}
