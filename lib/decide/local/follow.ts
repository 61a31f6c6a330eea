import { isOneOf } from '../../is-one-of';
import { dialogAnswerIn } from '../../language/labels';
import { keyOf } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { isReadStep, type Part, type Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isTicked } from '../../protocol/row-kinds';
import type { Dialog } from '../../protocol/snapshot';
import { did } from '../../protocol/step-record';
import { isForbidden } from '../../resolve/find-control';
import { isChosenFor } from '../../verify/evidence';
import { dialogText } from '../../wording/describe-dialog';
import { type Chosen, chooseReading, openChoices, sceneAt } from './choose-reading';
import { givenUp, lookFurther } from './look-further';
import { doubt, finish, MET, type Move, prepare, type Scene } from './move';
import { nextMove } from './next-move';
import { choicesAt, type Position, type Progress, past, stepAt } from './progress';
import { looksOf, turnBack } from './recall';
import { closingMenu } from './reveal';
import { seekAnswer } from './seek-answer';
import { readLikelyIcon } from './tooltips';

const notUnderstood = ({ words }: Part) =>
  doubt('low_confidence', 'run.blocked/not-understood', { words: textOf(words) });

/** Words that are not understood may be the rest of a value, or a condition on all that precedes. */
function guarded(move: Move, at: Position, scene: Scene): Move {
  const { plan, page } = scene;
  if (move.kind !== 'act') {
    return move;
  }
  if (move.row && isForbidden(plan, move.row, page.rows)) {
    return doubt('blocked', 'run.blocked/forbidden', { name: move.row.name });
  }
  // "Don't notify followers" forbids sending a form whose box of that name is ticked.
  const isBanned = (box: ObservedRow) =>
    isTicked(box) &&
    inSameForm(box, move.row) &&
    plan.forbidden.some(({ verb }) => verb && keyOf(verb) === keyOf(box.name));
  const banned = move.row?.facts.submits ? page.rows.find(isBanned) : undefined;
  if (banned) {
    return doubt('blocked', 'run.blocked/forbidden', { name: banned.name });
  }
  const fits = (part: number) =>
    chooseReading(choicesAt(plan, { part, reading: 0, step: 0 }), { ...scene, made: [] });
  // A closing question changes nothing in the steps before it.
  const isUnclear = ({ certainty, readings }: Part, part: number) =>
    certainty === 'unread'
      ? readings[0]?.[0]?.kind !== 'read'
      : certainty === 'guess' && !fits(part);
  const unclear = plan.parts.find((part, index) => index > at.part && isUnclear(part, index));
  return unclear ? notUnderstood(unclear) : move;
}

/** An escalation's click that nothing else explains was made for the click in doubt. */
function wasAnswered(step: Step, { tried }: Scene): boolean {
  const { receipt, chosenFor } = tried.at(-1) ?? {};
  const { escalated, op } = (chosenFor === undefined && receipt) || {};
  const asked = step.kind === 'press' ? step.op : isOneOf(step.kind, 'open', 'do') && 'CLICK';
  return step.target !== undefined && escalated === true && op === asked;
}

/** Opening a record changes nothing, so a reading that works on its page may take over from one that has led nowhere. */
function otherReading(from: Position, base: Scene): Chosen | undefined {
  const before = { ...from, step: from.step - 1 };
  const opened =
    from.step > 0 && base.tried.every((act) => did(act, 'WAIT')) && stepAt(base.plan, before);
  const others =
    opened && opened.kind === 'open' && opened.record ? choicesAt(base.plan, before) : [];
  const fitting = others.find(
    ({ step, at }) => 'ways' in step && nextMove(step, sceneAt(at, base)) === MET,
  );
  return fitting && { move: MET, at: fitting.at };
}

/** Looking for a record has changed nothing, so a likelier reading takes over once its setting is showing. */
function likelierReading(from: Position, base: Scene): Chosen | undefined {
  const passed = base.plan.parts[from.part]?.readings[from.reading]?.slice(0, from.step) ?? [];
  const onlyLooked = passed[0] && passed.every(({ kind, record }) => kind === 'find' && record);
  const fitting = (onlyLooked ? choicesAt(base.plan, { ...from, step: 0 }) : []).find(
    ({ step, at }) =>
      at.reading < from.reading &&
      step.kind === 'find' &&
      step.setting &&
      step.setting !== 'any' &&
      nextMove(step, sceneAt(at, base)) === MET,
  );
  return fitting && { move: MET, at: fitting.at };
}

function followPart(from: Position, base: Scene): Chosen {
  const likelier = base.made.length === 0 ? likelierReading(from, base) : undefined;
  if (likelier) {
    return likelier;
  }
  const back = turnBack(base);
  if (back) {
    return { move: back, at: from };
  }
  const choices = openChoices(from, base);
  const at = (choices.length > 1 && chooseReading(choices, base)) || choices[0]?.at || from;
  const [step, scene] = [stepAt(base.plan, at), sceneAt(at, base)];
  const wasChosen = (each: Step) => scene.tried.some((act) => isChosenFor(act, each));
  let chosen = { move: step && !wasChosen(step) ? nextMove(step, scene) : MET, at };
  if (step && chosen.move.kind === 'absent') {
    const all = [{ at, step, rest: [] }, ...choices.filter((choice) => choice.step !== step)];
    chosen = wasAnswered(step, scene)
      ? { move: MET, at }
      : (otherReading(from, base) ?? lookFurther(all, base) ?? givenUp(all, chosen, base));
  } else if (step && chosen.move.kind === 'act' && chosen.move.row) {
    chosen.move = readLikelyIcon(step, scene, chosen.move.row) ?? chosen.move;
  }
  return { move: guarded(closingMenu(chosen.move, scene), chosen.at, scene), at: chosen.at };
}

function answerIn(step: Step): string | undefined {
  if (step.kind === 'press' && step.op === 'DIALOG') {
    return textOf(step.value?.words ?? '');
  }
  const clicked = isOneOf(step.kind, 'press', 'do') ? step.target?.words : undefined;
  return dialogAnswerIn(clicked ?? '');
}

/** Answers as the plan says. A question about a click that it asked for gets a yes, for the gates to judge. */
function answerDialog(dialog: Dialog, { at, made }: Progress, { plan, acts }: Scene): Chosen {
  for (const choice of choicesAt(plan, made.length > 0 ? past(plan, at).at : at)) {
    const answer = answerIn(choice.step);
    if (answer) {
      return { move: finish('DIALOG', undefined, answer), at: choice.at };
    }
  }
  const isPlain = dialog.type === 'alert' || (dialog.type === 'confirm' && acts.length > 0);
  const message = dialogText(dialog);
  const unanswered = doubt('low_confidence', 'run.blocked/dialog-unanswered', { message });
  return { move: isPlain ? prepare('DIALOG', undefined, 'accept') : unanswered, at };
}

/** Passes over what the page shows to be so already, to the first step that needs an act. */
export function follow(progress: Progress, scene: Scene): Chosen {
  const { plan, page } = scene;
  const { at, ...acts } = progress;
  const part = plan.parts[at.part];
  // A recorded plan has a step for each dialog that it answers.
  const isRecorded = plan.parts[0]?.readings[0]?.[0]?.recorded !== undefined;
  if (page.dialog && !(isRecorded && part)) {
    const unfit = doubt('low_confidence', 'run.blocked/flow-unfit');
    return isRecorded ? { move: unfit, at } : answerDialog(page.dialog, progress, scene);
  }
  const [first] = part?.readings[0] ?? [];
  if (isReadStep(first)) {
    return { move: seekAnswer(first, { ...scene, ...acts, looks: looksOf(acts.tried) }), at };
  }
  if (!part || part.certainty === 'unread') {
    const end = at.part > 0 ? finish('DONE') : doubt('low_confidence', 'run.blocked/empty-goal');
    return { move: part ? notUnderstood(part) : end, at };
  }
  const chosen = followPart(at, {
    ...scene,
    ...acts,
    looks: looksOf(acts.tried),
  });
  return chosen.move.kind === 'met' ? follow(past(plan, chosen.at), scene) : chosen;
}
