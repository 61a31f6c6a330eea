/** How pages name their sections and filters. */
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isInput } from '../protocol/row-kinds';
import { begins, isWord, without } from './lexicon';
import { meansSame } from './likeness';
import { singular } from './terms';

const coreOf = (text: string) =>
  without('viewPadding', text)
    .filter((term) => !isWord(term, 'digits', 'article'))
    .map(singular);

/** Whether a label has just these words, or their meaning: "Closed (3)" and "Show closed" are "closed". */
export function isCalled(label: string, words: string): boolean {
  const [shown, said] = [coreOf(label).join(' '), coreOf(words).join(' ')];
  const isName = words !== words.toLowerCase();
  return said !== '' && (shown === said || (!isName && meansSame(said, shown)));
}

/** A filter's field does nothing until such a button is pressed. */
export function appliesChoice(button?: ObservedRow, field?: ObservedRow): boolean {
  if (!button || !field || !isInput(field)) {
    return false;
  }
  return button.facts.submits
    ? inSameForm(button, field)
    : button.role === 'button' && !field.facts.form?.native && begins('appliesFilter', button.name);
}

/** The parts of a page's title and heading, each of which may be its name. */
export function titleParts({ title = '', heading = '' }: { title?: string; heading?: string }) {
  return [heading, ...title.split(/ [-–—|·•‹›«»/] |: /)].filter(Boolean);
}
