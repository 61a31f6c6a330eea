import { onceFor } from '../once-for';
import { remember } from '../remember';
import { en } from './lexicons/en';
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
const HEAD_LETTERS = 4;
const WORDS = /[\p{L}\p{M}]+/gu;

/** The language of a `lang` attribute, unless it is one that the full lexicons cover, or none. */
function otherLanguage(lang = ''): string | undefined {
  const [code = ''] = lang.trim().toLowerCase().split(/[-_]/);
  return /^(?!en$|zh$|und$)[a-z]{2,3}$/.test(code) ? code : undefined;
}

/** Keeps what is found for a text in a language. */
export function perText<Value>(find: (text: string, lang?: string) => Value) {
  const inLanguage = remember(Object.keys(lexicons).length, (lang) =>
    remember(TEXTS_KEPT, (text) => find(text, lang)),
  );
  return (text: string, lang?: string) => inLanguage(otherLanguage(lang) ?? '')(text);
}

const englishWords = onceFor(
  (lexicon: object) =>
    new Set(
      Object.values(lexicon)
        .join(' ')
        .match(/[a-z]+/g)
        ?.map(stem),
    ),
);

function isEnglish(word: string): boolean {
  return englishWords(en).has(stem(word));
}

/**
 * How far a text is from English and Chinese. It is `foreign` if its page or its letters say so, and
 * `strange` if hardly a word of it is known, which is also true of a name.
 */
export function strangenessOf(text: string, lang?: string) {
  const words = fold(text).match(WORDS) ?? [];
  const isDeclared = otherLanguage(lang) !== undefined;
  const unknown = words.filter(
    (word) =>
      !isEnglish(word) &&
      (isDeclared || !/^[a-z]{3,}(?:ed|ly)$|^[\p{sc=Han}a-z]*\p{sc=Han}[a-z]*$/u.test(word)),
  );
  const isMostlyUnknown = unknown.length > words.length / 2;
  return {
    foreign: isDeclared ? unknown.length > 0 : isMostlyUnknown && /[^a-z]/.test(unknown.join('')),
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

/** The lexicons in Latin letters, by how their words begin. It spares an English text nearly all of them. */
const latinByHead = onceFor((all: typeof PAGE_LEXICONS) => {
  const index = new Map<string, Set<PageLexicon>>();
  for (const lexicon of Object.values(all).filter(({ script }) => !script)) {
    for (const word of fold(TELLING.map((meaning) => lexicon[meaning]).join()).match(WORDS) ?? []) {
      const head = word.slice(0, HEAD_LETTERS);
      index.set(head, (index.get(head) ?? new Set()).add(lexicon));
    }
  }
  return index;
});

function lexiconsSuggestedBy(line: string): PageLexicon[] {
  const words = line.match(WORDS)?.filter((word) => !isEnglish(word)) ?? [];
  const heads = words.flatMap((word) => [0, 1].map((less) => word.slice(0, HEAD_LETTERS - less)));
  const latin = heads.flatMap((head) => [...(latinByHead(PAGE_LEXICONS).get(head) ?? [])]);
  const others = /[^ -\u036f]/.test(line) ? Object.values(PAGE_LEXICONS) : [];
  return [
    ...new Set(latin),
    ...others.filter(({ script }) => script && scriptOf(script).test(line)),
  ];
}

/**
 * A text as a line, and who reads it: the lexicon of its page's language if that knows a word of it,
 * and otherwise those of its script, without their ambiguous words.
 */
export function readersOf(text: string, lang?: string): { line: string; readers: Reader[] } {
  const [line, code] = [lineOf(text), otherLanguage(lang)];
  const own = Object.entries(code ? PAGE_LEXICONS : {})
    .filter(([name, { also = '' }]) => [name, ...also.split(' ')].includes(code ?? ''))
    .map(([, lexicon]) => declaredReader(lexicon))
    .filter(({ has }) => has('harmless', line) || TELLING.some((meaning) => has(meaning, line)));
  return { line, readers: own.length > 0 ? own : lexiconsSuggestedBy(line).map(undeclaredReader) };
}
