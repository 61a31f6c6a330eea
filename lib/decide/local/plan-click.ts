import type { ClickAction, SubmitAction, TickAction } from '../../goal/action';
import { hasState, isField, isTextField, isTickable, isTicked } from '../../goal/match/kinds';
import { pagedResult } from '../../goal/match/paging';
import { serves } from '../../goal/match/serves';
import { submitScore } from '../../goal/match/submitting';
import { confirmations, findClicked, findTicked, isAlreadyAt } from '../../goal/match/widgets';
import type { ObservedRow } from '../../protocol/row';
import {
  absent,
  advance,
  doubt,
  finish,
  MET,
  type Move,
  nearestPlaces,
  type Scene,
  wasTried,
  withOne,
} from './move';

/** "Delete the invoice" is not over while the page asks "Are you sure?". */
function afterVerb(action: ClickAction, scene: Scene): Move {
  const last = scene.tried.at(-1);
  const wasAsked = last?.before.modal !== undefined || last?.row?.facts.region === 'dialog';
  const [button, twin] = confirmations(action.target.tokens[0]?.terms[0] ?? '', scene.page);
  const goalAnswers = scene.upcoming.some(
    (next) => next.kind !== 'click' || findClicked(next, scene.page.rows) !== undefined,
  );
  return button && !twin && !wasAsked && !goalAnswers ? finish('CLICK', button) : MET;
}

export function planClick(action: ClickAction, scene: Scene): Move {
  const what = `"${action.target.text}"`;
  const clicked = scene.tried.flatMap((step) =>
    step.receipt.op === action.op && step.row ? step.row : [],
  );
  const before = findClicked(action, clicked);
  const wasMade = scene.tried.some((step) => serves(step, action, scene.task));
  if (wasMade && !before?.every && action.manner === 'verb') {
    return afterVerb(action, scene);
  }
  const found = findClicked(action, scene.page.rows);
  if (found?.every || before?.every) {
    const next = found?.rows.find((row) => !wasTried(scene, row) && !hasState(row, 'disabled'));
    return next ? advance(action.op, next) : MET;
  }
  if (
    action.manner === 'place' &&
    isAlreadyAt(action.target, scene.page) &&
    found?.rows[0]?.role !== 'button'
  ) {
    return MET;
  }
  if (!found) {
    const result = pagedResult(action.target, scene.page.rows, scene.tried);
    return result?.row ? finish(action.op, result.row) : absent(what);
  }
  const rows = action.manner === 'place' ? nearestPlaces(found.rows, scene) : found.rows;
  return withOne({ rows }, what, scene, (row) => {
    const isSo = {
      expand: hasState(row, 'expanded'),
      collapse: hasState(row, 'collapsed'),
      place: hasState(row, 'expanded') || (row.role === 'tab' && hasState(row, 'selected')),
      focus: false,
      verb: false,
    };
    if (action.manner && isSo[action.manner]) {
      return MET;
    }
    if (
      action.manner === 'expand' &&
      row.role === 'menuitem' &&
      row.facts.region === 'menu' &&
      !wasTried(scene, row)
    ) {
      return finish('HOVER', row);
    }
    return action.manner === 'verb' ? advance(action.op, row) : finish(action.op, row);
  });
}

/** Clicks a box only when it is wrong, and looks again afterwards. */
export function setTicks(rows: ObservedRow[], on: boolean, scene: Scene): Move {
  const wrong = rows.find((row) => isTicked(row) !== on || hasState(row, 'mixed'));
  if (!wrong) {
    return MET;
  }
  if (wrong.role === 'radio' && !on) {
    return doubt(
      'blocked',
      `"${wrong.name}" is a radio button, which only choosing another one clears.`,
    );
  }
  const clicks = scene.tried.filter(
    (step) => step.row?.idx === wrong.idx && !hasState(step.row, 'mixed'),
  );
  return clicks.length > 0
    ? doubt('stuck', `"${wrong.name}" was clicked, and is still ${on ? 'not ' : ''}ticked.`)
    : advance('CLICK', wrong);
}

export function planTick(action: TickAction, scene: Scene): Move {
  const what = `the box "${action.target.text}"`;
  const found = findTicked(action, scene.page.rows);
  if (found?.every) {
    return setTicks(
      found.rows.filter((row) => !hasState(row, 'disabled')),
      action.on,
      scene,
    );
  }
  // A list may drop an item as soon as it is ticked.
  const clicked = scene.tried.find((step) => serves(step, action, scene.task))?.row;
  if (clicked) {
    return setTicks(
      scene.page.rows.filter((row) => row.idx === clicked.idx),
      action.on,
      scene,
    );
  }
  const [row, twin] = found?.rows ?? [];
  if (row && !twin && isTicked(row) === action.on && !hasState(row, 'mixed')) {
    return MET;
  }
  return found
    ? withOne(found, what, scene, (box) => setTicks([box], action.on, scene))
    : absent(what);
}

export function planSubmit(action: SubmitAction, scene: Scene): Move {
  const last = scene.steps.findLast(
    (step) => step.row && (isField(step.row) || isTickable(step.row)),
  );
  const field = scene.page.rows.find(
    (row) => row.idx === last?.row?.idx && row.name === last.row.name,
  );
  const scored = scene.page.rows.map((row) => ({
    row,
    score: submitScore(action, row, field ? [field] : []),
  }));
  const best = Math.max(0, ...scored.map(({ score }) => score));
  const rows = scored.filter(({ score }) => score > 0 && score === best).map(({ row }) => row);
  const takesEnter = field && isTextField(field) && field.facts.tag !== 'textarea';
  if (action.verb === 'search' && field && (rows.length !== 1 || rows[0]?.role === 'link')) {
    return finish('PRESS', field, 'Enter');
  }
  if (rows.length === 0 && takesEnter && !field.facts.form?.submitName) {
    return finish('PRESS', field, 'Enter');
  }
  return withOne({ rows }, `a button to ${action.verb}`, scene, (row) => finish('CLICK', row));
}
