import { onlyUnfolded } from '../language/places';
import { addressWords, listsOf, namesOthers, titlesOf } from '../language/records';
import { appliesChoice, isCalled, namesOf, titleParts } from '../language/views';
import type { View } from '../protocol/plan';
import { hasState, isSameRow } from '../protocol/row-kinds';
import { did } from '../protocol/step-record';
import { type Evidence, hadEffect } from './evidence';

/** The page bears the view's name, marks it as the present one, or came of the control that has it. */
export function showsView(view: View, { observation, acts, steps }: Evidence): boolean {
  const [names, { filter }] = [namesOf(view, observation), view];
  const { rows, url, links } = observation;
  const isOfNoun = listsOf(`${titlesOf(observation)} ${addressWords(url)}`, filter?.noun);
  const means = (label = '') =>
    names.some((name) => isCalled(label, name)) ||
    (filter !== undefined && isOfNoun && isCalled(label, filter.value));
  const [last, earlier] = acts.toReversed();
  const wasSent = appliesChoice(last?.row, earlier?.row);
  const choice = wasSent ? earlier : last;
  const isUnsent =
    !wasSent && last?.before.url === url && rows.some((row) => appliesChoice(row, last.row));
  const label = did(choice, 'SELECT') ? choice?.value : choice?.row?.name;
  const fold = !filter && onlyUnfolded(last, observation) ? last?.row : undefined;
  const onlyShowed =
    !fold &&
    !last?.traffic?.dropped.length &&
    (last?.before.url !== url || last.before.text !== observation.text);
  const marked = [
    ...rows.filter(
      (row) => hasState(row, 'current', 'selected') && !row.facts.column && !isSameRow(row, fold),
    ),
    ...(links ?? []).filter((link) => link.url === url && did(last, 'GO')),
  ];
  const isOfOthers = rows.some(
    ({ facts }) => filter && facts.href === url && namesOthers(facts.group, filter.noun),
  );
  // A page that was denied a request may bear its title all the same, under a dialog about the failure.
  const tried = steps.findLast((each) => !did(each, 'WAIT', 'DONE'));
  const hasFailed = tried?.traffic?.dropped[0] && observation.modal && !tried.before.modal;
  return (
    !hasFailed &&
    !isUnsent &&
    !isOfOthers &&
    ([...titleParts(observation), ...marked.map(({ name }) => name)].some(means) ||
      (last !== undefined && hadEffect(last) && onlyShowed && means(label ?? '')))
  );
}
