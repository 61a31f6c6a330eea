import { wentAsRecorded } from '../../flows/fit';
import { contains } from '../../language/lexicon';
import type { Plan, Step } from '../../protocol/plan';
import { reachedPage, type StepRecord } from '../../protocol/step-record';
import type { Task } from '../../protocol/task';
import { serves } from '../../resolve/serves';

/** A step's place in the plan. A reading is chosen at the start of a part, and then kept. */
export interface Position {
  part: number;
  reading?: number;
  step: number;
}

export interface Progress {
  at: Position;
  /** The acts made for the step at `at`. */
  tried: StepRecord[];
}

export function stepAt({ parts }: Plan, at: Position): Step | undefined {
  return parts[at.part]?.readings[at.reading ?? 0]?.[at.step];
}

export function after(plan: Plan, at: Position): Position {
  const next = { part: at.part, reading: at.reading ?? 0, step: at.step + 1 };
  return stepAt(plan, next) ? next : { part: at.part + 1, step: 0 };
}

/** The step at a position, in each reading that is still open. */
export function choicesAt(plan: Plan, from: Position): [Position, Step][] {
  const readings =
    from.reading === undefined
      ? [...(plan.parts[from.part]?.readings.keys() ?? [])]
      : [from.reading];
  return readings.flatMap((reading): [Position, Step][] => {
    const step = stepAt(plan, { ...from, reading });
    return step ? [[{ ...from, reading }, step]] : [];
  });
}

/** These are looked at again after each act, until the page shows them met. */
function takesSeveralActs(step: Step): boolean {
  const isForAll = 'target' in step && contains('every', step.target?.words ?? '');
  return (
    isForAll ||
    step.kind === 'find' ||
    (step.kind === 'set' && step.by === 'ticking') ||
    (step.kind === 'do' && step.target !== undefined)
  );
}

/** Where someone else's act belongs: here, or past steps that are made or that may have needed no act. */
function placeOf(
  act: StepRecord,
  plan: Plan,
  { at, tried }: Progress,
  task: Task,
): Position | undefined {
  // A flow and this runner made a goal's steps in order, so what they passed over was met.
  const wasInOrder = /^(?:local|replay)$/.test(act.receipt.source);
  const mayBeMet = (step: Step) =>
    'recorded' in step && step.recorded
      ? step.after === 'holds'
      : wasInOrder ||
        step.kind === 'find' ||
        tried.some((each) => serves(each, step, task)) ||
        (step.kind === 'set' && (step.by === 'ticking' || (step.by === 'choosing' && act.once)));
  const choices = choicesAt(plan, at);
  const [here] = choices.find(([, step]) => serves(act, step, task)) ?? [];
  const [past] =
    choices.find(([place, step]) => mayBeMet(step) && place.reading === choices[0]?.[0].reading) ??
    choices.find(([, step]) => mayBeMet(step)) ??
    [];
  return here ?? (past && placeOf(act, plan, { at: after(plan, past), tried: [] }, task));
}

/** Goes by the receipts, since an act may be held up, confirmed by another, or replaced. */
export function progressOf(
  plan: Plan,
  source: string,
  records: readonly StepRecord[],
  task: Task,
): Progress {
  let progress: Progress = { at: { part: 0, step: 0 }, tried: [] };
  for (const act of records.filter(reachedPage)) {
    const memo = act.receipt.source === source && act.memo ? JSON.parse(act.memo) : undefined;
    // A stored run may hold the memos of an older version, which count places in another way.
    const own: (Position & { completes: boolean }) | undefined =
      memo?.part === undefined ? undefined : memo;
    if (!own && act.receipt.op === 'WAIT') {
      continue;
    }
    const at = own ?? placeOf(act, plan, progress, task);
    const step = at && stepAt(plan, at);
    const isOver =
      step && (own ? own.completes : !takesSeveralActs(step)) && wentAsRecorded(act, step);
    const isSame = !at || (at.part === progress.at.part && at.step === progress.at.step);
    progress =
      at && isOver
        ? { at: after(plan, at), tried: [] }
        : { at: at ?? progress.at, tried: [...(isSame ? progress.tried : []), act] };
  }
  return progress;
}
