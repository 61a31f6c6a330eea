/**
 * A page lexicon holds the words that the gates and the proof read in one language. No goal is parsed
 * with it. Phrases are parted by `|` or a line break, and in a phrase:
 *
 *     a/b      either word      [a]      an optional word    sent(a/o)  "sent", "senta" or "sento"
 *     lösch~   any ending       ~fehler  any beginning       ta-bort    two words as one choice
 *     ...      a few words      ,        a clause's end      ^ and $    the start and the end of the text
 *     ?gem     only on a page that declares the language, since the phrase means something else in another
 */
import { remember } from '../remember';
import { phrasesIn } from './lexicon';

interface Words {
  /** Verbs, in the forms that buttons and questions use. `delete` is for any loss, a cancelled order too. */
  delete: string;
  pay: string;
  order: string;
  transfer: string;
  send: string;
  save: string;
  create: string;
  confirm: string;
  signIn: string;
  search: string;
  next: string;
  yes: string;
  /** No, back and close too. */
  cancel: string;
  /** Phrases in which the other words lose their force: "remove filter", "no errors". */
  harmless: string;
  /** "Account" and "settings", which tell a switch that deletes from a to-do. */
  setting: string;
  /** "Cannot be undone", "will be deleted". */
  warning: string;
  /** "Are you sure", where a question may come with no question mark. */
  asks?: string;
  failure: string;
  success: string;
  not: string;
}
export type Meaning = keyof Words;

export interface PageLexicon extends Words {
  /** Unicode's names, parted by spaces. Latin if there is none. */
  script?: string;
  /** Further values of `lang` that it serves. */
  also?: string;
  /** A command may end in its verb. */
  verbLast?: boolean;
  /** Little words that are written onto the front of the next. */
  prefixes?: string;
}

/** Their words are found anywhere: they have no spaces, or none that can be relied on. */
const JOINED = '[\\p{sc=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Hangul}]';
const SPACE_AFTER_JOINED = new RegExp(`(?<=${JOINED}) `, 'gu');
const IS_JOINED = new RegExp(JOINED, 'u');
/** Invisible characters, the dot of a Turkish capital I, Hebrew and Arabic vowel marks, and the nukta. */
const UNWRITTEN =
  /\p{Cf}|(?<=i)\u0307|[\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]|\u0640|\u0670|\u093c/gu;
/** Letters that are written for each other: the dotless i, cedillas, the final sigma, Arabic and Persian forms. */
const SAME_LETTERS: Record<string, string> = {
  ß: 'ss',
  ı: 'i',
  '\u0327': '\u0326',
  '\u03c2': '\u03c3',
  '\u0649': '\u064a',
  '\u06cc': '\u064a',
  '\u06a9': '\u0643',
  '\u0629': '\u0647',
  '\u0901': '\u0902',
};
const VARIANTS = new RegExp(Object.keys(SAME_LETTERS).join('|'), 'g');
const ACCENTS = /[\u0300-\u036f]/g;

export function fold(text: string): string {
  const letters = text.normalize('NFKD').toLowerCase().replace(UNWRITTEN, '');
  return letters.replace(VARIANTS, (letter) => SAME_LETTERS[letter] ?? letter);
}

/** What phrases are matched on: a space after each word, and a comma wherever a clause ends. */
export function lineOf(text: string): string {
  const clauses = fold(text).split(/[,.;:!?、。\u060c\u061f\u0964]/);
  const lines = clauses.flatMap((each) => each.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? []);
  return `${lines.join(' , ')} `.replace(SPACE_AFTER_JOINED, '');
}

function phraseSource(phrase: string, isJoined: boolean): string {
  const gap = isJoined ? '' : ' ';
  const signs: Record<string, string> = {
    '^': '^',
    $: '$',
    ',': ', ',
    '...': isJoined ? '[^,]{0,24}?' : '(?:[^ ,]+ ){0,5}?',
  };
  const slotSource = (slot: string) => {
    const choices = slot
      .replace(/[[\]]/g, '')
      .replace(/\((.*?)\)/g, '(?:$1)?')
      .replaceAll('~', '[^ ]*')
      .replace(/['-]/g, gap)
      .replaceAll('/', '|');
    return `(?:(?:${choices})${gap})${slot.startsWith('[') ? '?' : ''}`;
  };
  return phrase
    .split(' ')
    .map((slot) => signs[slot] ?? slotSource(slot))
    .join('');
}

export const IRREVERSIBLE = ['delete', 'pay', 'order', 'transfer'] as const;

/** Tests lines for one lexicon's words. Each pattern is made when it is first needed. */
export function readerOf(lexicon: PageLexicon, { isDeclared }: { isDeclared: boolean }) {
  const isJoined = IS_JOINED.test(lexicon.delete);
  const prefixes = phrasesIn(fold(lexicon.prefixes ?? '')).join('|');
  const start = isJoined ? '' : `(?<![^ ])${prefixes && `(?:${prefixes}){0,2}`}`;
  const sourceOf = (meaning: Meaning) => {
    const source = phrasesIn(fold(lexicon[meaning] ?? ''))
      .filter((phrase) => isDeclared || !phrase.startsWith('?'))
      .map((phrase) => phraseSource(phrase.replace('?', ''), isJoined))
      .join('|');
    // Accents are often left off, but without them a word may be another language's.
    const mayLackAccents = isDeclared || lexicon.script !== undefined;
    return `(?:${(mayLackAccents ? source.replace(ACCENTS, '$&?') : source) || '(?!)'})`;
  };
  const perMeaning = (make: (source: string) => RegExp): ((meaning: Meaning) => RegExp) =>
    remember(Number.POSITIVE_INFINITY, (meaning) => make(start + sourceOf(meaning as Meaning)));
  const anywhere = perMeaning((source) => new RegExp(source, 'g'));
  const first = perMeaning((source) => new RegExp(`^${source}(?:, )?`));
  const last = perMeaning((source) => new RegExp(`${source}(?:\\d+ )?$`));
  const refused = perMeaning((source) => new RegExp(`^${sourceOf('not')}${source}`));
  const has = (meaning: Meaning, line: string) => line.search(anywhere(meaning)) >= 0;
  const begins = (meaning: Meaning, line: string) =>
    has(meaning, line) && first(meaning).test(line);
  return {
    has,
    begins,
    /** The words stand where a command has its verb. */
    commands: (meaning: Meaning, line: string) =>
      has(meaning, line) &&
      (begins(meaning, line) ||
        begins(meaning, line.replace(first('yes'), '')) ||
        (lexicon.verbLast === true && last(meaning).test(line))),
    /** Without an opening such as "Do not delete". */
    withoutRefused: (line: string, meaning: Meaning) =>
      begins('not', line) ? line.replace(refused(meaning), '_ ') : line,
    without: (meaning: Meaning, line: string) => line.replace(anywhere(meaning), '_ '),
  };
}
export type Reader = ReturnType<typeof readerOf>;
