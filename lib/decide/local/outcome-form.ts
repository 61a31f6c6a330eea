/** Reaches the form of a record or a setting, keeps its steps to that form, and saves it. */
import { isTextArea, signsIn } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, says } from '../../language/lexicon';
import { addressWords, commands, hasStems } from '../../language/records';
import { textOf } from '../../language/tokens';
import type { DoStep, FindStep, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inSameForm, isInput, isTextField } from '../../protocol/row-kinds';
import { mainWrites } from '../../protocol/writes';
import { isSiteWide } from '../../resolve/find-record';
import { confirmWrite } from './confirm';
import { sendForm } from './forms';
import { inHand } from './locate';
import { absent, MET, type Move, prepare, type Scene } from './move';
import { contextMenuOf, opensMenu, staysOnRecord } from './record-verb';
import { MOST_OPENINGS } from './reveal';
import { setField, tick } from './set';
import { nearestPlaces } from './twins';

const among = (rows: ObservedRow[], scene: Scene): Scene => ({
  ...scene,
  page: { ...scene.page, rows },
});

function canTake(step: Step, scene: Scene): boolean {
  const fresh = { ...scene, tried: [], made: [] };
  const move =
    'pairs' in step ? setField(step, fresh) : 'on' in step ? tick(step, fresh) : undefined;
  return move !== undefined && move.kind !== 'absent';
}

/** What can hold a value of the record or the setting: no filter, no link, and no form that makes something new. */
function holders(step: Step, rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const mayAdd = 'by' in step && step.by === 'typing';
  const renames = 'pairs' in step && step.renames;
  const isName = (value: string) =>
    step.record?.some(({ words }) =>
      words ? hasStems(value, textOf(words)) : hasStems(page.title, value),
    );
  return rows.filter((row) => {
    const { form, popup } = row.facts;
    const makesNew = begins('newThing', form?.submitName ?? '') && !mayAdd;
    const holds = mayAdd
      ? isTextArea(row) || says('remarkFields', form?.submitName ?? '')
      : renames
        ? isTextField(row) && isName(row.value)
        : isInput(row) || popup || row.role === 'option';
    return (
      holds &&
      !form?.search &&
      (step.record || form?.method !== 'get') &&
      !makesNew &&
      !signsIn(row) &&
      !isSiteWide(row)
    );
  });
}

/** The page as a step on a record sees it: the fields in its own row, if that has the one asked for. */
export function ofRecord(step: Step, scene: Scene): Scene {
  const own = among(holders(step, inHand(step, scene).controls ?? [], scene), scene);
  return canTake(step, own) ? own : among(holders(step, scene.page.rows, scene), scene);
}

/** On the start page any form will do. One that was found elsewhere must be there to change something. */
export function findSetting(scene: Scene): Move {
  const { page, upcoming, looks } = scene;
  const keepsChanges = ({ facts: { form } }: ObservedRow) =>
    !form?.submitName || contains('keepsChanges', form.submitName);
  const rowsFor = (next: Step) =>
    looks.length > 0 ? holders(next, page.rows, scene).filter(keepsChanges) : page.rows;
  return upcoming.some((next) => canTake(next, among(rowsFor(next), scene)))
    ? MET
    : absent('the setting');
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

export function findRecordForm(step: FindStep, scene: Scene): Move {
  const { page, upcoming, tried, revealed } = scene;
  const { controls = [], opener, isOpen } = inHand(step, scene);
  const rows = isOpen
    ? page.rows.filter((row) => !(row.facts.listed && row.facts.column))
    : controls;
  if (upcoming.some((next) => canTake(next, among(holders(next, rows, scene), scene)))) {
    return MET;
  }
  const mayOpen = (row: ObservedRow) =>
    !isInput(row) &&
    !row.facts.submits &&
    !hasState(row, 'disabled', 'expanded') &&
    !meaningOfLabel(row.name).irreversible &&
    !tried.some((act) => act.row?.name === row.name);
  const general = isOpen ? page.rows.filter((row) => staysOnRecord(row, step, scene)) : [];
  const menu = revealed.filter(({ facts }) => tried.length > 0 && facts.region === 'menu');
  const openers = [...new Set([...menu, ...controls, ...general])].filter(mayOpen);
  const [way] = (step.ways ?? []).flatMap(({ words }) =>
    nearestPlaces(
      openers.filter(({ name }) => commands(name, textOf(words), step.record, page)),
      scene,
    ),
  );
  const folded = general.filter(
    (row) =>
      mayOpen(row) &&
      !row.facts.popup &&
      (hasState(row, 'collapsed') || (row.role === 'tab' && !hasState(row, 'selected'))),
  );
  const next = way ?? (isOpen ? undefined : opener) ?? openers.find(opensMenu) ?? folded[0];
  const move = next ? prepare('CLICK', next) : contextMenuOf(opener, scene);
  return absent(
    'the field, or a way to it such as "Edit"',
    tried.filter(({ isLook }) => !isLook).length < MOST_OPENINGS ? move : undefined,
  );
}

/** Presses the save of the form that was just changed, unless the page sent the change as it was made. */
export function save(step: DoStep, scene: Scene): Move {
  const { page, acts, made } = scene;
  const since = acts.slice(acts.findLastIndex(({ once, row }) => once && row && !isInput(row)) + 1);
  const entry = since.findLast(
    ({ row, isLook }) =>
      row && !isLook && (isInput(row) || row.role === 'option' || row.facts.popup),
  );
  if (made.length > 0) {
    return confirmWrite(step, scene);
  }
  // A form with a button of its own may only have asked the server how to redraw itself.
  const hasButton = Boolean(entry?.row?.facts.form?.submitName) && entry?.before.url === page.url;
  if (!entry || (mainWrites(entry.traffic).length > 0 && !hasButton)) {
    return MET;
  }
  const inForm = page.rows.filter((row) => inSameForm(row, entry.row));
  const isOwed = step.record !== undefined || acts.some(({ isLook }) => isLook);
  // On the start page the user may be filling in a form, unless that is one of settings or edits something.
  const about = [
    page.title,
    addressWords(page.url),
    entry.row?.facts.form?.title,
    entry.row?.facts.group,
  ].join(' ');
  const first = since.find(({ row, isLook }) => row && !isLook && isInput(row));
  const wasFilledIn = first?.before.fields?.some(
    (row) => isTextField(row) && row.value && inSameForm(row, entry.row),
  );
  const isSettings =
    (wasFilledIn && entry.row?.facts.form?.method === 'post') ||
    (['siteSettings', 'ownSettings', 'edits'] as const).some((each) => contains(each, about));
  const saves = page.rows.filter(
    ({ name }) => (isOwed || isSettings) && begins('saveButton', name),
  );
  const rows = isOwed ? inForm : inForm.filter((row) => saves.includes(row));
  const move = (hasButton ? [rows] : [saves, rows])
    .filter((each) => each.length > 0)
    .map((each) => sendForm(step, among(each, scene)))
    .find(({ kind }) => kind !== 'absent');
  const isKept = !isOwed || entry.receipt.effects.includes('storage');
  if (move?.kind === 'act') {
    return move.purpose === 'finish' ? { ...move, purpose: 'advance' } : move;
  }
  return move ?? (isKept ? MET : absent('a button to save the change'));
}
