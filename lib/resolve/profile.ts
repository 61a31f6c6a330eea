import { isWord } from '../language/lexicon';
import { keyOf, singular, squeeze, TEXTS_KEPT, terms } from '../language/terms';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isInput } from '../protocol/row-kinds';
import { remember } from '../remember';

/** A longer text beside a field is a whole panel's, and names its other controls. */
const LONGEST_LABEL = 100;

/** A text in each of the forms in which it is compared. */
export const wordingOf = remember(TEXTS_KEPT, (whole) => {
  // A colon or a star may end a label.
  const [text, all] = [squeeze(whole).replace(/\s*[:：*]+$/, ''), terms(whole)];
  const core = all.filter((term) => !isWord(term, 'article')).map(singular);
  return { text, terms: all, singulars: all.map(singular), core, key: keyOf(text) };
});
export type Wording = ReturnType<typeof wordingOf>;

const singularsOf = (text = '') => wordingOf(text).singulars;

/** A row's words, cut up once. */
export const profileOf = onceFor((row: ObservedRow) => {
  const { text, lead, placeholder, column, rowText = '', group, form, tag, hints = '' } = row.facts;
  const labels: [label: string | undefined | false, weight: number][] = [
    [row.name, 1],
    [text, 0.98],
    [placeholder, 0.94],
    [lead, 0.8],
    [row.facts.icon, 0.8],
    [isInput(row) && column, 0.88],
    [isField(row) && tag !== 'select' && rowText.length <= LONGEST_LABEL && rowText, 0.8],
  ];
  const around = [row.name, ...(row.context?.split(' · ') ?? []), rowText, column, group];
  return {
    /** Each with how surely a person would call the row by it. */
    labels: labels.flatMap(([label, weight]) => (label ? { ...wordingOf(label), weight } : [])),
    hints: wordingOf(hints),
    /** The texts around it, the nearest first. */
    nearby: [...around, form?.title].map(singularsOf),
    /** The words of its form's title and its heading. */
    topic: singularsOf(group).concat(singularsOf(form?.title)),
  };
});
