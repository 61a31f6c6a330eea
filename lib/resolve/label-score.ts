import { isNegative, meaningOfLabel } from '../language/labels';
import { isWord } from '../language/lexicon';
import { synonymsOf } from '../language/synonyms';
import { hasRun, hasWords, keyOf, squeeze } from '../language/terms';
import { textOf } from '../language/tokens';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import type { Phrase } from './phrase';
import { coreOf, profileOf, type Wording } from './profile';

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

function scoreOfPart(said: string[], label: Wording, row: ObservedRow, others: string[]): number {
  const own = label.core;
  if (!hasRun(own, said) || said.every((term) => isWord(term, 'stopWord'))) {
    return 0;
  }
  const extra = own.filter((term) => !said.includes(term));
  // A count may follow a name ("Issues 3"), but "Invoice 7" is not "Invoice 7 2".
  const isCount = (term: string) => /^\d+$/.test(term) && !said.some((each) => /\d/.test(each));
  const isPadding = (term: string) =>
    isWord(term, 'padding') || isCount(term) || others.includes(term);
  if (extra.every(isPadding)) {
    return SCORES.padded;
  }
  const part = SCORES.part + 0.04 * (said.length / own.length);
  // Whether a box means the opposite is for `findBoxes` to say.
  if (isField(row) || (isTickable(row) && row.role !== 'radio')) {
    return part;
  }
  if (isNegative(extra)) {
    return 0;
  }
  if (!/^(?:button|menuitem)$/.test(row.role)) {
    return isTickable(row) || said.length > 1 || label.text.includes('/') ? part : 0;
  }
  if (own[0] !== said[0]) {
    return 0;
  }
  if (extra.every((term) => isPadding(term) || profileOf(row).topic.includes(term))) {
    return part;
  }
  const isObject = extra.length <= LONGEST_OBJECT && !extra.some((term) => isWord(term, 'variant'));
  return isObject && !meaningOfLabel(label.text).irreversible ? SCORES.verb : 0;
}

/** A run of a phrase's words, in the forms in which it is compared with a label. */
const nameOf = onceFor((span: Phrase) => {
  const text = squeeze(textOf(span));
  const key = keyOf(text);
  return {
    text,
    key,
    said: coreOf(span.flatMap((token) => token.terms)),
    synonyms: synonymsOf(key),
  };
});
type Name = ReturnType<typeof nameOf>;

function scoreOf(name: Name, label: Wording, row: ObservedRow, others: string[]): number {
  const { text, key, said, synonyms } = name;
  const isAsLong = said.length === label.core.length;
  if (text === label.text) {
    return SCORES.exact;
  }
  // "1 2" and "12" are different numbers, though "log in" is "login".
  if (key === label.key && (isAsLong || !/\d/.test(key))) {
    return SCORES.folded;
  }
  if (isAsLong && hasRun(label.core, said)) {
    return SCORES.reworded;
  }
  if (synonyms.includes(label.key)) {
    return SCORES.synonym;
  }
  const holdsSynonym = label.terms.some((term) => synonyms.includes(term)) && isField(row);
  return scoreOfPart(said, label, row, others) || (holdsSynonym ? SCORES.hint : 0);
}

/** Markup speaks for a field or an icon, never against words that a person can read. */
function isHinted({ key, said, synonyms }: Name, row: ObservedRow): boolean {
  const { terms, singulars } = profileOf(row).hints;
  const fits =
    hasRun(singulars, said) || terms.some((hint) => hint === key || synonyms.includes(hint));
  return (
    fits &&
    (isField(row) ||
      !hasWords(row.name) ||
      row.name.split(' ').every((word) => terms.includes(word)))
  );
}

/** How well these words name the row. `others` are the rest of the phrase's words. */
export function labelScore(span: Phrase, row: ObservedRow, others: string[]): number {
  const name = nameOf(span);
  return profileOf(row).labels.reduce(
    (best, { wording, weight }) => Math.max(best, weight * scoreOf(name, wording, row, others)),
    isHinted(name, row) ? SCORES.hint : 0,
  );
}

/** "Add to cart" in "add the blue mug to the cart". Returns the words in between. */
export function aroundLabel(phrase: Phrase, row: ObservedRow): Phrase | undefined {
  const wanted = profileOf(row).labels[0]?.wording.core ?? [];
  let found = 0;
  const rest = phrase.filter(({ literal, terms }) => {
    const isNext = !literal && coreOf(terms).join(' ') === wanted[found];
    found += Number(isNext);
    return !isNext;
  });
  return found > 1 && found === wanted.length && rest[0] !== phrase[0] ? rest : undefined;
}
