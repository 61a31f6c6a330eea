/** What a dialog or a form would do besides the goal's verb. */
import { selectsRow } from '../../language/controls';
import { contains, isWord, says } from '../../language/lexicon';
import { isKnownAction } from '../../language/synonyms';
import { terms } from '../../language/terms';
import type { ObservedRow } from '../../protocol/row';
import {
  inModal,
  inSameForm,
  isField,
  isSameRow,
  isTickable,
  isTicked,
} from '../../protocol/row-kinds';
import type { Scene } from './move';

/** A ticked box that has its form do something more: "Email every subscriber", "Also close linked jobs". */
export function addsDeed(row: ObservedRow): boolean {
  const [first = ''] = terms(row.name);
  const isDeed = contains('besides', row.name) || isKnownAction(first) || isWord(first, 'tells');
  return row.role !== 'radio' && isTickable(row) && isTicked(row) && isDeed && !selectsRow(row);
}

/** The answer would do what the goal did not ask for: by its own words, or by a box that the site has ticked. */
export function doesMore(button: ObservedRow, verb: string, { page, acts, task }: Scene): boolean {
  const addsMore = (row: ObservedRow) =>
    addsDeed(row) &&
    (page.modal ? inModal(row, page) : inSameForm(row, button)) &&
    !acts.some((act) => isSameRow(act.row, row));
  const tellsToo = contains('tellsToo', button.name.replace('&', ' and '));
  return (
    (tellsToo && !contains('tells', task.goal)) ||
    (!isWord(verb, 'exportVerb') && page.rows.some(addsMore))
  );
}

/** The button that saves the state and does no more. Where another form has a state too, either may be another record's. */
export function plainSave(saves: ObservedRow[], rows: ObservedRow[]): ObservedRow | undefined {
  const plain = saves.filter(({ name }) => !contains('variant', name) && !/[&+,]/.test(name));
  const [save] = plain;
  const isInDoubt = (row: ObservedRow) =>
    inSameForm(row, save) ? addsDeed(row) : isField(row) && says('stateFields', row.name);
  return plain.every(({ name }) => name === save?.name) && !rows.some(isInDoubt) ? save : undefined;
}
