/** Does a verb to the record in hand: in its row, with a toolbar or a list of actions, or on its own page. */
import { isOneOf } from '../../is-one-of';
import { leavesForm, selectsRow } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { isForOthers } from '../../language/others-commands';
import {
  addressWords,
  commands,
  isStateOf,
  setsState,
  speaksOf,
  titlesOf,
} from '../../language/records';
import { isKnownAction } from '../../language/synonyms';
import { mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { narrow } from '../../language/values';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  inReadingOrder,
  inSameForm,
  isInput,
  isSameRow,
  isTicked,
} from '../../protocol/row-kinds';
import { cameWithEntry, did } from '../../protocol/step-record';
import { findControl } from '../../resolve/find-control';
import { isPageOf } from '../../resolve/find-record';
import { SCORES } from '../../resolve/label-score';
import { isSiteWide } from '../../resolve/record-items';
import { confirmWrite } from './confirm';
import { hides } from './hidden';
import { inHand } from './locate';
import { absent, advance, guess, MET, type Move, prepare, type Scene, wasTried } from './move';
import { contextMenuOf, deeper, opensMenu, staysOnRecord } from './record-page';
import { withOne } from './twins';

function commandsIn(
  rows: ObservedRow[],
  step: DoStep,
  { page, tried, revealed }: Scene,
): ObservedRow[] {
  // A part of a record, such as its history, is reached by a link or a tab.
  const mayBe = ({ role, facts }: ObservedRow) =>
    step.permits?.length !== 0 || (role !== 'button' && !facts.submits && !facts.request);
  const controls = rows.filter(
    (row) =>
      !isInput(row) &&
      !hasState(row, 'disabled') &&
      mayBe(row) &&
      !leavesForm(row, page.rows) &&
      !isForOthers(row, step, step.record, page),
  );
  const opened = tried.findLast(({ row }) => row)?.row;
  // The folder Receipts, or the filter Paid, only shows what is there.
  const isPlace = (row: ObservedRow) =>
    contains('valueLink', step.verb) &&
    !mentions(row.name, terms(step.verb)[0] ?? '') &&
    (isOneOf(row.role, 'treeitem', 'tab') || isSiteWide(row)) &&
    !revealed.includes(row);
  const saying = controls.filter(
    (row) =>
      (commands(row.name, step.verb, step.record, page) && !isPlace(row)) ||
      (revealed.includes(row) && setsState(row.name, step.verb, opened)),
  );
  // An icon, or another word for the verb. A label that only begins with it is about something else.
  const { rows: others = [], score = 0 } =
    findControl(
      step,
      controls.filter(({ name }) => !isStateOf(name, step.verb)),
    ) ?? {};
  // The word may only head the links to the files.
  const files = controls.filter(
    ({ facts }) => isWord(step.verb, 'exportVerb') && mentions(addressWords(facts.href), step.verb),
  );
  if (files.length > 0 && saying.every(({ facts }) => !facts.href && !facts.popup)) {
    return files;
  }
  // Markup has many a noun that is a verb too, such as "feature".
  const least = isKnownAction(step.verb) ? SCORES.verb : SCORES.hint;
  const found = saying.length > 0 || score <= least ? saying : others;
  const plain = narrow(found, ({ name }) => mentions(name, step.verb));
  const own = narrow(plain, ({ name }) => step.record?.some(({ noun }) => speaksOf(name, noun)));
  // The same toolbar may stand above and below.
  const isCopy = ({ name, facts }: ObservedRow) =>
    name === own[0]?.name && facts.href === own[0].facts.href && !/#$/.test(facts.href ?? '#');
  return own.every(isCopy) ? own.slice(0, 1) : own;
}

/** The list of actions for the ticked rows that has this verb, and the move that uses it. */
function bulkMove(step: DoStep, { page }: Scene): Move | undefined {
  const rows = inReadingOrder(page.rows);
  const isVerb = (label: string) => commands(label, step.verb, step.record, page);
  for (const list of rows.filter(({ facts }) => !facts.column)) {
    const isRadio = list.role === 'radio';
    const fitting = (isRadio ? [list.name] : (list.options ?? [])).filter(isVerb);
    const [option, twin] = narrow(fitting, (each) => mentions(each, step.verb));
    const next = rows.slice(rows.indexOf(list) + 1).find(({ role }) => role === 'button');
    const apply =
      next && inSameForm(next, list) && begins('bulkApply', next.name) ? next : undefined;
    if (!option || twin || (isRadio && !apply)) {
      continue;
    }
    if (apply && (isRadio ? isTicked(list) : list.value === option)) {
      return advance('CLICK', apply);
    }
    return isRadio ? prepare('CLICK', list) : (apply ? prepare : advance)('SELECT', list, option);
  }
  return undefined;
}

export function doToRecord(step: DoStep, scene: Scene): Move {
  const { page, made, tried, revealed } = scene;
  if (made.length > 0) {
    return step.after === 'written' ? confirmWrite(step, scene) : MET;
  }
  const held = inHand(step, scene);
  // On its own page, Delete would do more than take it out of a list.
  const takesOut =
    step.record?.some(({ from }) => from !== undefined) && begins('clearsField', step.verb);
  const {
    controls = [],
    opener,
    isOpen,
  } = takesOut ? { ...held, opener: undefined, isOpen: false } : held;
  const what = `"${step.verb}" for it`;
  // A box that is called as its column is, such as Featured, is a state of the record.
  const isState = (row: ObservedRow) => row.name === row.facts.column && !selectsRow(row);
  const [box] = narrow(
    controls
      .filter(
        ({ role, facts }) =>
          (role === 'checkbox' && (facts.listed || facts.column)) || facts.toggles,
      )
      .filter((row) => !isState(row)),
    selectsRow,
  );
  // A toolbar acts on every record that is ticked.
  const hasOthers = page.rows.some(
    (row) =>
      row !== box && row.facts.box.x === box?.facts.box.x && row.role === box.role && isTicked(row),
  );
  const isSelected = box !== undefined && isTicked(box) && !hasOthers;
  const general = page.rows.filter(
    (row) => !controls.includes(row) && staysOnRecord(row, step, scene),
  );
  // In a list, a link with the verb's word is a filter.
  const toolbar = general.filter(
    ({ role, facts }) => role === 'button' || !/^http[^#]*$/.test(facts.href ?? ''),
  );
  const last = tried.findLast(({ row }) => row)?.row;
  // Ticking the row may have brought up a menu of what can be done to it.
  const isForTicked = (row: ObservedRow) =>
    isSelected &&
    row.role === 'button' &&
    !row.facts.column &&
    !isSiteWide(row) &&
    (opensMenu(row) || row.facts.popup === true || contains('selectedRecords', row.name)) &&
    cameWithEntry(row, tried);
  const isOwn =
    last &&
    (controls.some(({ idx }) => idx === last.idx) ||
      isForTicked(last) ||
      (isOpen && (opensMenu(last) || hides(last, step, scene))));
  const menu = isOwn && !isInput(last) ? revealed : [];
  // A page's command for all is that of whichever list it shows.
  const isShown =
    !says('marksAll', step.verb) ||
    isPageOf(step.record ?? [], page) ||
    (opener !== undefined && hasState(opener, 'current', 'selected'));
  // A name that is only in a field may be that of whoever the record is for.
  const isTitled =
    scene.acts.length > 0 ||
    !meaningOfLabel(step.verb).irreversible ||
    step.record?.some(
      ({ words, noun }) => noun || !words || mentions(titlesOf(page), textOf(words)),
    );
  const places = [
    controls,
    menu.filter(({ facts }) => !facts.column),
    isOpen && isShown && isTitled && !hasOthers ? general : isSelected ? toolbar : [],
  ];
  const rows = places.map((each) => commandsIn(each, step, scene)).find((each) => each.length > 0);
  const bulk = box && !hasOthers ? bulkMove(step, scene) : undefined;
  if (bulk && isSelected) {
    return bulk;
  }
  const hiding = [...controls, ...(isOpen ? general : [])].find(
    (row) => hides(row, step, scene) && !hasState(row, 'expanded') && !wasTried(scene, row),
  );
  if (hiding && !rows) {
    return prepare('CLICK', hiding);
  }
  if (rows) {
    return withOne({ rows }, what, scene, (row) => advance('CLICK', row));
  }
  const hasToolbar = toolbar.some(({ name }) => commands(name, step.verb, step.record, page));
  // A page that was come back to has new rows.
  const isSame = (one?: ObservedRow, other?: ObservedRow) =>
    isSameRow(one, other) ||
    (one?.facts.rowText &&
      one.name === other?.name &&
      one.facts.rowText === other.facts.rowText &&
      one.role === other.role);
  const untried = (row?: ObservedRow) =>
    tried.some((act) => did(act, 'CLICK') && isSame(act.row, row)) ? undefined : row;
  if (box && !hasOthers && !isTicked(box) && untried(box) && (bulk || hasToolbar)) {
    return prepare('CLICK', box);
  }
  // What is done to a ticked row is surely done to the record. Its own page has a Delete for each of its parts too.
  const mayTick =
    box?.facts.picksRow &&
    !hasOthers &&
    !isTicked(box) &&
    !isOpen &&
    meaningOfLabel(step.verb).irreversible;
  // A row may show its actions only under the pointer.
  const [first] = opener ? [opener] : controls;
  const isRow = first?.facts.rowText || first?.role === 'generic';
  if (isRow && !isOpen && !tried.some((act) => did(act, 'HOVER'))) {
    return absent(what, prepare('HOVER', first));
  }
  const edits = ({ name, facts }: ObservedRow) => says('editButtons', name) && !facts.submits;
  const way = isOpen
    ? deeper(step, scene)
    : (untried(controls.find(opensMenu)) ??
      untried(page.rows.find(isForTicked)) ??
      (mayTick ? untried(box) : undefined) ??
      untried(did(tried.at(-1), 'HOVER') ? undefined : menu.find(edits)) ??
      untried(opener) ??
      untried(menu.find(edits)) ??
      untried(controls.find(edits)) ??
      (hasOthers ? undefined : untried(box)));
  // The box of a to-do would mark it as done.
  if (way && way === box && meaningOfLabel(step.verb).irreversible) {
    return absent(what, guess(way));
  }
  const next = way ? prepare('CLICK', way) : contextMenuOf(opener, scene);
  return absent(what, next);
}
