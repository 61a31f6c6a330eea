import { remember } from '../remember';
import { entriesOf, vocabulary } from './lexicon';
import { keyOf, TEXTS_KEPT, terms, UNSPACED } from './terms';

/** A word or a sign of a goal, which remembers how it was written. */
export interface Token {
  /** As it was written, quotation marks included. */
  source: string;
  /** The white space before it. */
  gap: string;
  /** Without its quotation marks. */
  text: string;
  terms: readonly string[];
  /** It is quoted or stands for a variable, so it is never grammar. */
  literal: boolean;
  /** What a lexicon knows it by. Empty for a literal. */
  key: string;
}

/** Quotation marks that no keyboard has, for text that may hold any other. */
const [OPEN, CLOSE] = ['\uE000', '\uE001'];
const QUOTED = `${OPEN}[^${CLOSE}]*${CLOSE}|"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|«[^«»]*»|\`[^\`]*\`|(?<![A-Za-z\\d"”}${CLOSE}])['‘].{0,2000}?['’](?![A-Za-z\\d])`;
const VARIABLE = '\\{[^{}\\s]+\\}';
/** A stop, colon or comma belongs to the word inside an address, a time or a number. */
const WORD = `(?:(?!${UNSPACED})[^\\s"“「『«\`{${OPEN}.,;:!?=>→›，；：。！？、]|[.!?](?=[\\w/-])|:(?=[\\d/])|(?<=\\d),(?=\\d))+`;

let pattern: RegExp | undefined;

/** Unspaced text goes by the character, except for the words that a lexicon knows. */
function tokenPattern(): RegExp {
  const known = new Set(vocabulary().match(new RegExp(`${UNSPACED}{2,}`, 'gu')));
  const numbered = entriesOf('numbered').map((each) => each.replace('#', '\\d+'));
  const word = [WORD, ...numbered, ...[...known].sort((a, b) => b.length - a.length), '\\S'];
  return new RegExp(`(\\s*)(?:(${QUOTED})|(${VARIABLE})|(${word.join('|')}))`, 'guy');
}

export const tokenise = remember(TEXTS_KEPT, (said): Token[] => {
  pattern ??= tokenPattern();
  return [...said.matchAll(pattern)].map(([, gap = '', quoted, variable, word]) => {
    const source = quoted ?? variable ?? word ?? '';
    const text = quoted?.slice(1, -1) ?? source;
    // The 's of "let's" is no sign of an owner.
    const key = word === '&' ? word : keyOf(word?.replace(/^let['’]s$/i, 'lets') ?? '');
    return { source, gap, text, terms: terms(text), literal: !word, key };
  });
});

/** The words as they were written, so that they read the same again. */
export function sourceOf(tokens: readonly Token[]): string {
  return tokens.map(({ gap, source }, at) => (at > 0 ? gap : '') + source).join('');
}

/** What the words say: the text to type, or to show. */
export function textOf(said: string | readonly Token[]): string {
  const tokens = typeof said === 'string' ? tokenise(said) : said;
  return tokens.map(({ gap, text }, at) => (at > 0 ? gap : '') + text).join('');
}

/** Any text as one literal. */
export function quote(text: string): string {
  return OPEN + text.replaceAll(CLOSE, '') + CLOSE;
}

export function isQuotation({ literal, source }: Token): boolean {
  return literal && !source.startsWith('{');
}

/** A capital marks a name or a label, whose words are not grammar. */
export function isCapitalised(token: Token | undefined): boolean {
  return /^\p{Lu}/u.test(token?.text ?? '');
}
