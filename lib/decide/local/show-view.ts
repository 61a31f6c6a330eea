/** Brings up a section of the site, or a list with one filter. Every act is a look, so none may write. */
import { meaningOfLabel } from '../../language/labels';
import { begins, contains } from '../../language/lexicon';
import { onlyUnfolded } from '../../language/places';
import { namesOthers } from '../../language/records';
import { narrow, optionFor, theOnly } from '../../language/values';
import { appliesChoice, isCalled, namesOf, showsSettings, titleParts } from '../../language/views';
import type { View } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput, isList, isSameRow } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { isSiteWide } from '../../resolve/record-items';
import { isListOf } from './leads';
import { absent, look, MET, type Move, type Scene } from './move';

const mayShow = (row: ObservedRow) =>
  (!isInput(row) || row.role === 'radio') &&
  !row.facts.column &&
  !row.facts.request &&
  row.facts.form?.method !== 'post' &&
  !hasState(row, 'disabled') &&
  !meaningOfLabel(row.name).irreversible;

/** The list that has the filter's value, or one of states that does not show its options. */
function listFor(value: string, rows: ObservedRow[]): ObservedRow | undefined {
  const lists = rows.filter(
    (row) => isList(row) && !row.facts.column && row.facts.form?.method !== 'post',
  );
  return (
    theOnly(lists.filter(({ options }) => optionFor(value, options))) ??
    theOnly(lists.filter(({ name, options }) => !options && contains('stateFields', name)))
  );
}

export function showView(view: View, scene: Scene): Move {
  const { page, looks } = scene;
  const [names, { filter }] = [namesOf(view, page), view];
  const isNamed = (label = '') => names.some((name) => isCalled(label, name));
  const isListed = filter && isListOf([{ kind: 'record', words: filter.noun }], page);
  const isFilter = (label = '') => filter !== undefined && isCalled(label, filter.value);
  const last = looks.at(-1);
  const link = last && !last.row ? page.links?.find(({ url }) => url === last.value) : undefined;
  const chosen = (did(last, 'SELECT') ? last?.value : (last?.row ?? link)?.name) ?? '';
  const apply = page.rows.find((row) => last?.row && appliesChoice(row, last.row));
  if (isFilter(chosen) && apply && last?.before.url === page.url) {
    return look('CLICK', apply);
  }
  const wasApplied =
    appliesChoice(last?.row, looks.at(-2)?.row) &&
    isFilter(looks.at(-2)?.value ?? looks.at(-2)?.row?.name);
  const isFold = !filter && onlyUnfolded(last, page);
  const wasChosen = (isNamed(chosen) && !isFold) || (isListed && isFilter(chosen)) || wasApplied;
  if (wasChosen || titleParts(page).some(isNamed)) {
    return MET;
  }
  // The site's own Notifications are not their settings.
  const leavesSettings = ({ name, facts: { href } }: ObservedRow) =>
    href &&
    !view.names.some((each) => isCalled(name, each)) &&
    view.inSettings &&
    !showsSettings({ url: href });
  const wasFold = (row: ObservedRow) => !filter && looks.some((act) => isSameRow(act.row, row));
  const controls = page.rows.filter(
    (row) => mayShow(row) && !wasFold(row) && !begins('newThing', row.name) && !leavesSettings(row),
  );
  const isOwnFilter = ({ name, facts }: ObservedRow) =>
    isFilter(name) && !namesOthers(facts.group, filter?.noun ?? '');
  const filters = isListed ? controls.filter(isOwnFilter) : [];
  const [row] = narrow(
    filters.length > 0 ? filters : controls.filter(({ name }) => isNamed(name)),
    (each) => !isSiteWide(each),
  );
  if (row) {
    return hasState(row, 'current', 'selected', 'checked') ? MET : look('CLICK', row);
  }
  const list = isListed && !did(last, 'SELECT') ? listFor(filter.value, page.rows) : undefined;
  return list && filter
    ? look('SELECT', list, optionFor(filter.value, list.options) ?? filter.value)
    : absent(`"${names[0]}"`);
}
