import type { ClickAction } from '../../goal/action';
import { confirmations } from '../../goal/match/dialogs';
import { hasState } from '../../goal/match/kinds';
import { pagedResult } from '../../goal/match/paging';
import { serves } from '../../goal/match/serves';
import { findClicked, isAlreadyAt, onlySelected } from '../../goal/match/targets';
import {
  absent,
  advance,
  finish,
  MET,
  type Move,
  nearestPlaces,
  type Scene,
  wasTried,
  withOne,
} from './move';
import { preferRevealed } from './revealed';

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
  const last = scene.tried.at(-1);
  if (action.manner === 'expand' && last?.receipt.op === 'HOVER' && last.row) {
    return scene.revealed.length > 0 ? MET : finish('CLICK', last.row);
  }
  if (action.manner === 'place' && wasMade && last?.row?.ops.includes('DOUBLE_CLICK')) {
    return onlySelected(last, scene.page) ? finish('DOUBLE_CLICK', last.row) : MET;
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
  const likeliest = preferRevealed(action, found, scene).rows;
  const rows = action.manner === 'place' ? nearestPlaces(likeliest, scene) : likeliest;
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
    // In a menu that has no roles, a submenu may open under the pointer or only on a click.
    if (action.manner === 'expand' && scene.revealed.includes(row) && !hasState(row, 'collapsed')) {
      return advance('HOVER', row);
    }
    const maySelect = action.manner === 'place' && row.ops.includes('DOUBLE_CLICK');
    return action.manner === 'verb' || maySelect ? advance(action.op, row) : finish(action.op, row);
  });
}
