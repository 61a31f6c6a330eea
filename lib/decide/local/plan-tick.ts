import type { TickAction } from '../../goal/action';
import { hasState, isTicked } from '../../goal/match/kinds';
import { serves } from '../../goal/match/serves';
import { findTicked } from '../../goal/match/targets';
import type { ObservedRow } from '../../protocol/row';
import { absent, advance, doubt, MET, type Move, type Scene, withOne } from './move';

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
