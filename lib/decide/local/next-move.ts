import { rowsForRecorded } from '../../flows/fit';
import { isOn } from '../../flows/settings';
import { contains } from '../../language/lexicon';
import { showsWords } from '../../language/printed-goal';
import { textOf } from '../../language/tokens';
import { fileFor } from '../../language/values';
import { fillVariables } from '../../language/variables';
import type { FlowStep } from '../../protocol/flow';
import type { FileStep, FindStep, GoStep, PressStep, Step, Target } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isSameRow, isTextField, isTicked } from '../../protocol/row-kinds';
import { modalAnswers } from '../../resolve/find-control';
import { findRows } from '../../resolve/find-rows';
import { nameOf, phraseOf } from '../../resolve/phrase';
import { click } from './click';
import { findForm, sendForm } from './forms';
import { absent, advance, doubt, finish, MET, type Move, type Scene, withOne } from './move';
import { setField, tick } from './set';

/** Each WAIT lasts about a second at most. */
const MOST_WAITS = 30;

function withTarget(
  target: Target,
  rows: ObservedRow[],
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  return withOne(findRows(phraseOf(target), rows), nameOf(target), scene, then);
}

function go({ op, after, target }: GoStep, scene: Scene): Move {
  const { rows, canScroll, canGoBack } = scene.page;
  if (op === 'BACK') {
    return canGoBack ? finish(op) : doubt('blocked', 'run.blocked/no-way-back');
  }
  const scrollers = rows.filter((row) => row.ops.includes(op));
  const only = scrollers.length === 1 ? scrollers : [];
  const scroll = (row?: ObservedRow): Move => {
    const canGoOn =
      (row || canScroll[op === 'SCROLL_UP' ? 'up' : 'down']) &&
      scene.tried.at(-1)?.receipt.effects.length !== 0;
    return canGoOn ? (after === 'finished' ? advance : finish)(op, row) : MET;
  };
  return target
    ? withOne(
        findRows(phraseOf(target), scrollers) ?? { rows: only },
        nameOf(target),
        scene,
        scroll,
      )
    : scroll(canScroll.up || canScroll.down ? undefined : only[0]);
}

function wait({ target, after }: FindStep, { page, task, tried }: Scene): Move {
  const [words, gone] = [textOf(target?.words ?? ''), after === 'gone'];
  if (!target || showsWords(page, words, task.goal) !== gone) {
    return MET;
  }
  return tried.length < MOST_WAITS
    ? advance('WAIT')
    : doubt('blocked', 'run.blocked/waited', { words, gone });
}

function upload({ file, target }: FileStep, scene: Scene): Move {
  const name = textOf(file.words);
  const path = fileFor(name, scene.task.files);
  if (!path) {
    return doubt('blocked', 'run.blocked/file-not-given', { name });
  }
  const rows = scene.page.rows.filter((row) => !row.facts.submits && !isTextField(row));
  const inputs = scene.page.rows.filter((row) => row.ops.includes('UPLOAD'));
  const pool = inputs.length > 0 ? inputs : rows.filter((row) => contains('choosesFile', row.name));
  const among = (some: ObservedRow[]) => target && findRows(phraseOf(target), some);
  const found = target
    ? (among(pool) ?? among(rows.filter(({ role }) => role === 'button')))
    : { rows: pool };
  return withOne(found, `a place for "${name}"`, scene, (row) => finish('UPLOAD', row, path));
}

/** A recorded act is made once, on a page that is as it was then. Nothing is looked for. */
function replay(recorded: FlowStep, { plan, task, page, acts, tried }: Scene): Move {
  const found =
    tried.length === 0 && rowsForRecorded(recorded, plan, { task, observation: page, steps: acts });
  if (!found) {
    return doubt('low_confidence', 'run.blocked/flow-unfit');
  }
  const { op, on, value } = recorded;
  const { row, onto } = found;
  // A button or a plain element shows that it is a toggle only once it is on.
  const isSo =
    row && (on === undefined ? op === 'CLICK' && isTicked(row) : (isOn(row) ?? false) === on);
  return isSo
    ? MET
    : finish(op, row, onto ? String(onto.idx) : value && fillVariables(value, task.vars));
}

function press(step: PressStep, scene: Scene): Move {
  const { op, target, onto, recorded } = step;
  const { rows } = scene.page;
  const value = step.value && textOf(step.value.words);
  const last = scene.acts.at(-1);
  if (recorded) {
    return replay(recorded, scene);
  }
  if (op === 'DIALOG') {
    // The browser's own dialog has been answered, or else the page has one of its own.
    const answers = modalAnswers(value !== 'dismiss', scene.page);
    return last?.receipt.op === op
      ? MET
      : answers.length > 0
        ? withOne({ rows: answers }, "the dialog's button", scene, (row) => finish('CLICK', row))
        : { ...absent('an open dialog'), absent: false };
  }
  if (!target) {
    return finish(
      op,
      rows.find((row) => last?.receipt.op === 'TYPE_TEXT' && isSameRow(row, last.row)),
      value,
    );
  }
  if (onto) {
    return withTarget(
      target,
      rows.filter((row) => !isTextField(row)),
      scene,
      (row) =>
        withTarget(
          onto,
          rows.filter((other) => other !== row),
          scene,
          (place) => finish(op, row, String(place.idx)),
        ),
    );
  }
  return op === 'PRESS'
    ? withTarget(target, rows, scene, (row) => finish(op, row, value))
    : click(step, target, scene);
}

/** The next move for one step, on the page as it is. */
export function nextMove(step: Step, scene: Scene): Move {
  switch (step.kind) {
    case 'go':
      return go(step, scene);
    case 'find':
      return step.ways ? findForm(step.ways, scene) : wait(step, scene);
    case 'open':
      return click(step, step.target, scene);
    case 'set':
      return step.by === 'ticking'
        ? tick(step, scene)
        : step.by === 'uploading'
          ? upload(step, scene)
          : setField(step, scene);
    case 'create':
    case 'do':
      return step.target ? click(step, step.target, scene) : sendForm(step, scene);
    case 'press':
      return press(step, scene);
    case 'read':
      return absent('an answer that can be read with no model');
  }
}
