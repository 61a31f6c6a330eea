import { begins, contains, isWord, says, without } from '../../language/lexicon';
import {
  addressWords,
  isLinkedAs,
  isNamedByPage,
  isWithin,
  listsOf,
  speaksOf,
  titlesOf,
} from '../../language/records';
import { hasWords, mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { holds, optionNamed, theOnly } from '../../language/values';
import { isCalled } from '../../language/views';
import type { FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField, isInput, isTextField, rowsOfForm } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findRows } from '../../resolve/find-rows';
import { findSettings } from '../../resolve/find-setting';
import { phraseOf } from '../../resolve/phrase';
import { absent, MET, type Move, prepare, type Scene, wasTried } from './move';
import { MOST_OPENINGS } from './reveal';
import { nearestPlaces } from './twins';

/** A longer heading has its explanation in it. */
const LONGEST_TITLE = 8;

/** "Add a tag to this ticket" and "New ticket label" make no ticket. */
function makesPartOf(noun: string, title = ''): boolean {
  const words = terms(title);
  const end = words.findIndex((term) => isWord(term, 'placesIn', 'belongs', 'with'));
  const made = words
    .slice(0, end < 0 ? undefined : end)
    .findLast((term) => !isWord(term, 'anyItem', 'ownPart', 'nameFields', 'wholeOfNew'));
  return (
    words.length <= LONGEST_TITLE &&
    begins('newThing', title) &&
    speaksOf(title, noun) &&
    !speaksOf(noun, made) &&
    !speaksOf(made, noun)
  );
}

/** A form that had to be reached must speak of the new thing. One that was found by looking must also say that it adds. */
function makesNew(field: ObservedRow, noun: string, { page, tried, looks }: Scene): boolean {
  const { form, group } = field.facts;
  const last = tried.findLast((act) => !did(act, 'WAIT'));
  const opener = last?.isLook ? undefined : last?.row?.name;
  const texts = [
    opener,
    form?.submitName,
    form?.title,
    group,
    page.modal,
    titlesOf(page),
    addressWords(page.url),
  ];
  const isAbout = texts.some((text) => speaksOf(text, noun));
  if ([field.name, form?.title, group].some((text) => makesPartOf(noun, text))) {
    return false;
  }
  if (looks.length > 0) {
    return isAbout && texts.some((text = '') => contains('newThing', text));
  }
  const adds = [opener, group, page.modal, page.title, page.heading].some((text = '') =>
    begins('newThing', text),
  );
  const holdsName = isTextField(field) && field.value !== '';
  if (isAbout) {
    return adds || !holdsName;
  }
  // "Edit group" and "Add topic" say what else the form is for, and a link to such things says where their own is.
  const isForOthers = (text = '') =>
    (begins('edits', text) || begins('newThing', text)) &&
    hasWords(without('anyItem', without('newThing', text)).join(''));
  const isElsewhere = page.links?.some(({ name }) => listsOf(name, noun)) && tried.length === 0;
  const labels = rowsOfForm(field, page.rows).map(({ name }) => name);
  const mayBe =
    !opener ||
    terms(noun).length < 2 ||
    labels.some((label) => speaksOf(label, noun)) ||
    says('newThing', opener);
  return mayBe && !holdsName && !isElsewhere && !texts.some(isForOthers);
}

/** Looking for the form may have led out of the place that the thing is for. */
function isInPlace(place: string | undefined, { page, looks }: Scene): boolean {
  const shown = [titlesOf(page), ...page.rows.map(({ name, value }) => value || name)];
  const stayed = !looks[0] || isWithin(page.url, looks[0].before.url);
  return !place || stayed || shown.some((text) => mentions(text, place));
}

/** A form that was reached from a place may still offer every place, with another chosen. */
function choosePlace(place = '', upcoming: Step[], scene: Scene): Move | undefined {
  const { page, task, acts } = scene;
  const [field] = upcoming.flatMap(
    (next) => ('pairs' in next && findSettings(next, page)[0]?.rows) || [],
  );
  const said = [task.goal, ...acts.map(({ before }) => addressWords(before.url))].join(' ');
  // "Notify team" may offer the same names, and is not where the thing goes.
  const isPlace = ({ name, options }: ObservedRow) =>
    optionNamed(place, options) &&
    (says('holdsThings', name) || terms(name).every((term) => speaksOf(said, term)));
  const lists = field ? rowsOfForm(field, page.rows).filter(isPlace) : [];
  const list = lists.some((row) => holds(row, row.value, place)) ? undefined : theOnly(lists);
  return place && list && !wasTried(scene, list)
    ? prepare('SELECT', list, optionNamed(place, list.options))
    : undefined;
}

/** Follows a link or button to the form that the next step fills, unless that is showing. */
export function findForm({ ways = [], sought }: FindStep, scene: Scene): Move {
  const { page, tried, looks, upcoming } = scene;
  const isShowing = (next: Step) => {
    const [row] = ('pairs' in next && findSettings(next, page)[0]?.rows) || [];
    return (
      row &&
      (!sought || (makesNew(row, sought.words, scene) && isInPlace(sought.place, scene))) &&
      !(sought && begins('showVerb', row.name)) &&
      // A list called Milestone only offers those that there are.
      !(sought && !isTextField(row) && isCalled(row.name, sought.words)) &&
      (!row.facts.form?.search || ('by' in next && next.by === 'searching'))
    );
  };
  if (
    upcoming.some(
      (next) => isShowing(next) || (sought && isNamedByPage(next, page.title, page.rows)),
    )
  ) {
    return choosePlace(sought?.place, upcoming, scene) ?? MET;
  }
  // A submit button or a plain "Add" may do the thing at once, with none of the goal's values.
  const asksPassword = page.rows.some((row) => row.facts.secret === 'password');
  const sendsFields = (row: ObservedRow) =>
    row.facts.form?.submitName === row.name &&
    !row.facts.form.search &&
    rowsOfForm(row, page.rows).some(isField);
  const mayCommit = (row: ObservedRow) =>
    row.facts.submits || (row.role === 'button' && (asksPassword || sendsFields(row)));
  const isSpent = (row: ObservedRow) =>
    hasState(row, 'disabled') ||
    tried.some((act) => act.row?.name === row.name && act.row.facts.href === row.facts.href);
  // A menu named New lists the sorts of things.
  const isNewItem = (row: ObservedRow) =>
    scene.revealed.includes(row) &&
    begins('newThing', tried.findLast((act) => act.row)?.row?.name ?? '') &&
    !row.facts.column &&
    row.role !== 'button';
  const openers = page.rows.filter(
    (row) =>
      !isInput(row) && !mayCommit(row) && !isSpent(row) && !(sought && begins('edits', row.name)),
  );
  for (const phrase of tried.length - looks.length < MOST_OPENINGS ? ways.map(phraseOf) : []) {
    const [row, twin] = nearestPlaces(findRows(phrase, openers, true)?.rows ?? [], scene);
    const leadsOn =
      row &&
      (row.role === 'link' || isNewItem(row) || row.facts.popup || begins('opensForm', row.name));
    // "New" alone does not mean "New pull request".
    const object = without('anyItem', without('newThing', row?.name ?? '')).join(' ');
    const isForOthers =
      sought &&
      begins('newThing', row?.name ?? '') &&
      hasWords(object) &&
      !terms(sought.words).some((noun) => speaksOf(object, noun));
    // A link to the list of such things is left to exploring, which can come back from it.
    const isList =
      sought &&
      !begins('newThing', row?.name ?? '') &&
      listsOf(row?.name, sought.words) &&
      page.links?.some(({ url }) => url === row?.facts.href);
    // A bare "New" adds to the list that is showing, and the site links to the one that is meant.
    const isElsewhere =
      sought &&
      !hasWords(object) &&
      !speaksOf(`${titlesOf(page)} ${addressWords(page.url)}`, sought.words) &&
      !isLinkedAs(page, sought.words) &&
      !row?.facts.popup &&
      looks.length === 0 &&
      page.links?.some(({ name }) => listsOf(name, sought.words));
    if (row && !twin && !isForOthers && !isList && !isElsewhere && (phrase.length > 1 || leadsOn)) {
      return prepare('CLICK', row);
    }
  }
  return absent(`the form, or a way to it such as "${textOf(ways[0]?.words ?? '')}"`);
}
