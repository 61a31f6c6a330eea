import { isSearchBox } from '../../language/controls';
import { begins } from '../../language/lexicon';
import { isTextField, narrow } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { doubt, finish, MET, type Move, type Scene } from './move';
import { withOne } from './twins';

const MOST_TYPINGS = 3;

const sends = (act: StepRecord) =>
  did(act, 'PRESS') || (did(act, 'CLICK') && begins('sendsQuestion', act.row?.name ?? ''));

/** The goal is typed into the composer and sent. Where the site's predicate names these parts, no words are needed. */
export function askQuestion(scene: Scene): Move {
  const {
    page: { rows },
    acts,
    task,
  } = scene;
  const part = (name: string) => rows.find((row) => row.facts.part === name);
  const [composer, send, dismiss] = [part('composer'), part('send'), part('dismiss')];
  const typings = acts.filter((act) => did(act, 'TYPE_TEXT'));
  const typed = typings.at(-1);
  if (acts.some((act) => act.once)) {
    return MET;
  }
  if (dismiss && !acts.some((act) => act.row?.idx === dismiss.idx)) {
    return finish('CLICK', dismiss);
  }
  if (!typed || (!send && composer && (composer.value.trim() === '' || part('withheld')))) {
    const fields = rows.filter(
      (row) => isTextField(row) && !row.facts.secret && row.ops.includes('TYPE_TEXT'),
    );
    const large = fields.filter((row) => row.facts.tag !== 'input');
    const boxes = composer ? [composer] : large.length > 0 ? large : narrow(fields, isSearchBox);
    const type = () =>
      withOne({ rows: boxes }, 'a box for the question', scene, (row) =>
        finish('TYPE_TEXT', row, task.text),
      );
    return typings.length < MOST_TYPINGS
      ? type()
      : doubt('blocked', 'run.blocked/question-altered');
  }
  if (!send && acts.slice(acts.indexOf(typed)).some(sends)) {
    return MET;
  }
  const buttons = rows.filter((row) => row.role === 'button' && begins('sendsQuestion', row.name));
  const plain = send ? [send] : buttons.filter((row) => begins('submit', row.name));
  const senders = plain.length > 0 ? plain : buttons.filter((row) => row.facts.submits);
  if (senders.length === 1) {
    return withOne({ rows: senders }, 'the send button', scene, (row) => finish('CLICK', row));
  }
  const box = rows.find((row) => row.idx === typed.row?.idx);
  return box
    ? finish('PRESS', box, 'Enter')
    : doubt('low_confidence', 'run.blocked/question-box-gone');
}
