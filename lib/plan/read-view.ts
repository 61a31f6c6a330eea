import { contains, isWord } from '../language/lexicon';
import { isStateOf, verbsOfState } from '../language/records';
import { isKnownAction } from '../language/synonyms';
import { singular } from '../language/terms';
import { isCapitalised, textOf } from '../language/tokens';
import { command, subjectsOf } from './outcome-steps';
import type { Readings } from './steps';
import { after, before, byOwner, cuts, hasLiteral, type Words } from './words';

const MOST_WORDS = 4;

export const namesMany = (words: Words) =>
  !words.some((word) => word.literal || isCapitalised(word)) &&
  singular(words.at(-1)?.key ?? '') !== words.at(-1)?.key;

/** "The calendar of Office Move", "Jam's history": a part of one record, which that record's own controls lead to. */
export function sectionsOf(said: Words): Readings {
  const owned = byOwner(said).map(([record, part]) => [part, record] as const);
  return [...cuts(said, 'belongs'), ...owned].flatMap(([part, words]) => {
    const bare = after('article', part) ?? part;
    const verb = textOf(before('openable', bare) ?? bare).toLowerCase();
    const isSection =
      verb !== '' && bare.length <= MOST_WORDS && !hasLiteral(bare) && !isKnownAction(verb);
    const subjects = isSection ? subjectsOf(words).filter(({ reach }) => reach[0]) : [];
    return subjects.map(({ reach, record }) => [
      ...reach,
      { ...command(verb, record), after: 'acted' as const, permits: [] },
    ]);
  });
}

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
  // Every draft is unpublished.
  const isImplied = verbsOfState(head).some((verb) => isStateOf(singular(last), verb));
  const named = before('openable', words) ?? words;
  const inSettings = textOf(before('settingsWord', named) ?? []) || undefined;
  if (isImplied) {
    return viewsOf(words.slice(-1));
  }
  const view = {
    names: [textOf(words), ...(shorter ? [shorter] : [])],
    inSettings,
    filter:
      !shorter && head && namesMany(words.slice(-1)) ? { noun: last, value: head } : undefined,
  };
  const sought = {
    kind: inSettings ? 'setting' : 'list',
    words: inSettings ?? textOf(words),
  } as const;
  return [[{ kind: 'find', ways: [], sought, view, after: 'viewed' }]];
}
