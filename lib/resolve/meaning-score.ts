import { isOneOf } from '../is-one-of';
import { isNegative, meaningOfLabel, withoutNotes } from '../language/labels';
import { begins, isWord } from '../language/lexicon';
import {
  isByAction,
  isBySense,
  isCarrier,
  type Likeness,
  likenessOf,
  marksOf,
  meansSame,
  settingOf,
} from '../language/likeness';
import { phrasesOfGoal, unitsOfGoal, unitsOfLabel } from '../language/senses';
import { singular } from '../language/terms';
import { textOf } from '../language/tokens';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isInput, isTickable } from '../protocol/row-kinds';
import type { Phrase } from './phrase';
import { profileOf, type Wording } from './profile';

/** Each is below the score of a label that fits as well in the goal's own words. */
export const MEANING_SCORES = { whole: 0.67, part: 0.615, verb: 0.57 };
const LONGEST_OBJECT = 2;
const LONGEST_HEADING = 6;

/** A record is called what it is called: "Client meeting" is not "Customer meeting". Its row's verbs are not names. */
function mayBeRecord({ links }: Likeness, row: ObservedRow): boolean {
  const { column, listed, region, form } = row.facts;
  const isItem = listed && (column !== undefined || !form?.native);
  const isControl = isOneOf(row.role, 'button', 'menuitem', 'tab') || (isInput(row) && !isItem);
  const isMenu = isOneOf(region, 'navigation', 'menu', 'listbox', 'toolbar');
  const makesNew = column === undefined && begins('newThing', row.name);
  if (isControl || isMenu || makesNew || links.filter(isBySense).every(isByAction)) {
    return false;
  }
  return column !== undefined || links.some(({ shown }) => !shown.source);
}

function scoreOfPart(likeness: Likeness, label: Wording, row: ObservedRow): number {
  const { added, leads, links } = likeness;
  const isCount = (term: string) => /^\d+$/.test(term) && row.role !== 'button' && !isInput(row);
  const isBox = isTickable(row) && row.role !== 'radio';
  const isIdle = (term: string) =>
    isWord(term, 'padding') ||
    isCount(term) ||
    (isInput(row) && isCarrier(term)) ||
    (isBox && isWord(term, 'affirms')) ||
    ((leads || isField(row)) && profileOf(row).topic.includes(term));
  if (isNegative(added)) {
    return 0;
  }
  if (added.every(isIdle)) {
    return MEANING_SCORES.part;
  }
  const isCommand = isOneOf(row.role, 'button', 'menuitem') && leads && links.some(isByAction);
  const isObject = added.length <= LONGEST_OBJECT && !added.some((term) => isWord(term, 'variant'));
  const isSafe = () => !meaningOfLabel(label.text, row.facts.lang).irreversible;
  return isCommand && isObject && isSafe() ? MEANING_SCORES.verb : 0;
}

/** How well a label says these words in another way. Words in quotation marks may only be translated. */
export function meaningScore(name: Wording, label: Wording, row: ObservedRow, isQuoted: boolean) {
  // Every run of a goal's words is tried on every row, and most can be told to fail at once.
  const units = unitsOfGoal(name.text);
  if (units.length > label.terms.length || !units.some(({ source }) => source)) {
    return 0;
  }
  const text = isInput(row) && label.text.includes('(') ? withoutNotes(label.text) : label.text;
  const likeness = likenessOf(name.text, text, settingOf(row));
  if (!likeness || (isQuoted && !likeness.isTranslation) || mayBeRecord(likeness, row)) {
    return 0;
  }
  return likeness.added.length === 0 ? MEANING_SCORES.whole : scoreOfPart(likeness, label, row);
}

/** Whether the markup of a control with no words means these. */
export function isMarkedAs(name: Wording, row: ObservedRow): boolean {
  return (
    !!row.facts.hints &&
    !isField(row) &&
    marksOf(row).some((mark) => meansSame(name.text, mark, { isIcon: true }))
  );
}

/** How many of the first words mean the heading that a row stands under. */
export function headingRun(words: Phrase, row: ObservedRow): number {
  const { group, lang } = row.facts;
  const start = group && isInput(row) ? words.slice(0, LONGEST_HEADING) : [];
  const means = (end: number) => meansSame(textOf(start.slice(0, end)), group ?? '', { lang });
  return start.findLastIndex((word, at) => !word.literal && means(at + 1)) + 1;
}

const sensesOfRow = onceFor((row: ObservedRow) => {
  const labels = profileOf(row).labels.map(({ text }) => text);
  const texts = [...labels, ...marksOf(row), (isInput(row) && row.facts.group) || ''];
  const setting = settingOf(row);
  return texts.flatMap((text) => unitsOfLabel(text, setting)).flatMap(({ senses }) => senses);
});
const phrasesIn = onceFor((phrase: Phrase) =>
  phrasesOfGoal(phrase.map(({ text }) => text).join(' ')),
);

/** Whether the row may say, in another way, the word of the phrase that begins with `root`. */
export function mayMean(phrase: Phrase, root: string, row: ObservedRow): boolean {
  return phrasesIn(phrase).some(
    ({ words, senses }) =>
      words.some((word) => singular(word).startsWith(root)) &&
      senses.some((sense) => sensesOfRow(row).includes(sense)),
  );
}
