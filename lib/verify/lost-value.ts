/** Text in a list's search box or in a picker may look like the field's value, and never become it. */
import { isSearchBox } from '../language/controls';
import { mentions } from '../language/terms';
import { holds } from '../language/values';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isField, isInput, isList } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Evidence } from './evidence';

const accepted = (act: StepRecord) =>
  (act.traffic?.sent ?? []).filter(({ outcome }) => outcome === 'accepted');

/** It may have picked a suggestion, or put the form back. */
const mayRevise = (act: StepRecord) =>
  did(act, 'PRESS')
    ? act.value !== 'Tab'
    : did(act, 'CLICK', 'DOUBLE_CLICK') && !(act.row && isInput(act.row));

function wasLost(entry: StepRecord, row: ObservedRow, { acts, observation }: Evidence): boolean {
  const [later, text] = [acts.slice(acts.indexOf(entry) + 1), entry.value ?? ''];
  const isOwn = (each?: ObservedRow) => each?.idx === row.idx;
  const saves = (act: StepRecord) =>
    act.once &&
    act.before.url === entry.before.url &&
    (!act.row?.facts.form?.native || inSameForm(act.row, row)) &&
    mainWrites(act.traffic).some((write) => accepted(act).includes(write));
  const save = later.find(saves);
  const sent = save?.before.fields?.find(isOwn);
  const isSetAgain = later.some((act) => isOwn(act.row) && did(act, 'TYPE_TEXT', 'SELECT'));
  const carried = [entry, ...later].flatMap(accepted).map((write) => write.carried?.[row.idx]);
  if (!save || !sent || isSetAgain || carried.includes('new') || holds(row, row.value, text)) {
    return false;
  }
  if (isSearchBox(row)) {
    // What is only searched for in a form, and never picked, is not saved with it.
    return save === later[0] && !row.facts.form?.search && sent.value === text;
  }
  const wasRevised = later.slice(0, later.indexOf(save)).some(mayRevise);
  const isBack = (field?: ObservedRow) =>
    row.value !== '' && !row.value.endsWith('…') && field?.value === row.value;
  if (carried.includes('old') && !carried.includes('other')) {
    // A suggestion that was picked for an empty box may be sent under any name.
    return !wasRevised || (row.value !== '' && sent.value !== row.value);
  }
  // A form for new records goes back to its defaults, so only a list is judged after the save.
  const hasGoneBack =
    isBack(sent) ||
    ((isList(row) || row.role === 'combobox') && isBack(observation.rows.find(isOwn)));
  const isShown = mentions(observation.text, text) && !mentions(entry.before.text, text);
  return hasGoneBack && did(entry, 'TYPE_TEXT') && !wasRevised && !isShown;
}

/** A field that was given a value, and whose form was then saved with the old one. */
export function lostValue(evidence: Evidence): ObservedRow | undefined {
  return evidence.acts.find((act) => {
    const { row, isLook, value } = act;
    const isEntry = did(act, 'TYPE_TEXT', 'SELECT') && !isLook && value !== null;
    const isPart = row && isField(row) && !row.facts.secret;
    return isEntry && isPart && wasLost(act, row, evidence);
  })?.row;
}
