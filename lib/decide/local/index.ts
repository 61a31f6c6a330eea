import type { Goal, Instruction } from '../../goal/action';
import { hasState, isField } from '../../goal/match/kinds';
import { withoutEcho } from '../../goal/match/profile';
import { isForbidden } from '../../goal/match/widgets';
import { parseGoal } from '../../goal/parse-goal';
import type { StepRecord } from '../../step/step-record';
import type { Decider, Situation, Verdict } from '../decider';
import { planDialog } from './dialog';
import { doubt, finish, type Move, type Scene } from './move';
import { plan } from './plan';
import { actionAt, after, memoOf, type Position, progressOf, reachedPage } from './progress';
import { planQuestion } from './question';
import { reveal } from './reveal';

/** `local` has no probabilities: it either finds one row that fits every word, or abstains. */
const CONFIDENCE = 0.9;

function toVerdict(move: Move, memo?: string): Verdict {
  if (move.kind === 'doubt') {
    return { kind: 'abstain', reason: move.reason, detail: move.detail };
  }
  const { op, row, value } = move.kind === 'met' ? finish('DONE') : move;
  const decision = { op, target: row?.idx ?? null, confidence: CONFIDENCE, value: value ?? null };
  return { kind: 'decision', decision, memo };
}

/** The first reading that the page can take whole, or else the one that it can take furthest. */
function chooseReading({ readings }: Instruction, scene: Scene): number | undefined {
  const reaches = readings.map((reading) => {
    const missing = reading.findIndex((action) => {
      const move = action.kind === 'submit' ? undefined : plan(action, { ...scene, tried: [] });
      return move?.kind === 'doubt' && move.absent;
    });
    return missing < 0 ? Number.POSITIVE_INFINITY : missing;
  });
  const furthest = Math.max(...reaches);
  return furthest > 0 ? reaches.indexOf(furthest) : undefined;
}

function upcomingAt(goal: Goal, at: Position): Scene['upcoming'] {
  const next = after(goal, at);
  const readings = goal.instructions[next.instruction]?.readings ?? [];
  return (next.reading === undefined ? readings : [readings[next.reading]]).flatMap(
    (reading) => reading?.[next.action] ?? [],
  );
}

/** What comes next may depend on the last step, so a step in doubt stops the run. */
function doubtAbout(last: StepRecord | undefined): Move | undefined {
  if (!last || last.receipt.result === 'ok' || last.receipt.op.startsWith('SCROLL')) {
    return undefined;
  }
  const { op, result } = last.receipt;
  const needsNoEffect =
    op === 'HOVER' ||
    (op === 'PRESS' && !last.once) ||
    (op === 'CLICK' &&
      last.row &&
      (isField(last.row) ||
        hasState(last.row, 'selected', 'current') ||
        last.memo?.endsWith('0')) &&
      !last.once);
  if (result === 'no_effect' && needsNoEffect) {
    return undefined;
  }
  const outcome =
    result === 'no_effect' ? 'had no effect that could be seen' : 'may or may not have happened';
  return doubt(
    'stuck',
    `${op}${last.row ? ` on "${last.row.name}"` : ''} ${outcome}, and is not repeated.`,
  );
}

function guarded(move: Move, at: Position, scene: Scene): Move {
  if (move.kind !== 'act' || !move.row) {
    return move;
  }
  if (isForbidden(scene.goal.forbidden, move.row)) {
    return doubt('blocked', `The goal says to leave "${move.row.name}" alone.`);
  }
  // A sentence that was not understood may be the rest of a value, or a condition on sending it.
  const next = scene.goal.instructions[at.instruction + 1];
  const action = actionAt(scene.goal, at);
  const isImplied = action?.kind === 'submit' && action.noun !== undefined;
  return isImplied && next?.readings.length === 0 ? notUnderstood(next) : move;
}

function notUnderstood({ text }: Instruction): Move {
  return doubt(
    'low_confidence',
    `"${text}" is not an instruction that the local decider can follow. Word it as steps, or use a model.`,
  );
}

function follow(base: Scene, steps: readonly StepRecord[]): Verdict {
  const { goal, page, task } = base;
  let { at, tried } = progressOf(goal, steps, task);
  if (page.dialog) {
    const move = planDialog(
      page.dialog,
      actionAt(goal, at),
      base.steps.at(-1)?.receipt.op !== undefined,
    );
    return toVerdict(
      move,
      memoOf({ ...at, reading: at.reading ?? 0 }, move.kind === 'act' && move.completes),
    );
  }
  for (
    let instruction = goal.instructions[at.instruction];
    instruction;
    instruction = goal.instructions[at.instruction]
  ) {
    const scene = { ...base, tried, upcoming: upcomingAt(goal, at) };
    const isOpen =
      at.action === 0 &&
      !tried.some((step) => step.row && isField(step.row)) &&
      instruction.readings.length > 1;
    const chosen =
      at.reading === undefined || isOpen ? chooseReading(instruction, scene) : undefined;
    const isBegun = tried.some(
      (step) =>
        step.memo === memoOf(at, false) &&
        !/^(?:tab)$/.test(step.row?.role ?? '') &&
        !(step.row && hasState(step.row, 'collapsed')),
    );
    at = { ...at, reading: (isBegun ? at.reading : undefined) ?? chosen ?? at.reading ?? 0 };
    const action = actionAt(goal, at);
    const isEmpty = instruction.readings.length > 0 && !action;
    let move = action
      ? plan(action, { ...scene, upcoming: upcomingAt(goal, at) })
      : notUnderstood(instruction);
    // An escalation's answer that nothing else explains was made for the action in doubt.
    const wasAnswered = tried.some(
      (step) =>
        step.receipt.escalated && step.receipt.result === 'ok' && step.receipt.op !== 'WAIT',
    );
    const isHandled =
      move.kind === 'doubt' &&
      move.absent &&
      wasAnswered &&
      action?.kind === 'click' &&
      tried.at(-1)?.receipt.op === action.op;
    if (move.kind === 'doubt' && move.absent && action && !isHandled) {
      move = reveal(action, scene) ?? move;
    }
    if (move.kind !== 'met' && !isEmpty && !isHandled) {
      return toVerdict(guarded(move, at, scene), memoOf(at, move.kind === 'act' && move.completes));
    }
    at = after(goal, at);
    tried = [];
  }
  return toVerdict(
    goal.instructions.length > 0
      ? finish('DONE')
      : doubt('low_confidence', 'The goal asks for nothing to be done.'),
  );
}

function decide({ task, observation, steps }: Situation): Verdict {
  const page = { ...observation, rows: observation.rows.map((row) => withoutEcho(row, task.goal)) };
  const made = steps.filter((step) => reachedPage(step) && step.receipt.op !== 'WAIT');
  const goal = task.isQuestion ? { instructions: [], forbidden: [] } : parseGoal(task);
  const scene: Scene = { task, goal, page, steps: made, tried: [], upcoming: [] };
  const inDoubt = page.dialog ? undefined : doubtAbout(made.at(-1));
  if (inDoubt) {
    return toVerdict(inDoubt);
  }
  return task.isQuestion && !page.dialog ? toVerdict(planQuestion(scene)) : follow(scene, steps);
}

export const localDecider: Decider = {
  name: 'local',
  decide: async (situation) => decide(situation),
};
