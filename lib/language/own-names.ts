import { remember } from '../remember';
import { keyOf } from './terms';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

const nameIn = (language: string, code: string) =>
  new Intl.DisplayNames(language, { type: 'language', fallback: 'none' }).of(code);

const codesByName = remember(1, (language) => {
  const names = new Intl.DisplayNames(language, { type: 'language', fallback: 'none' });
  return new Map(CODES.map((code) => [keyOf(names.of(code) ?? ''), code]));
});

/** What a language calls itself, as lists of languages do: "Deutsch" for "German". */
export function ownNameOf(language: string): string | undefined {
  const code = language === '' ? undefined : codesByName('en').get(keyOf(language));
  return code && nameIn(code, code);
}
