import { contains, isWord } from '../language/lexicon';
import { singular } from '../language/terms';
import { isCapitalised, textOf } from '../language/tokens';
import type { Readings } from './steps';
import { after, hasLiteral, type Words } from './words';

const MOST_WORDS = 4;

export const namesMany = (words: Words) =>
  !words.some((word) => word.literal || isCapitalised(word)) &&
  singular(words.at(-1)?.key ?? '') !== words.at(-1)?.key;

/** "Show the closed tickets", "go to my settings": a section of the site, or a list with one filter. */
export function viewsOf(said: Words): Readings {
  const listed = after('listOf', said) ?? said;
  const start = listed.findIndex((word) => !isWord(word, 'article', 'only', 'every'));
  const words = start < 0 ? [] : listed.slice(start);
  const isPlain = !hasLiteral(words) && !contains('relation', words) && !/\d/.test(textOf(words));
  if (words.length === 0 || words.length > MOST_WORDS || !isPlain) {
    return [];
  }
  const [head, last] = [textOf(words.slice(0, -1)), textOf(words.slice(-1))];
  // In "the project history" and "the billing page", one word only says where it is.
  const shorter = isWord(words.at(-1), 'openable', 'listWord')
    ? head
    : words.length === 2 && isWord(words[0], 'wholeSite', 'holdsSections') && last;
  const view = {
    names: [textOf(words), ...(shorter ? [shorter] : [])],
    filter:
      !shorter && head && namesMany(words.slice(-1)) ? { noun: last, value: head } : undefined,
  };
  const sought = { kind: 'list', words: textOf(words) } as const;
  return [[{ kind: 'find', ways: [], sought, view, after: 'viewed' }]];
}
