/** The further pages of a question's record: its tabs and folds, its lists, its form and its settings. */
import { readAsking } from '../../language/asking';
import { isPager } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { addressWords, hasStems, isWithin, speaksOf } from '../../language/records';
import { hasWords, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { areKin } from '../../language/word-roots';
import type { FindStep, ReadStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { look, type Move, type Scene } from './move';
import { staysOnRecord } from './record-page';

const MOST_TABS = 4;
const MOST_PARTS = 9;
const SORTS = /[?&](?:sort|order)/i;
const THIS_RECORD: FindStep = { kind: 'find', record: [{}], after: 'nothing' };

export const hasLeads = ({ memo }: StepRecord) => memo?.includes('"leads":') === true;

/** The numbers in an address that stand for records. */
export const idsIn = (url: string) =>
  addressWords(url).match(/(?<=\/|id=)(?:\d+|[\da-f-]{24,36})(?=[/?&#]|$)/gi) ?? ([] as string[]);

/** The looks since the run last went elsewhere on the site. */
function trailOf({ looks }: Scene): StepRecord[] {
  return looks.slice(
    looks.findLastIndex((act) => did(act, 'PRESS') || (hasLeads(act) && !act.row?.facts.column)) +
      1,
  );
}

/** The look that opened the question's record. */
export function openingOf({ searches = [] }: ReadStep, scene: Scene): StepRecord | undefined {
  const names = searches.flatMap(({ record = [] }) => record);
  const isNamed = ({ name, facts }: ObservedRow) =>
    names.some(({ words = '' }) => hasStems(`${name} ${facts.rowText}`, textOf(words)));
  return trailOf(scene).find(
    ({ row, receipt }) => receipt.op === 'CLICK' && row && !isPager(row) && isNamed(row),
  );
}

function looksWithin(step: ReadStep, scene: Scene): StepRecord[] {
  const trail = trailOf(scene);
  return trail.slice(trail.indexOf(openingOf(step, scene) as StepRecord) + 1);
}

function isAsked(name: string, { target }: ReadStep): boolean {
  const question = textOf(target?.words ?? '');
  const words = (readAsking(target?.words ?? '')?.ofMembers?.terms ?? terms(question)).filter(
    (term) => !isWord(term, 'idleWord', 'stopWord'),
  );
  const isSaid = (term: string) => words.some((word) => speaksOf(term, word) || areKin(word, term));
  return hasWords(name) && terms(name).every((term) => /^\d+$/.test(term) || isSaid(term));
}

/** "Edit", "Edit feed" or "Settings". */
function opensForm({ name }: ObservedRow, url: string): boolean {
  const [, ...rest] = terms(name);
  const isOwn = (term: string) => isWord(term, 'ownPart') || speaksOf(addressWords(url), term);
  return begins('editButtons', name) && rest.every(isOwn);
}

/** Which sort of further page this is, if the last looks have stayed with the record. */
export function partHere(step: ReadStep, scene: Scene): 'named' | 'form' | 'any' | undefined {
  const isOnRecord = step.searches?.length === 0 || openingOf(step, scene);
  const pageOf = (url = '') => url.replace(/#(?!!?\/).*/, '');
  const moves = looksWithin(step, scene).filter(
    ({ row, before }) => row?.facts.href && pageOf(row.facts.href) !== pageOf(before.url),
  );
  const { row, before } = (isOnRecord && moves.at(-1)) || {};
  if (!row || !before || !isWithin(scene.page.url, homeOf(moves[0]?.before.url ?? ''))) {
    return undefined;
  }
  return opensForm(row, before.url) ? 'form' : isAsked(row.name, step) ? 'named' : 'any';
}

/** A record's address, without the view of it that a query chooses. */
function homeOf(url: string): string {
  const path = url.replace(/\?.*/, '');
  const isNamedByPath = !idsIn(url)[0] && /[a-z]s\/[^/.]+$/.test(addressWords(path));
  return idsIn(path)[0] || isNamedByPath ? path : url;
}

/** The address that all the tabs of these settings begin with. */
function settingsOf(url: string): string {
  const parts = url.replace(/\?.*/, '').split('/');
  const end = parts.findIndex((part, at) => at > 3 && says('siteSettings', part));
  return `${parts.slice(0, end < 0 ? undefined : end + 1).join('/')}/`;
}

/** What the question names comes first, then what is hidden on the page, then the record's form and the rest of its settings. */
export function partOfRecord(step: ReadStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const find = step.searches?.find(({ record }) => record) ?? THIS_RECORD;
  const since = looksWithin(step, scene);
  const rows = page.rows.filter(
    (row) =>
      !isInput(row) &&
      !row.facts.submits &&
      !row.facts.request &&
      !SORTS.test(row.facts.href ?? '') &&
      !contains('newThing', addressWords(row.facts.href).replace(/.*\/(?=.)/, '')) &&
      !looks.some((act) => act.row?.name === row.name && act.row.facts.href === row.facts.href),
  );
  const isPage = ({ facts: { href = '', origin } }: ObservedRow, name = '') =>
    href.startsWith(`${origin}/`) && href !== page.url && isSafeToLookAt({ name, url: href });
  const stays = (row: ObservedRow) =>
    staysOnRecord(row, find, { ...scene, page: { ...page, url: homeOf(page.url) } });
  const isHidden = (row: ObservedRow) =>
    !row.facts.popup &&
    !meaningOfLabel(row.name).irreversible &&
    !isSiteWide(row) &&
    (row.role === 'tab' ? !hasState(row, 'selected') : hasState(row, 'collapsed'));
  const named = rows.find(
    (row) =>
      isAsked(row.name, step) &&
      row.name !== openingOf(step, scene)?.row?.name &&
      (isHidden(row) || (row.role === 'link' && isPage(row, row.name) && stays(row))),
  );
  const menu = rows.find(
    (row) =>
      hasState(row, 'collapsed') &&
      !isSiteWide(row) &&
      !meaningOfLabel(row.name).irreversible &&
      row.facts.hides?.some((name) => isAsked(name, step)),
  );
  const folds = rows.filter(isHidden);
  const hidden =
    since.length < MOST_TABS ? (folds.find(({ role }) => role === 'tab') ?? folds[0]) : undefined;
  // A wiki locks the page that is being edited, and its pages have no numbers.
  const hasForm = (row: ObservedRow) =>
    opensForm(row, page.url) &&
    isPage(row) &&
    isWithin(row.facts.href ?? '', homeOf(page.url)) &&
    idsIn(row.facts.href ?? '').every((id) => idsIn(page.url).includes(id)) &&
    (idsIn(row.facts.href ?? '').length > 0 || says('siteSettings', row.name)) &&
    stays(row);
  const isInForm = since.some(({ row, before }) => row && opensForm(row, before.url));
  const isTab = (row: ObservedRow) =>
    !row.facts.column &&
    row.facts.href?.startsWith(settingsOf(page.url)) &&
    isPage(row, row.name) &&
    !contains('newThing', row.name) &&
    terms(row.name).length <= 3 &&
    !looks.some(({ before }) => before.url === row.facts.href);
  const row = named ?? menu ?? hidden ?? rows.find(isInForm ? isTab : hasForm);
  return row && since.length < MOST_PARTS ? look('CLICK', row) : undefined;
}
