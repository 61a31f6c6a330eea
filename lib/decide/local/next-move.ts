import { confirmsLink } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { contains, says } from '../../language/lexicon';
import { showsWords } from '../../language/printed-goal';
import { isNamedByPage, savesState } from '../../language/records';
import { textOf } from '../../language/tokens';
import { fileFor } from '../../language/values';
import type {
  DoStep,
  FileStep,
  FindStep,
  GoStep,
  PressStep,
  Step,
  Target,
} from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isSameRow, isTextField } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findRows } from '../../resolve/find-rows';
import { nameOf, phraseOf } from '../../resolve/phrase';
import { onChosenRow } from './chosen-row';
import { answersOffered, click } from './click';
import { confirmWrite } from './confirm';
import { exportList, findList } from './export-list';
import { findForm } from './find-form';
import { locate, openRecord } from './locate';
import { absent, advance, doubt, finish, MET, type Move, prepare, type Scene } from './move';
import { findRecordForm, ofNewThing, ofRecord } from './record-form';
import { doToRecord } from './record-verb';
import { replay } from './replay';
import { save } from './save';
import { sendForm } from './send-form';
import { setField, tick } from './set';
import { findSetting, ofSetting } from './setting-form';
import { showView } from './show-view';
import { clickOne, plainest, withOne } from './twins';

/** Each WAIT lasts about a second at most. */
const MOST_WAITS = 30;

function go({ op, after, target }: GoStep, scene: Scene): Move {
  const { rows, canScroll, canGoBack } = scene.page;
  if (op === 'BACK') {
    return canGoBack ? finish(op) : doubt('blocked', 'run.blocked/no-way-back');
  }
  const scrollers = rows.filter((row) => row.ops.includes(op));
  const only = scrollers.length === 1 ? scrollers : [];
  const hasStopped = scene.tried.at(-1)?.receipt.effects.length === 0;
  const scroll = (row?: ObservedRow): Move => {
    const canGoOn = !hasStopped && (row || canScroll[op === 'SCROLL_UP' ? 'up' : 'down']);
    return canGoOn ? (after === 'finished' ? advance : finish)(op, row) : MET;
  };
  const found = target && findRows(phraseOf(target), scrollers);
  return target
    ? withOne(found ?? { rows: only }, nameOf(target), scene, scroll)
    : scroll(canScroll.up || canScroll.down ? undefined : only[0]);
}

function wait({ target, after }: FindStep, { page, task, tried }: Scene): Move {
  const [words, gone] = [textOf(target?.words ?? ''), after === 'gone'];
  const givenUp = doubt('blocked', 'run.blocked/waited', { words, gone });
  const isSo = !target || showsWords(page, words, task.goal) !== gone;
  return isSo ? MET : tried.length < MOST_WAITS ? prepare('WAIT') : givenUp;
}

function upload({ file, target }: FileStep, scene: Scene): Move {
  const name = textOf(file.words);
  const path = fileFor(name, scene.task.files);
  if (!path) {
    return doubt('blocked', 'run.blocked/file-not-given', { name });
  }
  const buttons = scene.page.rows.filter((row) => !row.facts.submits && !isTextField(row));
  const inputs = scene.page.rows.filter((row) => row.ops.includes('UPLOAD'));
  const rows = inputs[0] ? inputs : buttons.filter((row) => contains('choosesFile', row.name));
  const found = target ? findRows(phraseOf(target), rows) : { rows: plainest(rows, scene) };
  return withOne(found, `a place for "${name}"`, scene, (row) => finish('UPLOAD', row, path));
}

function press(step: PressStep, scene: Scene): Move {
  const { op, target, onto } = step;
  const { rows } = scene.page;
  const value = step.value && textOf(step.value.words);
  const last = scene.acts.at(-1);
  const aim = (at: Target, among: ObservedRow[], then: (row: ObservedRow) => Move) =>
    withOne(findRows(phraseOf(at), among), nameOf(at), scene, then);
  if (op === 'DIALOG') {
    // The browser's own dialog has been answered, or else the page has one of its own.
    const move = clickOne(answersOffered(value !== 'dismiss', scene), 'an open dialog', scene);
    return did(last, op) ? MET : move.kind === 'absent' ? { ...move, kind: 'doubt' } : move;
  }
  if (!target) {
    const typedInto = rows.find((row) => did(last, 'TYPE_TEXT') && isSameRow(row, last?.row));
    return finish(op, typedInto, value);
  }
  if (onto) {
    const movable = rows.filter((row) => !isTextField(row));
    return aim(target, movable, (row) => {
      const places = rows.filter((other) => other !== row);
      const move = aim(onto, places, (place) => finish(op, row, String(place.idx)));
      // A link that nothing drags is moved in another way, so it matters little which place is meant.
      const isFixed = row.facts.href && !rows.some(({ ops }) => ops.includes(op));
      return isFixed && move.kind === 'doubt' ? { ...move, kind: 'absent' } : move;
    });
  }
  return op === 'PRESS'
    ? aim(target, rows, (row) => finish(op, row, value))
    : click(step, target, scene);
}

/** A verb's control may lead to a page that asks first, or turn into the question. */
function withConfirmation(step: DoStep, move: Move, scene: Scene): Move {
  const [first, last] = [scene.made[0], scene.made.at(-1)];
  if (move !== MET || !first) {
    return move;
  }
  const asksAgain = scene.page.rows.some(({ name }) => says('asksAgain', name));
  const mayAsk = asksAgain || last?.receipt.effects.includes('navigation');
  const isLast =
    scene.upcoming.length === 0 &&
    (meaningOfLabel(first.row?.name ?? step.verb).irreversible ||
      scene.page.rows.some(
        (row, _, all) => confirmsLink(row, first) || savesState(row, step.verb, all),
      ));
  const isMidway = scene.upcoming.length === 0 && scene.page.modal && last !== first;
  return (mayAsk && isLast) || isMidway
    ? confirmWrite({ ...step, record: [{ noun: step.target?.words }] }, scene)
    : move;
}

function find(step: FindStep, scene: Scene): Move {
  if (step.view) {
    return showView(step.view, scene);
  }
  if (step.record) {
    return (step.ways ? findRecordForm : locate)(step, scene);
  }
  if (step.sought && step.sought.kind !== 'new') {
    return step.sought.kind === 'list'
      ? findList(step.sought.words, scene)
      : findSetting(step, scene);
  }
  return step.ways ? findForm(step, scene) : wait(step, scene);
}

/** The next move for one step, on the page as it is. */
export function nextMove(step: Step, scene: Scene): Move {
  const chosen = step.row === undefined ? undefined : onChosenRow(step, scene);
  if (chosen) {
    return chosen;
  }
  switch (step.kind) {
    case 'go':
      return go(step, scene);
    case 'find':
      return find(step, scene);
    case 'open':
      return step.record ? openRecord(step, scene) : click(step, step.target, scene);
    case 'set': {
      if (
        scene.acts.some(({ isLook }) => isLook) &&
        isNamedByPage(step, scene.page.title, scene.page.rows)
      ) {
        return MET;
      }
      const seen = (step.record ? ofRecord : step.setting ? ofSetting : ofNewThing)(step, scene);
      if (step.by === 'uploading') {
        return upload(step, scene);
      }
      return step.by === 'ticking' ? tick(step, seen) : setField(step, seen);
    }
    case 'create':
    case 'do':
      if (!step.target) {
        return (step.after === 'written' ? save : sendForm)(step, scene);
      }
      if (step.format !== undefined) {
        return exportList(step, scene);
      }
      return step.record
        ? doToRecord(step, scene)
        : withConfirmation(step, click(step, step.target, scene), scene);
    case 'press':
      return step.recorded ? replay(step.recorded, scene) : press(step, scene);
    case 'read':
      return absent('an answer that can be read with no model');
  }
}
