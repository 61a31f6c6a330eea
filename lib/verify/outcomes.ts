import { isSearchBox } from '../language/controls';
import { meaningOfLabel } from '../language/labels';
import { begins, contains, says } from '../language/lexicon';
import { onlySelected, openedMenu } from '../language/places';
import { showsWords } from '../language/printed-goal';
import { mentions, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import type { DoStep, GoStep, Step } from '../protocol/plan';
import type { ObservedRow, RowState } from '../protocol/row';
import {
  hasState,
  inModal,
  inSameForm,
  isField,
  isTextField,
  isTicked,
} from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { isProblem } from '../wording/problem';
import { type Evidence, followsLiveSearch, hadEffect } from './evidence';
import { FIT, fitOf, rowsMeant } from './means';
import { showsView } from './viewed';
import { asksForCode } from './written';

const canScroll = ({ op }: GoStep, { observation }: Evidence) =>
  observation.canScroll[op === 'SCROLL_UP' ? 'up' : 'down'];

/** The act had an effect, or is of a kind that need not show one. */
export function wasSeen(act: StepRecord, { observation, acts }: Evidence): boolean {
  const { row, receipt, value } = act;
  const isPassed = receipt.result === 'ok' || act !== acts.at(-1);
  const hasFocus = row && isField(row) && (isPassed || observation.focused === row.idx);
  const needsNoEffect =
    did(act, 'SCROLL_UP', 'SCROLL_DOWN') ||
    (did(act, 'PRESS') && value === 'Tab') ||
    followsLiveSearch(act, acts) ||
    // A menu that a style sheet opens changes nothing in the document.
    (did(act, 'HOVER') && isPassed) ||
    (did(act, 'CLICK') && (hasFocus || (row?.role === 'tab' && hasState(row, 'selected'))));
  // A click on a file chooser's button only leads to the choice.
  const led =
    isProblem(receipt.problem, 'act.no-effect/opens-chooser') &&
    did(acts[acts.indexOf(act) + 1], 'UPLOAD');
  const wasTaken = receipt.result === 'ok' && did(act, 'DIALOG', 'UPLOAD', 'BACK');
  return hadEffect(act) || wasTaken || led || (receipt.result !== 'unknown' && needsNoEffect);
}

/** "Book the flight" is not over when its click has only brought up a question, or a form to fill in. */
function raisedMore({ verb }: DoStep, act: StepRecord, { observation }: Evidence): boolean {
  const [row, fields] = [act.row, act.before.fields];
  const agrees = (name: string) => begins('agrees', name) || terms(name)[0] === terms(verb)[0];
  const confirms = (each: ObservedRow) =>
    each.role === 'button' && inModal(each, observation) && agrees(each.name);
  const hadValues = fields?.some((field) => inSameForm(field, row) && field.value) ?? true;
  const hasSentForm = hadValues || row?.facts.submits || !did(act, 'CLICK');
  const mayOpenForm =
    hasSentForm ||
    (mainWrites(act.traffic).some(({ outcome }) => outcome === 'accepted') &&
      act.once &&
      act.before.url !== observation.url) ||
    begins('onlyOpens', verb) ||
    begins('signOut', verb);
  const isLoss = meaningOfLabel(row?.name ?? '').irreversible;
  const isNewField = (each: ObservedRow) =>
    isTextField(each) && !isSearchBox(each) && !fields?.some(({ name }) => name === each.name);
  return observation.rows.some(
    (each) =>
      confirms(each) ||
      (isLoss && asksForCode(each, act, observation)) ||
      (!mayOpenForm && isNewField(each)),
  );
}

/** A file that was only chosen is not uploaded while the page offers a button for that. */
function isUnsent({ row, receipt }: StepRecord, { observation }: Evidence): boolean {
  const sends = ({ idx, ops, role, name }: ObservedRow) =>
    role === 'button' &&
    idx !== row?.idx &&
    !ops.includes('UPLOAD') &&
    begins('startsUpload', name);
  return !/request|navigation/.test(receipt.effects.join()) && observation.rows.some(sends);
}

const closesMenu = (step: Step) =>
  step.kind === 'open' && step.state === 'collapsed' && says('theMenu', step.target.words);

/** A page that has been drawn anew has no menu open either. */
function isMenuClosed({ acts, observation }: Evidence): boolean {
  const menu = openedMenu(acts, observation);
  return menu ? hasState(menu, 'collapsed') : acts.some(({ row }) => row?.facts.popup);
}

/** The act only began the step: there is more to scroll or to send, or what it raised was turned down. */
export function isUnfinished(act: StepRecord, step: Step, evidence: Evidence): boolean {
  const { acts, observation, task } = evidence;
  const next = acts[acts.indexOf(act) + 1];
  const refuses = next?.row && !isField(next.row) && begins('refuses', next.row.name);
  if (did(next, 'DIALOG') ? next?.value === 'dismiss' : refuses) {
    return !contains('refuses', task.goal);
  }
  if (closesMenu(step)) {
    return !isMenuClosed(evidence);
  }
  if (step.after !== 'finished' || (next && step.kind !== 'go')) {
    return false;
  }
  if (step.kind === 'go') {
    const last = acts.findLast((each) => did(each, step.op));
    const hasMore = last === acts.at(-1) && canScroll(step, evidence);
    return act.row ? last?.receipt.effects.length !== 0 : hasMore;
  }
  if ('verb' in step) {
    return !inModal(act.row, act.before) && raisedMore(step, act, evidence);
  }
  return step.kind === 'set' ? isUnsent(act, evidence) : onlySelected(act, observation);
}

/** Some steps ask for a condition of the page, which may hold with no act. */
export function holdsAlready(step: Step, evidence: Evidence): boolean {
  const { observation, task, text, acts } = evidence;
  const { target = { words: '' }, after } = step;
  const words = textOf(target.words);
  if (step.kind === 'find' && step.view) {
    return showsView(step.view, evidence);
  }
  if (step.kind === 'press' && step.op === 'CLICK') {
    // A file chooser needs no click where it is given its file.
    return acts.some((act) => did(act, 'UPLOAD') && act.row && fitOf(target, act.row) > FIT.none);
  }
  if (step.kind === 'find') {
    const texts = [text.all, ...(after === 'gone' ? [] : acts.map(({ before }) => before.text))];
    const isShown = texts.some((text) => showsWords({ ...observation, text }, words, task.goal));
    return after === 'nothing' || isShown === (after === 'shown');
  }
  if (step.kind === 'go') {
    return step.op !== 'BACK' && !step.target && !canScroll(step, evidence);
  }
  if (closesMenu(step)) {
    return isMenuClosed(evidence);
  }
  const rows = rowsMeant(target, observation.rows).filter((row) => fitOf(target, row) >= FIT.named);
  const all = (isSo: (row: ObservedRow) => boolean) => rows.length > 0 && rows.every(isSo);
  if (step.kind !== 'open') {
    return step.kind === 'do' && all((row) => isTicked(row) && mentions(words, row.name));
  }
  const states: RowState[] = step.state ? [step.state] : ['expanded', 'selected', 'current'];
  return all((row) => hasState(row, ...states));
}
