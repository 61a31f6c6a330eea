/** Which controls of a page are those of the record in hand. */
import { isUnlabelled } from '../../language/controls';
import { begins, contains, entriesOf, says } from '../../language/lexicon';
import {
  addressWords,
  commands,
  hasStems,
  isWithin,
  namesOthers,
  speaksOf,
  titlesOf,
} from '../../language/records';
import { hasWords, keyOf, mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { verbOf } from '../../language/verbs';
import type { DoStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  inReadingOrder,
  isField,
  isInput,
  isSameRow,
  rowsOfForm,
} from '../../protocol/row-kinds';
import type { Observation } from '../../protocol/snapshot';
import { did } from '../../protocol/step-record';
import { isPageOf } from '../../resolve/find-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { type Move, prepare, type Scene } from './move';

const MENU_MARKS = /\b(?:dropdown|kebab|ellipsis|dots|overflow menu)\b/;

/** In a form that a script sends, any button may count as a submit button. One in a box of its own is for that box. */
function isInPartOfForm(row: ObservedRow, { rows }: Observation): boolean {
  const { form, rowText = '' } = row.facts;
  const own = inReadingOrder(rowsOfForm(row, rows));
  const [first] = own.filter(isField);
  const isInBox = ({ name }: ObservedRow) => mentions(rowText, name);
  const saves = own.filter(({ name }) => begins('keepsChanges', name));
  return form?.method !== 'post' && first !== undefined && ![first, ...saves].some(isInBox);
}

/** It stands in a box that lists other things, as Addresses does on a customer's page. */
export function isInOtherPanel({ name, facts }: ObservedRow, step: Step, { page }: Scene): boolean {
  const own = [titlesOf(page), addressWords(page.url), page.modal];
  const said = [
    step.target?.words,
    ...(step.record ?? []).flatMap(({ words, noun }) => [words, noun]),
  ];
  const isNamed = step.record?.some(({ noun }) => noun && speaksOf(name, noun));
  const listsOthers = (title: string) =>
    terms(title).length <= 2 &&
    !says('moreMenu', title) &&
    namesOthers(terms(title).at(-1), [...own, ...said].join(' '));
  return !isNamed && (facts.panels ?? []).some(listsOthers);
}

/** The command is that of a part of the record, and not of the record. */
export function isForPart(row: ObservedRow, step: Step, scene: Scene): boolean {
  const isInPart =
    row.facts.submits && isInPartOfForm(row, scene.page) && isAnothers(row, step, scene);
  return isInPart || isInOtherPanel(row, step, scene);
}

/** It stands in the row or card of something else, such as a comment or an attachment. */
function isAnothers(row: ObservedRow, step: Step, { page }: Scene): boolean {
  const { rowText = '', column, region } = row.facts;
  const mates = page.rows.filter((each) => each.facts.rowText === rowText && !isInput(each));
  const isCommand = ({ name, facts }: ObservedRow) =>
    verbOf(name) ||
    begins('newThing', name) ||
    !facts.href ||
    (mates.length > 2 && terms(name).length <= 2 && !/[\d.@]/.test(name));
  const buttons = page.rows.filter(
    ({ role, name }) => (role === 'button' || begins('showVerb', name)) && mentions(rowText, name),
  );
  const rest = [...mates.filter(isCommand), ...buttons]
    .sort((a, b) => b.name.length - a.name.length)
    .reduce(
      (text, { name, facts }) => text.replace(facts.text ?? name, ''),
      rowText.replace(page.heading ?? '', ''),
    );
  // The box around the page's own heading is the record's.
  const hasHeading = page.heading !== undefined && !column && rowText.startsWith(page.heading);
  const isAbout =
    (hasHeading && opensMenu(row)) ||
    step.record?.some(
      ({ words, noun }) =>
        (words && mentions(rowText, textOf(words))) ||
        (noun && speaksOf([row.name, ...(row.facts.hides ?? [])].join(' '), noun)),
    );
  // A dialog may list other things, each with its own Delete.
  const isWholeDialog =
    !page.modal || keyOf(page.text).startsWith(terms(rowText).slice(0, -1).join(''));
  const isLoose =
    /menu|toolbar/.test(region ?? '') ||
    (region === 'dialog' && isWholeDialog) ||
    (row.facts.submits && !isInPartOfForm(row, page));
  return !isAbout && (column !== undefined || (!isLoose && hasWords(rest.replace(row.name, ''))));
}

export const opensMenu = (row: ObservedRow) =>
  !isInput(row) &&
  !row.facts.submits &&
  !hasState(row, 'expanded', 'disabled') &&
  (says('moreMenu', row.name) ||
    (says('ownMenu', row.name) &&
      !row.facts.href &&
      !isSiteWide(row) &&
      !says('siteMenu', row.name)) ||
    (row.facts.popup === true && contains('moreMenu', row.name)) ||
    (isUnlabelled(row) &&
      (row.facts.popup === true ||
        (row.role === 'button' && MENU_MARKS.test(row.facts.hints ?? '')))));

/** A link to this very page, or to a part of it that is showing. */
export function leadsHere({ role, name, facts: { href = '' } }: ObservedRow, page: Observation) {
  const [address, part] = href.split('#');
  const isShown = page.rows.some((row) => isInput(row) && keyOf(row.name) === keyOf(name));
  return (
    role === 'link' &&
    address === page.url.split('#')[0] &&
    (part === undefined ? !page.url.includes('#') : isShown)
  );
}

/** A link is the record's if its address is, or if it is named Edit. One named Settings may be the whole site's. */
export function staysOnRecord(row: ObservedRow, step: Step, scene: Scene): boolean {
  const { url } = scene.page;
  const href = row.facts.href?.replace(/^(?!http).*|.*#[\w-]*$/, '');
  const numbersIn = (address = '') =>
    terms(addressWords(address)).filter((term) => /^\d{1,9}$/.test(term));
  const isNamed = step.record?.some(
    ({ words }) => words && hasStems(addressWords(href), textOf(words)),
  );
  const isOwn = href && terms(addressWords(url)).length > 0 && (isWithin(href, url) || isNamed);
  if (isOwn && numbersIn(href).every((each) => numbersIn(url).includes(each))) {
    return true;
  }
  // Settings that the list's page had too are the whole site's.
  if (
    says('siteSettings', row.name) &&
    scene.tried[0]?.before.text.split('\n').includes(row.name) &&
    (scene.tried[0].before.url !== url || !isPageOf(step.record ?? [], scene.page))
  ) {
    return false;
  }
  const mayBe =
    !href || isOwn || row.role === 'button' || begins('titleLead', row.name) || row.facts.request;
  return (
    Boolean(mayBe) &&
    (!isSiteWide(row) || says('moreMenu', row.name)) &&
    !isAnothers(row, step, scene) &&
    !(step.kind === 'do' && isInOtherPanel(row, step, scene))
  );
}

/** A link has the browser's own menu, unless the page says otherwise. */
export function contextMenuOf(opener: ObservedRow | undefined, { tried }: Scene): Move | undefined {
  const hasMenu = opener && (opener.ops.includes('RIGHT_CLICK') || !opener.facts.href);
  return hasMenu && !tried.some((act) => did(act, 'RIGHT_CLICK'))
    ? prepare('RIGHT_CLICK', opener)
    : undefined;
}

/** A link of one name is followed once. Each page has a menu of its own. */
export function wasOpened(row: ObservedRow, { tried, page }: Scene): boolean {
  return tried.some(
    (act) =>
      act.row?.name === row.name &&
      !did(act, 'HOVER') &&
      (!opensMenu(row) ||
        isSiteWide(row) ||
        isSameRow(act.row, row) ||
        act.row.facts.rowText === row.facts.rowText ||
        act.before.url === page.url),
  );
}

/** A link to another page of the record's settings. Those at the start of a path are the site's. */
export function isBesideSettings({ name, facts }: ObservedRow, { page }: Scene): boolean {
  const parts = page.url.replace(/\?.*/, '').split('/');
  const end = parts.findLastIndex((part) => says('siteSettings', part));
  const href = facts.href ?? '';
  return (
    end > 3 &&
    href.startsWith(`${parts.slice(0, end + 1).join('/')}/`) &&
    href !== page.url &&
    !facts.column &&
    !facts.request &&
    isSafeToLookAt({ name, url: href })
  );
}

/** The next place in which the record's page may keep a verb: a menu, its form or its settings. */
export function deeper(step: DoStep, scene: Scene): ObservedRow | undefined {
  const rows = scene.page.rows.filter(
    (row) =>
      staysOnRecord(row, step, scene) && !wasOpened(row, scene) && !leadsHere(row, scene.page),
  );
  const leadsOn = (row: ObservedRow) => row.facts.href || (!isInput(row) && !row.facts.submits);
  return (
    rows.find(({ name, facts }) => facts.popup && keyOf(name) === terms(step.verb)[0]) ??
    rows.find(opensMenu) ??
    rows.find(
      (row) =>
        leadsOn(row) &&
        entriesOf('editButtons').some((each) => commands(row.name, each, step.record, scene.page)),
    ) ??
    rows.findLast((row) => leadsOn(row) && says('mainSettings', row.name)) ??
    rows.find((row) => isBesideSettings(row, scene))
  );
}
