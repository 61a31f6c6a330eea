import { isOneOf } from '../is-one-of';
import { isNegative, meaningOfLabel } from '../language/labels';
import { isWord } from '../language/lexicon';
import { isKnownAction, namesakesOf } from '../language/synonyms';
import { hasRun, hasWords } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import { isMarkedAs, MEANING_SCORES, meaningScore } from './meaning-score';
import type { Phrase } from './phrase';
import { profileOf, type Wording, wordingOf } from './profile';

export const SCORES = {
  exact: 1,
  folded: 0.95,
  reworded: 0.88,
  synonym: 0.8,
  padded: 0.76,
  part: 0.7,
  hint: 0.64,
  /** "Send" for "Send message". Only a form's own button, or a page's only one, goes by its verb. */
  verb: 0.6,
};
const LONGEST_OBJECT = 2;

export function firstScore(...ranks: [holds: boolean | undefined, score: number][]): number {
  return ranks.find(([holds]) => holds)?.[1] ?? 0;
}

function scoreOfPart(said: string[], label: Wording, row: ObservedRow): number {
  if (!hasRun(label.core, said) || said.every((term) => isWord(term, 'stopWord'))) {
    return 0;
  }
  const extra = label.core.filter((term) => !said.includes(term));
  // A count may follow a name ("Issues 3"), but "Invoice 7" is not "Invoice 7 2".
  const isCount = (term: string) => /^\d+$/.test(term) && !/\d/.test(said.join());
  const isPadding = (term: string) =>
    isWord(term, 'padding') ||
    isCount(term) ||
    (isWord(term, 'anyItem') && isKnownAction(said.join(' ')));
  const isObject = extra.length <= LONGEST_OBJECT && !extra.some((term) => isWord(term, 'variant'));
  const part = SCORES.part + 0.04 * (said.length / label.core.length);
  const isLongEnough = isTickable(row) || said.length > 1 || label.text.includes('/');
  return firstScore(
    [extra.every(isPadding), SCORES.padded],
    // Whether a box means the opposite is for `findBoxes` to say.
    [isField(row) || (isTickable(row) && row.role !== 'radio'), part],
    [isNegative(extra), 0],
    [!isOneOf(row.role, 'button', 'menuitem'), isLongEnough ? part : 0],
    [label.core[0] !== said[0], 0],
    [extra.every((term) => isPadding(term) || profileOf(row).topic.includes(term)), part],
    [isObject && !meaningOfLabel(label.text).irreversible, SCORES.verb],
  );
}

function scoreOf(name: Wording, label: Wording, row: ObservedRow): number {
  const isAsLong = name.core.length === label.core.length;
  const whole = firstScore(
    [name.text === label.text, SCORES.exact],
    // "1 2" and "12" are different numbers, though "log in" is "login".
    [name.key === label.key && (isAsLong || !/\d/.test(name.key)), SCORES.folded],
    [isAsLong && hasRun(label.core, name.core), SCORES.reworded],
    // "Estimated time" is "Time estimated".
    [
      isField(row) && name.core.length === 2 && name.core.toReversed().join() === label.core.join(),
      SCORES.synonym,
    ],
    [namesakesOf(name.key).includes(label.key), SCORES.synonym],
  );
  return whole || scoreOfPart(name.core, label, row);
}

/** Markup speaks for a field or an icon, never against words that a person can read. */
function isHinted({ key, core }: Wording, row: ObservedRow): boolean {
  const { terms, singulars } = profileOf(row).hints;
  const isMarkup = () =>
    !hasWords(row.name) || row.name.split(' ').every((word) => terms.includes(word));
  const isSaid = (hint: string) => hint === key || namesakesOf(key).includes(hint);
  return (hasRun(singulars, core) || terms.some(isSaid)) && (isField(row) || isMarkup());
}

/** How well these words name the row: in its own words, or failing that by their meaning. */
export function labelScore(name: Wording, row: ObservedRow, { isQuoted = false } = {}): number {
  const scores = profileOf(row).labels.map((label) => {
    const own = scoreOf(name, label, row);
    const meant = own < MEANING_SCORES.whole ? meaningScore(name, label, row, isQuoted) : 0;
    return label.weight * Math.max(own, meant);
  });
  const byMarkup = isHinted(name, row)
    ? SCORES.hint
    : MEANING_SCORES.part * Number(!isQuoted && isMarkedAs(name, row));
  return Math.max(byMarkup, ...scores);
}

/** "Add to cart" in "add the blue mug to the cart". Returns the words in between. */
export function aroundLabel(phrase: Phrase, row: ObservedRow): Phrase | undefined {
  const wanted = profileOf(row).labels[0]?.core ?? [];
  let found = 0;
  const rest = phrase.filter(({ literal, text }) => {
    const isNext = !literal && wordingOf(text).core.join(' ') === wanted[found];
    found += Number(isNext);
    return !isNext;
  });
  return found > 1 && found === wanted.length && rest[0] !== phrase[0] ? rest : undefined;
}
