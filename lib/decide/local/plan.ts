import type { Action, Phrase } from '../../goal/action';
import { modalAnswers } from '../../goal/match/dialogs';
import { findRows } from '../../goal/match/find-rows';
import { isTextField } from '../../goal/match/kinds';
import { fileFor, isShown } from '../../goal/mentions';
import type { ObservedRow } from '../../protocol/row';
import { absent, advance, doubt, finish, MET, type Move, type Scene, withOne } from './move';
import { planClick } from './plan-click';
import { planReach } from './plan-reach';
import { planSet } from './plan-set';
import { planSubmit } from './plan-submit';
import { planTick } from './plan-tick';

type Of<Kind> = Extract<Action, { kind: Kind }>;

/** Each WAIT lasts about a second at most. */
const MOST_WAITS = 30;

function withTarget(
  target: Phrase,
  rows: ObservedRow[],
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  return withOne(findRows(target, rows) ?? { rows: [] }, `"${target.text}"`, scene, then);
}

function planScroll({ op, toEnd, target }: Of<'scroll'>, scene: Scene): Move {
  const scrollers = scene.page.rows.filter((row) => row.ops.includes(op));
  const scroll = (row?: ObservedRow): Move => {
    const canGoOn = row || scene.page.canScroll[op === 'SCROLL_UP' ? 'up' : 'down'];
    if (!canGoOn || scene.tried.at(-1)?.receipt.effects.length === 0) {
      return MET;
    }
    return toEnd ? advance(op, row) : finish(op, row);
  };
  if (target) {
    const found = findRows(target, scrollers) ?? { rows: scrollers.length === 1 ? scrollers : [] };
    return withOne(found, `"${target.text}"`, scene, scroll);
  }
  const { up, down } = scene.page.canScroll;
  return scroll(!up && !down && scrollers.length === 1 ? scrollers[0] : undefined);
}

function planWait({ text, gone = false }: Of<'wait'>, scene: Scene): Move {
  if (text === undefined || isShown(text, scene.page, scene.task.goal) !== gone) {
    return MET;
  }
  return scene.tried.length < MOST_WAITS
    ? advance('WAIT')
    : doubt('blocked', `"${text}" did not ${gone ? 'go away' : 'appear'}.`);
}

function planUpload({ file, target }: Of<'upload'>, scene: Scene): Move {
  const path = fileFor(file, scene.task.files);
  if (!path) {
    return doubt('blocked', `"${file}" is not one of the files that the run was given.`);
  }
  const { rows } = scene.page;
  const inputs = rows.filter((row) => row.ops.includes('UPLOAD'));
  const openers = rows.filter(
    (row) =>
      /upload|attach|browse|choose (?:a )?file|上传/i.test(row.name) &&
      !row.facts.submits &&
      !isTextField(row),
  );
  const pool = inputs.length > 0 ? inputs : openers;
  const found = target
    ? (findRows(target, pool) ??
      findRows(
        target,
        rows.filter((row) => row.role === 'button' && !row.facts.submits),
      ))
    : { rows: pool };
  return withOne(found ?? { rows: [] }, `a place for "${file}"`, scene, (row) =>
    finish('UPLOAD', row, path),
  );
}

function planPress({ key, target }: Of<'press'>, scene: Scene): Move {
  const { rows } = scene.page;
  if (target) {
    return withTarget(target, rows, scene, (row) => finish('PRESS', row, key));
  }
  const last = scene.steps.at(-1);
  const typed =
    last?.receipt.op === 'TYPE_TEXT' ? rows.find((row) => row.idx === last.row?.idx) : undefined;
  return finish('PRESS', typed, key);
}

/** The next move for one action, on the page as it is. */
export function plan(action: Action, scene: Scene): Move {
  const { rows } = scene.page;
  switch (action.kind) {
    case 'click':
      return planClick(action, scene);
    case 'set':
      return planSet(action, scene);
    case 'tick':
      return planTick(action, scene);
    case 'submit':
      return planSubmit(action, scene);
    case 'reach':
      return planReach(action, scene);
    case 'press':
      return planPress(action, scene);
    case 'scroll':
      return planScroll(action, scene);
    case 'wait':
      return planWait(action, scene);
    case 'upload':
      return planUpload(action, scene);
    case 'drag':
      return withTarget(
        action.target,
        rows.filter((row) => !isTextField(row)),
        scene,
        (row) =>
          withTarget(
            action.onto,
            rows.filter((other) => other !== row),
            scene,
            (place) => finish('DRAG', row, String(place.idx)),
          ),
      );
    case 'back':
      return scene.page.canGoBack
        ? finish('BACK')
        : doubt('blocked', 'There is no page to go back to.');
    case 'dialog':
      return planModal(action, scene);
  }
}

/** "Confirm it", where the dialog is the page's own and not the browser's. */
function planModal({ accept }: Of<'dialog'>, scene: Scene): Move {
  if (scene.steps.at(-1)?.receipt.op === 'DIALOG') {
    return MET;
  }
  const rows = modalAnswers(accept, scene.page);
  return rows.length > 0
    ? withOne({ rows }, "the dialog's button", scene, (row) => finish('CLICK', row))
    : { ...absent('an open dialog'), absent: false };
}
