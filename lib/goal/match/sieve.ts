import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import {
  ARTICLES,
  EVERY,
  FILLERS,
  NAMING,
  ordinalOf,
  RELATIONS,
  synonymGroupsIn,
  THINGS,
} from '../vocabulary';
import { singular } from '../words';
import { COLOURS } from './colours';
import { namesKind } from './kinds';
import { wordingOf } from './profile';

/** All the words on and around a row, run together, since "log in" may name "Login". */
const lettersAround = onceFor(({ name, context, facts }: ObservedRow) => {
  const { text, placeholder, hints, rowText, column, group, form } = facts;
  return [name, context, text, placeholder, hints, rowText, column, group, form?.title]
    .map((each) => (each ? wordingOf(each).key : ''))
    .join(' ');
});

/** What the singular and the plural have in common. */
function stem(term: string): string {
  return singular(term).replace(/y$/, '');
}

/** Whether `qualify` may take this one of a phrase's words for a row that does not show it. */
function needsNoText(words: string[], at: number): boolean {
  const [previous = '', said = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  const describes = COLOURS.has(said) || [said, said + next, previous + said].some(namesKind);
  // These name no row by themselves: a lone "Next" is a label.
  const onlyQualifies =
    [ARTICLES, RELATIONS, NAMING, EVERY, FILLERS].some((list) => list.has(said)) ||
    THINGS.has(singular(said)) ||
    ordinalOf(said) !== undefined ||
    previous === 'row' ||
    (said === 'search' && /^results?$/.test(next));
  return describes || (onlyQualifies && words.length > 1);
}

/** For each term that only a row's text can account for, the spellings of which the row needs one. */
const demandsOf = onceFor((tokens: Token[]): string[][] => {
  const said = tokens.map((token) => token.terms.join(''));
  const whole = said.join('');
  const groups = synonymGroupsIn(whole);
  return tokens.flatMap((token, at) => {
    if (needsNoText(said, at)) {
      return [];
    }
    const covers = (key: string) => key.includes(said[at] ?? '') && whole.includes(key);
    const synonyms = groups.filter((group) => group.some(covers)).flat();
    return token.terms.map((term) => [term, ...synonyms].map(stem));
  });
});

/**
 * A quick test that spares most rows the full match. It must pass every row that `matchRow`
 * would take, so a new way of accounting for a word needs its place here too.
 */
export function mayMatch(tokens: Token[], row: ObservedRow): boolean {
  return demandsOf(tokens).every((spellings) => {
    const letters = lettersAround(row);
    return spellings.some((spelling) => letters.includes(spelling));
  });
}
