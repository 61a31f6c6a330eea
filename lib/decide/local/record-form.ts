/** Reaches the form of a record, and keeps a step to the fields that are the record's. */

import { isSpare, isUnlabelled } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, isWord, says, without } from '../../language/lexicon';
import { editedBy } from '../../language/opened-fields';
import { addressWords, commands, hasStems, speaksOf } from '../../language/records';
import { keyOf, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { narrow } from '../../language/values';
import { verbOf } from '../../language/verbs';
import { isCalled } from '../../language/views';
import type { FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput, rowsOfForm } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findSettings } from '../../resolve/find-setting';
import { hides, isTab } from './hidden';
import { among, canTake, holders } from './holders';
import { inHand } from './locate';
import { absent, guess, MET, type Move, prepare, type Scene, wasTried } from './move';
import { editOfPart, furtherOpener } from './openers';
import {
  contextMenuOf,
  isBesideSettings,
  isInOtherPanel,
  leadsHere,
  opensMenu,
  staysOnRecord,
  wasOpened,
} from './record-page';
import { MOST_OPENINGS } from './reveal';
import { nearestPlaces } from './twins';

/** The tabs of a form are each a quick and sure look, so more of them are tried than of menus. */
const MOST_TABS = 14;

/** The page as a step on a record sees it: its own row, then its form without the tables in it, and filled rows before a blank one, which is for a further value. */
export function ofRecord(step: Step, scene: Scene): Scene {
  const all = holders(step, scene.page.rows, scene);
  const own = holders(step, inHand(step, scene).controls ?? [], scene);
  const joins = 'pairs' in step && step.pairs.some(({ value }) => value.joins);
  const spares = all.filter((row) => isSpare(row, scene.page.rows));
  // An order's page has its own status, and that of its lines.
  const ofSort = all.filter(({ name }) => step.record?.some(({ noun }) => speaksOf(name, noun)));
  const places = [
    own,
    joins ? spares : [],
    ofSort,
    all.filter(({ facts }) => !facts.column),
    all.filter((row) => !spares.includes(row)),
  ];
  const scoreIn = (rows: ObservedRow[]) =>
    'pairs' in step
      ? findSettings(step, { ...scene.page, rows })[0]?.score
      : canTake(step, among(rows, scene));
  const fits = (rows: ObservedRow[]) =>
    scoreIn(rows) && (rows === own || scoreIn(rows) === scoreIn(all));
  return among(places.find(fits) ?? all, scene);
}

/** Of fields with one name, a new thing's are those in the form that adds. */
export function ofNewThing(step: Step, scene: Scene): Scene {
  const isNew = scene.plan.parts.some(({ readings }) =>
    readings.some((steps) => steps.includes(step) && steps.at(-1)?.kind === 'create'),
  );
  const adds = ({ facts }: ObservedRow) => begins('newThing', facts.form?.submitName ?? '');
  const own = among(isNew ? scene.page.rows.filter(adds) : [], scene);
  return isNew && canTake(step, own) ? own : scene;
}

/** The tab "Emergency contact" has somebody else's phone. */
function isOfAnother(row: ObservedRow): boolean {
  return isTab(row) && isWord(terms(row.name).slice(1).at(-1), 'personNoun');
}

/** A picture that says little, such as a wrench, may be a link whose address says what it is for. */
function isEditIcon(row: ObservedRow): boolean {
  const path = addressWords(row.facts.href).replace(/\?.*/, '');
  return isUnlabelled(row) && isWord(terms(path).at(-1), 'edits');
}

export function findRecordForm(step: FindStep, scene: Scene): Move {
  const { page, upcoming, tried, revealed } = scene;
  const { controls = [], opener, isOpen } = inHand(step, scene);
  const rows = isOpen
    ? page.rows.filter((row) => !(row.facts.listed && row.facts.column))
    : controls;
  if (upcoming.some((next) => canTake(next, among(holders(next, rows, scene), scene)))) {
    return MET;
  }
  const fields = upcoming.flatMap((next) => ('pairs' in next ? next.pairs : []));
  const isField = (label = '') =>
    fields.some(({ field }) => field && isCalled(label, textOf(field.words)));
  // The record has such a field itself, though locked. The phone of one of its addresses is another.
  const isLocked = isOpen && page.rows.some((row) => isInput(row) && isField(row.name));
  const mayOpen = (row: ObservedRow) =>
    !(isLocked && isInOtherPanel(row, step, scene)) &&
    !isInput(row) &&
    (!row.facts.submits ||
      (row.facts.form?.method === 'get' &&
        begins('edits', row.name) &&
        !rowsOfForm(row, page.rows).some(isInput))) &&
    !hasState(row, 'disabled', 'expanded') &&
    !meaningOfLabel(row.name).irreversible &&
    !leadsHere(row, page) &&
    !isOfAnother(row) &&
    !wasOpened(row, scene);
  const general = isOpen ? page.rows.filter((row) => staysOnRecord(row, step, scene)) : [];
  const opened = tried.at(-1)?.row;
  const menu = revealed.filter(
    ({ facts }) => opened && (facts.region === 'menu' || (opensMenu(opened) && !facts.column)),
  );
  const openers = [...new Set([...menu, ...controls, ...general])].filter(mayOpen);
  // A column's heading has a field's name too.
  const isLabel = (row: ObservedRow) =>
    row.role === 'generic' &&
    ![...menu, ...controls].includes(row) &&
    !verbOf(row.name) &&
    !row.facts.popup &&
    !hasState(row, 'collapsed');
  const [way] = (step.ways ?? []).flatMap(({ words }) =>
    nearestPlaces(
      openers.filter(
        (row) => commands(row.name, textOf(words), step.record, page) && !isLabel(row),
      ),
      scene,
    ),
  );
  const isWay = (label: string) =>
    step.ways?.some(({ words }) => commands(label, textOf(words), step.record, page));
  // A page may have an Edit beside each of its fields.
  const isOwn = ({ facts: { column, group } }: ObservedRow) =>
    !column && (!group || group === page.heading || isField(group) || says('ownPart', group));
  const beside = isOpen
    ? page.rows.find((row) => mayOpen(row) && isOwn(row) && isField(editedBy(row)))
    : undefined;
  // A dialog that adds something has fields of the same names.
  const hiding = (isOpen ? page.rows : controls).find(
    (row) =>
      mayOpen(row) &&
      (openers.includes(row) || isTab(row)) &&
      !begins('newThing', row.name) &&
      upcoming.some((next) => hides(row, next, scene)),
  );
  const renames = upcoming.some((next) => 'renames' in next && next.renames);
  // A title may turn into its field when it is clicked.
  const title = page.rows.find(
    (row) =>
      isOpen &&
      renames &&
      row.role === 'generic' &&
      !row.facts.href &&
      !row.facts.column &&
      mayOpen(row) &&
      (step.record ?? []).some(
        ({ words }) => keyOf(row.name) === keyOf(textOf(words ?? page.heading ?? '')),
      ),
  );
  const section =
    openers.find(({ name }) => says('mainSettings', name)) ??
    openers.find((row) => isBesideSettings(row, scene));
  const folded = general.filter(
    (row) =>
      mayOpen(row) &&
      !row.facts.popup &&
      (hasState(row, 'collapsed') || (row.role === 'tab' && !hasState(row, 'selected'))),
  );
  // A row that is no link may do nothing when it is clicked, so its menu comes first.
  const entrance =
    isOpen || (opener && !mayOpen(opener) && wasTried(scene, opener)) ? undefined : opener;
  const link = entrance?.facts.href ? entrance : undefined;
  const more = openers.find(opensMenu);
  // What a menu holds may be known without opening it.
  const isKnown = isOpen && more?.facts.hides?.[0] && !more.facts.hides.some(isWay);
  // A form that is showing may keep the field under another of its tabs.
  const isEditing =
    isOpen && page.rows.some((row) => isInput(row) && row.facts.form?.method === 'post');
  const tabs = page.rows.filter(
    (row) => isEditing && isTab(row) && !hasState(row, 'selected') && mayOpen(row),
  );
  const asked = upcoming.flatMap((next) =>
    'pairs' in next ? next.pairs.map(({ field }) => field) : [next.target],
  );
  const isAsked = (term: string) =>
    asked.some((field) => hasStems(textOf(field?.words ?? ''), term));
  const [tab] = narrow(tabs, ({ name }) => without('stopWord', name).some(isAsked));
  const next =
    hiding ??
    beside ??
    (isOpen ? editOfPart(upcoming, scene) : undefined) ??
    way ??
    (isOpen ? undefined : openers.find(isEditIcon)) ??
    tab ??
    (renames ? (more ?? link) : (link ?? (isKnown ? undefined : more))) ??
    entrance ??
    title ??
    section ??
    folded[0];
  // A row may show its actions only under the pointer.
  const [first] =
    isOpen || way || link || more || tried.some((act) => did(act, 'HOVER')) ? [] : controls;
  const further = isOpen && !next ? furtherOpener(scene) : undefined;
  // "Change plan" may do so at once, and show no form.
  const open = (row: ObservedRow) => (row.facts.submits ? guess(row) : prepare('CLICK', row));
  const move = first
    ? prepare('HOVER', opener ?? first)
    : next
      ? open(next)
      : further
        ? guess(further)
        : contextMenuOf(opener, scene);
  return absent(
    'the field, or a way to it such as "Edit"',
    tried.filter(({ isLook }) => !isLook).length <
      (next && next === tab ? MOST_TABS : MOST_OPENINGS)
      ? move
      : undefined,
  );
}
