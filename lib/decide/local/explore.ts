import { isSearchBox, selectsRow } from '../../language/controls';
import { contains, entriesOf, isWord, says, tableOf } from '../../language/lexicon';
import { speaksOf } from '../../language/records';
import { isKnownWord } from '../../language/slips';
import { isPlural, isPossessive, singulars, terms } from '../../language/terms';
import { isCapitalised, textOf, tokenise } from '../../language/tokens';
import { narrow } from '../../language/values';
import { findWall } from '../../policy/walls';
import { type Step, stepsOf } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isInput, isSameRow } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { nearnessOf } from '../../resolve/find-record';
import { NAMES_IT, type Sought, THE_VERY_ONE } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { onlyShows } from '../../wire/judge-request';
import { listedSection, namedDoor, siteMenu } from './doors';
import { isListOf, leadsOf } from './leads';
import { turnPage } from './locate';
import { look, type Move, type Scene } from './move';
import { recall } from './recall';

/** For one step. They are not counted as cycles. */
const MOST_LOOKS = 20;
const MOST_SEARCHES = 4;
/** A link with less promise than these does not keep a menu from being opened. */
const [NAMES_OWN_SETTINGS, NAMES_SETTINGS, IN_SETTINGS, ANY_SECTION] = [0.9, 0.7, 0.45, 0.24];
/** A longer list is searched before more of its pages are turned. */
const TURNS_BEFORE_SEARCH = 2;

/** One word in lower case that is no word of ours is most likely somebody's login. */
const isHandle = (words: string) =>
  /^\p{Ll}+$/u.test(words) && !isKnownWord(words) && !isPlural(words);

const isFound = (step: Step) => step.kind !== 'find' || step.ways !== undefined;

/** Only a record or a form is looked for on other pages: a "Save" that is found there is another Save. */
function soughtBy(step: Step, sorts: string[]): Sought[] {
  const records = (step.record ?? []).flatMap(
    ({ words = '', noun = '', from, isHere }): Sought[] => {
      const [first] = tokenise(words);
      const isName =
        noun ||
        (isHandle(words) && step.target?.words === words) ||
        first?.literal ||
        isCapitalised(first) ||
        /[\d._@-]/.test(first?.text ?? '');
      return first && isName && !isHere
        ? [{ kind: 'record', words: noun, name: textOf(words), from }]
        : [];
    },
  );
  // With no noun, the field says what it is. Or else two names, or a handle, are most likely a person's.
  const likely = records.flatMap(({ name = '', ...each }) => {
    const isPerson = /^\p{Lu}\p{Ll}+ \p{Lu}\p{L}+$/u.test(name) || isHandle(name);
    const nouns = sorts[0] || !isPerson ? sorts : entriesOf('personNoun');
    return each.words ? [] : nouns.map((words) => ({ ...each, words }));
  });
  // Once a record has been found, only another list of its sort may offer more.
  const lists = records.flatMap((each) => (each.words ? { ...each, name: undefined } : []));
  return step.kind === 'find' && step.sought
    ? [step.sought]
    : isFound(step)
      ? lists
      : [...records, ...likely];
}

function sortsWithField(steps: Step[], { plan }: Scene): string[] {
  const part = plan.parts.find((each) => stepsOf(each).some((step) => steps.includes(step)));
  const said = singulars(
    tokenise(part?.words ?? '')
      .filter((word) => !isCapitalised(word) && !word.literal)
      .map(({ key }) => key)
      .join(' '),
  );
  return [...new Set(said.flatMap((term) => tableOf('sortsWith').get(term)?.split('/') ?? []))];
}

/** A search for a wiki's missing page offers to create it. */
function withNewName(sought: Sought, { upcoming }: Scene): Sought {
  const pairs = upcoming.flatMap((next) => ('pairs' in next ? next.pairs : []));
  const pair = pairs.find(({ field }) => says('nameFields', field?.words ?? ''));
  const isPage = sought.kind === 'new' && says('wikiPage', sought.words);
  return isPage && pair ? { ...sought, name: textOf(pair.value.words) } : sought;
}

/** A route within the page needs its click. An address reaches what a closed menu or another page has. */
function goTo(url: string, { page }: Scene): Move {
  const link = page.rows.find(({ facts }) => facts.href === url && !facts.request);
  return link && url.includes('#') ? look('CLICK', link) : look('GO', undefined, url);
}

/** Each search box is tried once: a list's own before the site's. One for other things is passed over. */
function search(all: Sought[], { page, looks }: Scene, isOwnList: boolean): Move | undefined {
  const [last, typed] = [looks.at(-1), looks.filter((act) => did(act, 'TYPE_TEXT') && act.value)];
  const boxes = page.rows.filter((row) => isSearchBox(row) && row.facts.form?.search !== false);
  if (last && typed.includes(last)) {
    const box = boxes.find(({ idx }) => idx === last.row?.idx);
    return box && look('PRESS', box, 'Enter');
  }
  const named = narrow(
    narrow(
      // In "the product Zinc bucket" and "Rake to the Outlet", the name is less than all the words.
      narrow(
        all.filter(({ name }) => name),
        ({ name = '' }) => !/^\p{Ll}+ /u.test(name) && !contains('placesIn', name),
      ),
      ({ name = '' }) => !name.split(' ').some(isPossessive),
    ),
    ({ words }) => words,
  );
  const [{ name } = { name: undefined }] = named.sort(
    (a, b) => a.words.length - b.words.length || Number(a.name?.length) - Number(b.name?.length),
  );
  const keyOf = (row?: ObservedRow) =>
    `${row?.name} ${row?.facts.form?.action?.replace(/\?.*/, '')}`;
  const isForOthers = (box: ObservedRow) => {
    const [noun, more] = terms(box.name).filter(
      (term) => !isWord(term, 'searchField', 'stopWord', 'wholeSite'),
    );
    const isSite = speaksOf(page.title.split(/ [-–—|] /).at(-1), noun);
    return noun && !more && !isSite && named.every(({ words }) => words && !speaksOf(noun, words));
  };
  const untried = boxes.filter(
    (box) =>
      !box.value &&
      !(says('notAName', box.name) && name?.includes(' ')) &&
      (isOwnList || !isForOthers(box)) &&
      !typed.some(({ row }) => keyOf(row) === keyOf(box)),
  );
  const [box] = narrow(untried, (row) => isSiteWide(row) !== isOwnList);
  const mayLeave = all.every(({ from }) => from === undefined || speaksOf(page.title, from));
  return name && box && mayLeave && typed.length < MOST_SEARCHES
    ? look('TYPE_TEXT', box, name)
    : undefined;
}

/** Leaving would lose what the user or the run has entered. */
export function hasEntries({ page, acts }: Scene): boolean {
  const unsent = acts.slice(acts.findLastIndex(({ once }) => once) + 1);
  const isHere = ({ row, before, isLook, traffic, receipt, value }: StepRecord) =>
    !isLook &&
    receipt.op !== 'HOVER' &&
    value !== 'Escape' &&
    row &&
    isInput(row) &&
    !selectsRow(row) &&
    before.url === page.url &&
    !traffic?.sent.length;
  return unsent.some(isHere) || (page.hasDraft === true && acts.length === 0);
}

/** The pages that were looked at, by the first part of their titles. */
export function placesLooked({ looks }: Scene): string[] {
  return [...new Set(looks.map(({ before }) => before.title?.split(/ [-–—|] /)[0] || before.url))];
}

/** Ends on the page that came nearest to a record's name, or else where it began. */
function comeBack(steps: Step[], { page, looks }: Scene): Move | undefined {
  const names = steps.flatMap(({ record = [] }) => record);
  // A search's own page repeats what was typed.
  const wasSearched = (at: number) => did(looks[at - 1], 'PRESS', 'TYPE_TEXT');
  const [best] = [...looks.map(({ before }) => before), page]
    .filter(({ url }, at) => onlyShows(url) && !wasSearched(at))
    .sort((a, b) => nearnessOf(names, b.text) - nearnessOf(names, a.text));
  const isThere = page.url === best?.url && !wasSearched(looks.length);
  return best && !isThere ? { ...look('GO', undefined, best.url), leads: [] } : undefined;
}

/**
 * Looks for a record or a form on other pages, best first: the section that bears its noun, that list's
 * search and its further pages, and then less likely links. No look may write.
 */
export function explore(steps: Step[], scene: Scene, most = MOST_LOOKS): Move | undefined {
  const { page, looks } = scene;
  const sorts = sortsWithField(steps, scene);
  const all = steps
    .flatMap((step) => soughtBy(step, sorts))
    .map((each) => withNewName(each, scene));
  const [first, last] = [looks[0], looks.at(-1)];
  const mustStay = (!first && (findWall(page) || page.modal)) || hasEntries(scene);
  const hasEnded = last?.memo?.includes('"leads":[]');
  if (all.length === 0 || mustStay || hasEnded || !page.url.startsWith('http')) {
    return undefined;
  }
  if (first && new URL(first.before.url).origin !== new URL(page.url).origin) {
    return did(last, 'BACK') ? undefined : look('BACK');
  }
  const leads = leadsOf(all, scene);
  const { url, promise = 0 } = leads[0] ?? {};
  const named = all.filter(({ name }) => name);
  const isOwnList = isListOf(named, page) || named.some(({ words }) => !words);
  const inList = () =>
    (did(last, 'TYPE_TEXT') ? undefined : turnPage(scene, TURNS_BEFORE_SEARCH)) ??
    search(all, scene, true) ??
    turnPage(scene);
  const following = url ? goTo(url, scene) : undefined;
  const seeksSetting = all.some(({ kind }) => kind === 'setting');
  const seeksOwn = steps.some(({ setting }) => setting === 'own');
  // A record that was found is not looked for in every other section.
  if (steps.every((step) => step.record && isFound(step)) && promise <= ANY_SECTION) {
    return comeBack(steps, scene);
  }
  const move =
    (did(last, 'TYPE_TEXT') || (isOwnList && !seeksSetting && promise < THE_VERY_ONE)
      ? inList()
      : undefined) ??
    recall(all, scene) ??
    (seeksSetting && promise < NAMES_OWN_SETTINGS + NAMES_SETTINGS
      ? listedSection(scene)
      : undefined) ??
    (seeksOwn && !first && promise < NAMES_OWN_SETTINGS ? siteMenu(true, scene) : undefined) ??
    (promise >= (seeksSetting ? NAMES_SETTINGS : NAMES_IT) ? following : undefined) ??
    namedDoor(all, scene) ??
    (promise < (seeksSetting ? IN_SETTINGS : ANY_SECTION)
      ? siteMenu(seeksSetting, scene)
      : undefined) ??
    (seeksSetting ? following : undefined) ??
    search(all, scene, false) ??
    following ??
    siteMenu(seeksSetting, scene);
  // A list may keep its filter for the next visit.
  const filter = page.rows.find(
    (row) =>
      row.value &&
      looks.some(
        (act) => act.value === row.value && act.before.url === page.url && isSameRow(act.row, row),
      ),
  );
  if (filter && last?.value !== '' && (move?.kind !== 'act' || move.op === 'GO')) {
    return { ...look('TYPE_TEXT', filter, ''), leads: leads.length > 0 ? leads : undefined };
  }
  return move?.kind === 'act' && looks.length < most
    ? { ...move, leads: leads.length > 0 ? leads : undefined }
    : comeBack(steps, scene);
}
