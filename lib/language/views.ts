/** How pages name their sections and filters. */
import type { Pair, RecordName, View } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, inSameForm, isInput } from '../protocol/row-kinds';
import { withoutNotes } from './labels';
import { begins, contains, isWord, without } from './lexicon';
import { meansSame } from './likeness';
import { addressWords, titlesOf } from './records';
import { keyOf, mentions, singular } from './terms';
import { textOf } from './tokens';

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

/** Whether a box's label is just this state: "Staff status" is "staff", a question's "Required question" is "required", and "Email the admin" is not "admin". */
export function namesState(label: string, words: string, record: RecordName[] = []): boolean {
  const isOwn = (term: string) => record.some(({ noun }) => noun === term);
  const bare = (text: string) =>
    without('statePadding', withoutNotes(text))
      .filter((term) => !isOwn(term))
      .join(' ');
  return isCalled(label, words) || isCalled(bare(label), bare(words));
}

/** By its title, its address or its dialog. */
export function showsSettings(page: {
  title?: string;
  heading?: string;
  url: string;
  modal?: string;
}): boolean {
  const text = `${titlesOf(page)} ${addressWords(page.url)} ${page.modal?.split(' ', 3).join(' ')}`;
  return contains('siteSettings', text) || contains('ownSettings', text);
}

/** The names by which a view goes on this page. */
export function namesOf(
  { names, inSettings }: View,
  page: Parameters<typeof showsSettings>[0],
): string[] {
  return inSettings && showsSettings(page) ? [...names, inSettings] : names;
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

/** The closed tab or fold that has a field of the very name, where this field's label is another word for it. */
export function hiderOfNamed(pairs: Pair[], field: ObservedRow, rows: readonly ObservedRow[]) {
  const names = pairs.map((pair) => without('article', textOf(pair.field?.words ?? '')).join(' '));
  const label = `${field.name} ${field.facts.placeholder ?? ''} ${field.facts.column ?? ''}`;
  const isNamed = (hidden: string) =>
    names.some((name) => keyOf(name) === keyOf(withoutNotes(hidden)));
  const hides = (row: ObservedRow) =>
    (row.role === 'tab' || hasState(row, 'collapsed')) &&
    !(row.facts.popup || row.facts.submits || row.facts.request || isInput(row)) &&
    row.facts.hides?.some(isNamed);
  return names.every((name) => name && !mentions(label, name)) ? rows.find(hides) : undefined;
}
