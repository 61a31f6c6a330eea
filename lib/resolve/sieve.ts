import { kindNamed } from '../language/controls';
import { isWord, tableOf } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { synonymGroupsIn } from '../language/synonyms';
import { singular } from '../language/terms';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import type { Phrase } from './phrase';
import { wordingOf } from './profile';

/** All the words on and around a row, run together, since "log in" may name "Login". */
const lettersAround = onceFor(({ name, context, facts }: ObservedRow) => {
  const { text, placeholder, hints, rowText, column, group, form } = facts;
  return [name, context, text, placeholder, hints, rowText, column, group, form?.title]
    .map((each) => (each ? wordingOf(each).key : ''))
    .join(' ');
});

/** Whether `qualify` may take this word of a phrase for a row that does not show it. */
function needsNoText(words: string[], at: number): boolean {
  const [previous = '', said = '', next = ''] = [words[at - 1], words[at], words[at + 1]];
  const describes =
    tableOf('colourName').has(said) || [said, said + next, previous + said].some(kindNamed);
  // These name no row by themselves: a lone "Next" is a label.
  const onlyQualifies =
    isWord(said, 'article', 'relation', 'naming', 'every', 'filler') ||
    isWord(singular(said), 'thing') ||
    ordinalOf(said) !== undefined ||
    isWord(previous, 'row');
  return describes || (onlyQualifies && words.length > 1);
}

/** For each term that only a row's text can account for, the spellings of which the row needs one. */
const demandsOf = onceFor((phrase: Phrase): string[][] => {
  const said = phrase.map(({ terms }) => terms.join(''));
  const whole = said.join('');
  const groups = synonymGroupsIn(whole);
  return phrase.flatMap(({ terms }, at) => {
    const covers = (key: string) => key.includes(said[at] ?? '') && whole.includes(key);
    const synonyms = groups.filter((group) => group.some(covers)).flat();
    // What the singular and the plural have in common.
    const spellings = (term: string) =>
      [term, ...synonyms].map((each) => singular(each).replace(/y$/, ''));
    return needsNoText(said, at) ? [] : terms.map(spellings);
  });
});

/**
 * A quick test that spares most rows the full match. It must pass every row that `matchRow`
 * would take, so a new way of accounting for a word needs its place here too.
 */
export function mayMatch(phrase: Phrase, row: ObservedRow): boolean {
  return demandsOf(phrase).every((spellings) =>
    spellings.some((each) => lettersAround(row).includes(each)),
  );
}
