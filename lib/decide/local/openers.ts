/** What a person tries when a page does not show a field: each control that only shows more of the same record. */
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, isWord, says, without } from '../../language/lexicon';
import { addressWords, hasStems, isWithin, speaksOf } from '../../language/records';
import { isKnownAction } from '../../language/synonyms';
import { isPlural, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { theOnly } from '../../language/values';
import { verbOf } from '../../language/verbs';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isInput, isSameRow } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { isAboutPerson } from './holders';
import type { Scene } from './move';
import { idsIn } from './record-parts';

const LONGEST_NAME = 3;

/** The labels that the steps' fields may have. */
function labelsOf(steps: Step[]): string[] {
  return steps
    .flatMap((step) =>
      'pairs' in step ? step.pairs.map(({ field }) => field) : 'on' in step ? step.target : [],
    )
    .flatMap((field) => without('stopWord', textOf(field?.words ?? '')).join(' ') || []);
}

const hasAny = (text = '', labels: string[] = []) => labels.some((each) => hasStems(text, each));

/** Twins that lead to different places, or head different parts, are each worth a try. */
function untried({ page, tried }: Scene): ObservedRow[] {
  const isAlike = ({ name, facts: { href, rowText } }: ObservedRow, other?: ObservedRow) =>
    other?.name === name &&
    other.facts.href === href &&
    (/[^#]$/.test(href ?? '') || other.facts.rowText === rowText);
  const clicked = tried.filter((act) => !did(act, 'HOVER')).map(({ row }) => row);
  return inReadingOrder(page.rows).filter(
    (row) =>
      !isInput(row) &&
      !row.facts.submits &&
      !row.facts.request &&
      !row.facts.column &&
      !row.facts.opensTab &&
      !hasState(row, 'disabled', 'expanded', 'selected', 'current') &&
      !meaningOfLabel(row.name).irreversible &&
      !clicked.some((each) => isSameRow(each, row) || isAlike(row, each)),
  );
}

/** Its address has the record's number and no other, and is not that of something in the record, as `/7/caller/edit` is. */
function isOwnLink({ facts: { href = '', origin } }: ObservedRow, { page }: Scene): boolean {
  const home = page.url.replace(/&.*/, '');
  return (
    href.startsWith(`${origin}/`) &&
    idsIn(home).length > 0 &&
    idsIn(href).join() === idsIn(home).join() &&
    isWithin(href, home) &&
    !/\/\d+\/(?!edit|settings)[^/\d]+\/\w\D*$/.test(href)
  );
}

/** Under "Account manager: Bob", "Plumber details" or "Parts", the fields are another's. */
function editsOwnPart(row: ObservedRow, scene: Scene): boolean {
  const { group = '' } = row.facts;
  const [last, ...owners] = terms(group).toReversed();
  const nouns = scene.upcoming.flatMap(({ record = [] }) => record.map(({ noun }) => noun));
  const isRecord = (term: string) =>
    speaksOf([addressWords(scene.page.url), scene.page.heading, ...nouns].join(' '), term) ||
    says('mainSettings', term);
  const isOwn = (isWord(last, 'ownPart') && owners.every(isRecord)) || says('mainSettings', group);
  const isPlain = group === scene.page.heading || terms(group).length < 2;
  return says('edits', row.name) && (isOwn || (isPlain && isOwnLink(row, scene)));
}

/** Under "Related jobs" or "Parent job", what unfolds is another record. */
function unfoldsAnother(row: ObservedRow, scene: Scene): boolean {
  const { group = '' } = row.facts;
  const [last = '', ...others] = terms(group).toReversed();
  const isOwn =
    group === scene.page.heading ||
    isWord(last, 'ownPart', 'siteSettings') ||
    says('unfolds', group);
  const isOfSort = others.length > 0 && speaksOf(addressWords(scene.page.url), last);
  return !isOwn && (isPlural(last) || isOfSort || isAboutPerson(row, scene));
}

/** The Edit of the one part of the page that shows the field's label. Several such parts are records of a list. */
export function editOfPart(steps: Step[], scene: Scene): ObservedRow | undefined {
  const edits = inReadingOrder(scene.page.rows).filter(
    ({ name, facts }) => says('edits', name) && hasAny(facts.rowText, labelsOf(steps)),
  );
  const [edit] = theOnly(edits.map(({ facts }) => facts.rowText)) ? edits : [];
  const isOwn =
    edit &&
    !isSiteWide(edit) &&
    (steps[0]?.record ? editsOwnPart(edit, scene) : !isAboutPerson(edit, scene));
  return isOwn && untried(scene).includes(edit) ? edit : undefined;
}

/** The record's pages that may hold these fields. Any other, such as Reminders, may have fields of the same names. */
function furtherPages(rows: ObservedRow[], scene: Scene): ObservedRow[] {
  const { page, tried, upcoming } = scene;
  const seen = [page, ...tried.map(({ before }) => before)].map(({ url }) => url.split('#')[0]);
  const joins = upcoming.some((next) => 'pairs' in next && next.pairs[0]?.value.joins);
  const pages = rows.filter((row) => {
    const [url = ''] = row.facts.href?.split(/#(?!!?\/)/) ?? [];
    return (
      isOwnLink(row, scene) &&
      !seen.includes(url) &&
      !url.includes('&') &&
      terms(row.name).length <= LONGEST_NAME &&
      !begins('newThing', row.name) &&
      isSafeToLookAt({ name: row.name, url })
    );
  });
  const isForm = ({ name, facts: { href } }: ObservedRow) =>
    says('ownPart', name) ||
    (joins && says('memberships', name)) ||
    contains('editButtons', addressWords(href).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return [...pages.filter(({ name }) => hasAny(name, labelsOf(upcoming))), ...pages.filter(isForm)];
}

/** The likeliest of the record's folds, other Edits and further pages, for the field that comes next. */
export function furtherOpener(scene: Scene): ObservedRow | undefined {
  const [rows, labels] = [untried(scene), labelsOf(scene.upcoming)];
  const sharesWord = (text: string) => hasAny(text, labels.flatMap(terms));
  // A part of a panel may be a button with no verb, such as "Meta data" for the meta title.
  const isHeading = ({ name }: ObservedRow) =>
    sharesWord(name) &&
    !hasAny(name, labels) &&
    terms(name).length <= LONGEST_NAME &&
    !verbOf(name) &&
    !meaningOfLabel(name).commits &&
    !isKnownAction(terms(name)[0] ?? '');
  const folds = rows.filter(
    (row) =>
      row.role === 'button' &&
      !isSiteWide(row) &&
      !row.facts.popup &&
      !unfoldsAnother(row, scene) &&
      (says('unfolds', row.name) || (scene.revealed.includes(row) && isHeading(row))),
  );
  return (
    folds.find(({ name, facts }) => sharesWord(`${name} ${facts.group}`)) ??
    rows.find((row) => editsOwnPart(row, scene)) ??
    folds[0] ??
    furtherPages(rows, scene)[0]
  );
}
