import { dialogAnswerIn } from '../../language/labels';
import { textOf } from '../../language/tokens';
import type { Part, Step } from '../../protocol/plan';
import type { Dialog } from '../../protocol/snapshot';
import { isForbidden } from '../../resolve/find-control';
import { dialogText } from '../../wording/describe-dialog';
import { advance, doubt, finish, MET, type Move, type Scene } from './move';
import { nextMove } from './next-move';
import { after, choicesAt, type Position, type Progress, stepAt } from './progress';
import { closingMenu, reveal } from './reveal';

interface Chosen {
  move: Move;
  at: Position;
}

/** The first reading that the page can take whole, or else the one that it can take furthest. */
function chooseReading({ readings }: Part, scene: Scene): number | undefined {
  const isAbsent = (step: Step) => {
    const move =
      'verb' in step && !step.target ? undefined : nextMove(step, { ...scene, tried: [] });
    return move?.kind === 'doubt' && move.absent;
  };
  const reaches: number[] = [];
  for (const [at, steps] of readings.entries()) {
    if (reaches.push(steps.findIndex(isAbsent)) && reaches[at] === -1) {
      return at;
    }
  }
  const furthest = Math.max(...reaches);
  return furthest > 0 ? reaches.indexOf(furthest) : undefined;
}

function notUnderstood({ words }: Part): Move {
  return doubt('low_confidence', 'run.blocked/not-understood', { words: textOf(words) });
}

/** Words that are not understood may be the rest of a value, or a condition on all that precedes. */
function guarded(move: Move, at: Position, scene: Scene): Move {
  const { plan, page } = scene;
  if (move.kind !== 'act') {
    return move;
  }
  if (move.row && isForbidden(plan.forbidden, move.row, page.rows)) {
    return doubt('blocked', 'run.blocked/forbidden', { name: move.row.name });
  }
  // A closing question changes nothing in the steps before it.
  const isUnclear = (part: Part) =>
    part.certainty === 'unread'
      ? part.readings[0]?.[0]?.kind !== 'read'
      : part.certainty === 'guess' && chooseReading(part, scene) === undefined;
  const unclear = plan.parts.slice(at.part + 1).find(isUnclear);
  return unclear ? notUnderstood(unclear) : move;
}

/** An escalation's click that nothing else explains was made for the click in doubt. */
function wasAnswered(step: Step, { tried }: Scene): boolean {
  const receipt = tried.at(-1)?.receipt;
  const op = step.kind === 'press' ? step.op : /^(?:open|do)$/.test(step.kind) && 'CLICK';
  return (
    'target' in step &&
    step.target !== undefined &&
    receipt?.escalated === true &&
    receipt.op === op
  );
}

function followPart(part: Part, from: Position, base: Scene): Chosen {
  const { plan } = base;
  if (part.certainty === 'unread') {
    return { move: notUnderstood(part), at: from };
  }
  const sceneAt = (at: Position) => ({
    ...base,
    upcoming: choicesAt(plan, after(plan, at)).map(([, step]) => step),
  });
  const hasChoice = from.reading === undefined && part.readings.length > 1;
  const at = {
    ...from,
    reading: (hasChoice ? chooseReading(part, sceneAt(from)) : from.reading) ?? 0,
  };
  const step = stepAt(plan, at);
  const scene = sceneAt(at);
  const move = step ? nextMove(step, scene) : MET;
  if (!step || move.kind !== 'doubt' || !move.absent) {
    return { move: guarded(step ? closingMenu(step, move, scene) : move, at, scene), at };
  }
  if (wasAnswered(step, scene)) {
    return { move: MET, at };
  }
  // What a tab or menu brings up may suit another reading, so none is settled on yet.
  return {
    move: guarded(closingMenu(step, reveal(step, scene) ?? move, scene), at, scene),
    at: from,
  };
}

function answerIn(step: Step, dialog: Dialog): string | undefined {
  if (step.kind === 'press' && step.op === 'DIALOG') {
    return textOf(step.value?.words ?? '');
  }
  const value = 'pairs' in step && dialog.type === 'prompt' ? step.pairs.at(-1)?.value : undefined;
  const clicked = step.kind === 'press' || step.kind === 'do' ? step.target?.words : undefined;
  return value && !value.described
    ? `accept:${textOf(value.words)}`
    : dialogAnswerIn(clicked ?? '');
}

/** Answers as the plan says. A question about a click that it asked for gets a yes, for the gates to judge. */
function answerDialog(dialog: Dialog, { at, tried }: Progress, { plan, acts }: Scene): Chosen {
  // A click that is looked at again after it is made has been made by now.
  const isMade = tried.length > 0 && /^(?:press|open|do)$/.test(stepAt(plan, at)?.kind ?? '');
  for (const [place, step] of choicesAt(plan, isMade ? after(plan, at) : at)) {
    const answer = answerIn(step, dialog);
    if (answer) {
      return { move: finish('DIALOG', undefined, answer), at: place };
    }
  }
  const isPlain = dialog.type === 'alert' || (dialog.type === 'confirm' && acts.length > 0);
  return {
    move: isPlain
      ? advance('DIALOG', undefined, 'accept')
      : doubt('low_confidence', 'run.blocked/dialog-unanswered', { message: dialogText(dialog) }),
    at,
  };
}

/** Passes over what the page shows to be so already, to the first step that needs an act. */
export function follow(progress: Progress, scene: Scene): Chosen {
  const { plan, page } = scene;
  const { at, tried } = progress;
  const part = plan.parts[at.part];
  // A recorded plan has a step for each dialog that it answers.
  const isRecorded = plan.parts.some(({ readings }) => 'recorded' in (readings[0]?.[0] ?? {}));
  if (page.dialog && !(isRecorded && part)) {
    return isRecorded
      ? { move: doubt('low_confidence', 'run.blocked/flow-unfit'), at }
      : answerDialog(page.dialog, progress, scene);
  }
  if (!part) {
    return {
      move:
        plan.parts.length > 0 ? finish('DONE') : doubt('low_confidence', 'run.blocked/empty-goal'),
      at,
    };
  }
  const chosen = followPart(part, at, { ...scene, tried });
  return chosen.move.kind === 'met'
    ? follow({ at: after(plan, chosen.at), tried: [] }, scene)
    : chosen;
}
