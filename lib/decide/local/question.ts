import { isSearchBox, isTextArea } from '../../language/controls';
import { begins } from '../../language/lexicon';
import { narrow } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { did, type StepRecord } from '../../protocol/step-record';
import { doubt, finish, MET, type Move, type Scene } from './move';
import { clickOne, withOne } from './twins';

const MOST_TYPINGS = 3;

const sends = (act: StepRecord) =>
  did(act, 'PRESS') || (did(act, 'CLICK') && begins('sendsQuestion', act.row?.name ?? ''));

/** The goal is typed into the composer and sent. Where the site's predicate names these parts, no words are needed. */
export function askQuestion(scene: Scene): Move {
  const { acts, task } = scene;
  const { rows } = scene.page;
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
    const fields = rows.filter((row) => row.ops.includes('TYPE_TEXT') && !row.facts.secret);
    const boxes = composer ? [composer] : narrow(narrow(fields, isTextArea), isSearchBox);
    const type = (row: ObservedRow) => finish('TYPE_TEXT', row, task.text);
    return typings.length < MOST_TYPINGS
      ? withOne({ rows: boxes }, 'a box for the question', scene, type)
      : doubt('blocked', 'run.blocked/question-altered');
  }
  if (!send && acts.slice(acts.indexOf(typed)).some(sends)) {
    return MET;
  }
  const buttons = rows.filter((row) => row.role === 'button' && begins('sendsQuestion', row.name));
  const plain = send ? [send] : buttons.filter((row) => begins('submit', row.name));
  const senders = plain.length > 0 ? plain : buttons.filter((row) => row.facts.submits);
  if (senders.length === 1) {
    return clickOne(senders, 'the send button', scene);
  }
  const box = rows.find((row) => row.idx === typed.row?.idx);
  const gone = doubt('low_confidence', 'run.blocked/question-box-gone');
  return box ? finish('PRESS', box, 'Enter') : gone;
}
