import type { Action, Goal } from '../../goal/action';
import { reachedPage } from '../../goal/acts';
import { serves } from '../../goal/match/serves';
import type { StepRecord } from '../../protocol/step-record';
import type { Task } from '../decider';

/** An action's place in the goal. A reading is chosen at an instruction's start, and then kept. */
export interface Position {
  instruction: number;
  reading?: number;
  action: number;
}

export interface Progress {
  at: Position;
  /** The steps made for the action at `at`. */
  tried: StepRecord[];
}

export function memoOf(at: Position, completes: boolean): string {
  return JSON.stringify({ ...at, completes });
}

function noteOf({ receipt, memo }: StepRecord): (Position & { completes: boolean }) | undefined {
  return /^(?:local|replay)$/.test(receipt.source) && memo ? JSON.parse(memo) : undefined;
}

export function actionAt(goal: Goal, at: Position): Action | undefined {
  return goal.instructions[at.instruction]?.readings[at.reading ?? 0]?.[at.action];
}

export function after(goal: Goal, at: Position): Position {
  const next = { instruction: at.instruction, reading: at.reading ?? 0, action: at.action + 1 };
  return actionAt(goal, next) ? next : { instruction: at.instruction + 1, action: 0 };
}

/** These are planned until the page shows them met, whoever makes the steps. */
function isReadBack(action: Action): boolean {
  return (
    action.kind === 'tick' ||
    action.kind === 'reach' ||
    ('target' in action &&
      action.target?.tokens.some((token) => /^(?:all|each|every|both)$/.test(token.raw)) === true)
  );
}

/** Where in the goal a step of someone else's belongs: here, or past states that needed no step. */
function placeOf(step: StepRecord, goal: Goal, from: Position, task: Task): Position | undefined {
  const { readings = [] } = goal.instructions[from.instruction] ?? {};
  const places =
    from.reading === undefined ? readings.map((_, reading) => ({ ...from, reading })) : [from];
  const here = places.find((at) => {
    const action = actionAt(goal, at);
    return action && serves(step, action, task);
  });
  const skippable = places.find((at) =>
    /^(?:tick|reach|wait)$/.test(actionAt(goal, at)?.kind ?? ''),
  );
  const isPickedAlready = places.find((at) => {
    const action = actionAt(goal, at);
    return action?.kind === 'set' && action.manner === 'choose' && step.once;
  });
  const past = skippable ?? isPickedAlready;
  return here ?? (past && placeOf(step, goal, after(goal, past), task));
}

export function progressOf(goal: Goal, steps: readonly StepRecord[], task: Task): Progress {
  let progress: Progress = { at: { instruction: 0, action: 0 }, tried: [] };
  for (const step of steps.filter(reachedPage)) {
    const own = noteOf(step);
    if (!own && step.receipt.op === 'WAIT') {
      continue;
    }
    const at = own ?? placeOf(step, goal, progress.at, task);
    const served = at && actionAt(goal, at);
    const isOver = own ? own.completes : served !== undefined && !isReadBack(served);
    const isSame =
      !at || (at.instruction === progress.at.instruction && at.action === progress.at.action);
    progress =
      at && isOver
        ? { at: after(goal, at), tried: [] }
        : { at: at ?? progress.at, tried: [...(isSame ? progress.tried : []), step] };
  }
  return progress;
}
