import { isOneOf } from '../../is-one-of';
import { dialogAnswerIn } from '../../language/labels';
import { textOf } from '../../language/tokens';
import type { Part, Step } from '../../protocol/plan';
import type { Dialog } from '../../protocol/snapshot';
import { did } from '../../protocol/step-record';
import { isForbidden } from '../../resolve/find-control';
import { isChosenFor } from '../../verify/evidence';
import { dialogText } from '../../wording/describe-dialog';
import { problem } from '../../wording/problem';
import { explore } from './explore';
import { nearestRows } from './locate';
import { doubt, finish, MET, type Move, prepare, type Scene } from './move';
import { nextMove } from './next-move';
import { choicesAt, type Position, type Progress, past, stepAt, textOfStep } from './progress';
import { closingMenu, reveal } from './reveal';

type Chosen = { move: Move; at: Position };
type Choice = ReturnType<typeof choicesAt>[number];

const notUnderstood = ({ words }: Part) =>
  doubt('low_confidence', 'run.blocked/not-understood', { words: textOf(words) });

/** The scene of the step at this position. What comes after it is worked out only if it is asked for. */
function sceneAt(at: Position, base: Scene): Scene {
  const upcoming = () => choicesAt(base.plan, past(base.plan, at).at).map(({ step }) => step);
  return Object.defineProperty({ ...base }, 'upcoming', { get: upcoming, enumerable: true });
}

/** The first reading that the page can take whole, or else the one that it can take furthest. */
function chooseReading(choices: Choice[], scene: Scene): Position | undefined {
  const absences = new Map<string, boolean>();
  const isAbsent = (at: Position, step: Step) => {
    // Readings share their first steps, and only a form's way depends on what follows it.
    const key = 'ways' in step ? JSON.stringify(at) : textOfStep(step);
    const move = () =>
      nextMove(step, sceneAt(at, { ...scene, tried: step.record ? scene.tried : [] }));
    absences.set(
      key,
      absences.get(key) ?? (!('verb' in step && !step.target) && move().kind === 'absent'),
    );
    return absences.get(key);
  };
  const reachOf = ({ at, step, rest }: Choice) =>
    [step, ...rest].findIndex((each, on) => isAbsent({ ...at, step: at.step + on }, each));
  const reaches: number[] = [];
  const whole = choices.find((choice) => reaches[reaches.push(reachOf(choice)) - 1] === -1);
  return (whole ?? choices[reaches.indexOf(Math.max(1, ...reaches))])?.at;
}

/** Words that are not understood may be the rest of a value, or a condition on all that precedes. */
function guarded(move: Move, at: Position, scene: Scene): Move {
  const { plan, page } = scene;
  if (move.kind !== 'act') {
    return move;
  }
  if (move.row && isForbidden(plan, move.row, page.rows)) {
    return doubt('blocked', 'run.blocked/forbidden', { name: move.row.name });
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

/** A field that was found on another page is only set by a reading that also saves it. */
function openChoices(from: Position, { plan, made, looks }: Scene): Choice[] {
  const onlySets = ({ step, rest }: Choice) => [step, ...rest].every(({ kind }) => kind === 'set');
  const all = made.length > 0 ? [] : choicesAt(plan, from);
  return looks.length > 0 ? all.filter((choice) => !onlySets(choice)) : all;
}

/** A move that may bring up what is absent: on the way to a record's control, in what the page hides, or on other pages. */
function lookFurther(choices: Choice[], base: Scene): Chosen | undefined {
  const tries = (moveFor: (step: Step, scene: Scene) => Move | undefined) => {
    for (const { step, at } of choices) {
      const move = moveFor(step, sceneAt(at, base));
      if (move) {
        return { move, at };
      }
    }
    return undefined;
  };
  const onRecord = (step: Step, scene: Scene) => {
    const move = step.record && nextMove(step, scene);
    return move?.kind === 'absent' ? move.next : undefined;
  };
  // Menus are opened only where the run began, except for the way to a new thing.
  const mayHide = (step: Step) =>
    !step.record &&
    (base.looks.length === 0 || (step.kind === 'find' && step.sought?.kind === 'new'));
  const steps = choices.map(({ step }) => step);
  // A form may come in a frame or from a script, a moment after the click that asked for it.
  const last = base.tried.at(-1);
  const isComing =
    did(last, 'CLICK') &&
    !last?.isLook &&
    /request|frame/.test(last?.receipt.effects.join() ?? '') &&
    !last?.receipt.effects.includes('navigation');
  if (isComing && steps.some((step) => step.record || 'sought' in step)) {
    return tries(() => prepare('WAIT'));
  }
  return (
    tries(onRecord) ??
    tries((step, scene) => (mayHide(step) ? reveal(step, scene) : undefined)) ??
    tries((step, scene) => (step === steps[0] ? explore(steps, scene) : undefined))
  );
}

/** Says what was looked for, where, and what came nearest. A person can then pick the record, or the control. */
function givenUp(choices: Choice[], stuck: Chosen, base: Scene): Chosen {
  const isLocating = ({ step }: Choice) => step.record && step.kind === 'find' && !step.ways;
  const locating = choices
    .filter(isLocating)
    .find(({ step }) => nearestRows(step.record ?? [], base)[0]);
  const choice =
    locating ?? choices.find(({ step }) => !('sought' in step && step.sought?.kind === 'setting'));
  const move = choice ? nextMove(choice.step, sceneAt(choice.at, base)) : stuck.move;
  if (!choice || move.kind !== 'absent') {
    return stuck;
  }
  const places = [...new Set(base.looks.map(({ before }) => before.title || before.url))];
  const nearest = nearestRows(locating?.step.record ?? [], base);
  const isNews = places.length + nearest.length > 0;
  const why = isNews
    ? problem('note/looked', { cause: move.problem, places, nearest })
    : move.problem;
  return { move: { ...move, problem: why }, at: choice.at };
}

function followPart(from: Position, base: Scene): Chosen {
  const choices = openChoices(from, base);
  const at = (choices.length > 1 && chooseReading(choices, base)) || choices[0]?.at || from;
  const [step, scene] = [stepAt(base.plan, at), sceneAt(at, base)];
  const wasChosen = (each: Step) => scene.tried.some((act) => isChosenFor(act, each));
  let chosen = { move: step && !wasChosen(step) ? nextMove(step, scene) : MET, at };
  if (step && chosen.move.kind === 'absent') {
    const all = [{ at, step, rest: [] }, ...choices.filter((choice) => choice.step !== step)];
    chosen = wasAnswered(step, scene)
      ? { move: MET, at }
      : (lookFurther(all, base) ?? givenUp(all, chosen, base));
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
  if (!part || part.certainty === 'unread') {
    const end = at.part > 0 ? finish('DONE') : doubt('low_confidence', 'run.blocked/empty-goal');
    return { move: part ? notUnderstood(part) : end, at };
  }
  const chosen = followPart(at, {
    ...scene,
    ...acts,
    looks: acts.tried.filter(({ isLook }) => isLook),
  });
  return chosen.move.kind === 'met' ? follow(past(plan, chosen.at), scene) : chosen;
}
