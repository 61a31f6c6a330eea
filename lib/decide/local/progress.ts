import { isRecordedAct, wentAsRecorded } from '../../flows/fit';
import { isOneOf } from '../../is-one-of';
import { contains } from '../../language/lexicon';
import { onceFor } from '../../once-for';
import type { Plan, Step } from '../../protocol/plan';
import { hasState, isInput, isTextField } from '../../protocol/row-kinds';
import { did, reachedPage, type StepRecord } from '../../protocol/step-record';
import { mainWrites } from '../../protocol/writes';
import { carriesOut } from '../../verify/carries-out';
import { isProblem } from '../../wording/problem';
import type { Purpose, Scene } from './move';

/** A step's place in the plan. */
export type Position = Record<'part' | 'reading' | 'step', number>;
export type Progress = Pick<Scene, 'tried' | 'made'> & { at: Position };
/** A stored run may hold the memos of an older version, which have neither of these. */
type Memo = { at?: Position; purpose?: Purpose };

export function stepAt({ parts }: Plan, at: Position): Step | undefined {
  return parts[at.part]?.readings[at.reading]?.[at.step];
}

export function past(plan: Plan, at: Position): Progress {
  const next = { ...at, step: at.step + 1 };
  const nextPart = { part: at.part + 1, reading: 0, step: 0 };
  return { at: stepAt(plan, next) ? next : nextPart, tried: [], made: [] };
}

export const textOfStep = onceFor((step: Step) => JSON.stringify(step));

/** The steps that are left of each reading which is still open: those that begin with what was done. */
export function choicesAt({ parts }: Plan, from: Position) {
  const readings = parts[from.part]?.readings ?? [];
  const done = (steps: Step[] = []) => steps.slice(0, from.step).map(textOfStep).join();
  return readings.flatMap((steps, reading) => {
    const [step, ...rest] =
      done(steps) === done(readings[from.reading]) ? steps.slice(from.step) : [];
    return step ? { at: { ...from, reading }, step, rest } : [];
  });
}

/** These are looked at again after each act, until the page shows them met. */
function takesSeveralActs(step: Step): boolean {
  const isForAll = contains('every', step.target?.words ?? '');
  return isForAll || 'on' in step || step.kind === 'find' || (step.kind === 'do' && !!step.target);
}

/** Where someone else's act belongs: here, or past steps that are made or that may have needed no act. */
function placeOf(act: StepRecord, { at, made }: Progress, scene: Scene): Position | undefined {
  const { plan, task, page, acts } = scene;
  const isFor = (step: Step) =>
    step.recorded
      ? isRecordedAct(act, step.recorded, task)
      : carriesOut(act, step, { task, acts, observation: page });
  // A flow and this runner made a goal's steps in order, so what they passed over was met.
  const wasInOrder = isOneOf(act.receipt.source, 'local', 'replay');
  // A click that commits nothing may only have brought a field up, so it passes over none.
  const passesField = (by: string) =>
    act.once ? wasInOrder || by === 'choosing' : wasInOrder && !did(act, 'CLICK');
  const mayBeMet = (step: Step) =>
    'pairs' in step ? passesField(step.by) : wasInOrder || step.kind === 'find' || 'on' in step;
  const choices = choicesAt(plan, at);
  const here = choices.find(({ step }) => isFor(step));
  const met = choices.find(({ step }) =>
    step.recorded ? step.after === 'holds' : made.length > 0 || mayBeMet(step),
  );
  return here?.at ?? (met && placeOf(act, past(plan, met.at), scene));
}

/** A menu or a row that was only tried for what it may hide, and that could not be pointed at or would have written. */
export function wasOutOfReach({ receipt, row, memo, traffic }: StepRecord): boolean {
  const mayHide =
    receipt.op === 'HOVER' ||
    memo?.includes('"isGuess"') ||
    (row && hasState(row, 'collapsed') && !isInput(row));
  const isUnreachable =
    /^act\.(?:covered|disabled)$/.test(receipt.error_code ?? '') && receipt.result === 'refused';
  const wasDropped = traffic?.dropped[0] && mainWrites(traffic).length === 0;
  return Boolean(mayHide && (isUnreachable || wasDropped) && memo?.includes('"prepare"'));
}

/** A field's suggestions lacked the value. Nothing was chosen, and a form that posts its fields may take the text as it is. */
export function wasNotSuggested({ receipt, row }: StepRecord): boolean {
  const isPosted =
    row?.facts.tag === 'input' && row.facts.form?.method === 'post' && isTextField(row);
  return (
    isPosted && !hasState(row, 'readonly') && isProblem(receipt.problem, 'act.no-option/no-match')
  );
}

/** Goes by the receipts, since an act may be held up, confirmed by another, or replaced. */
export function progressOf(source: string, records: readonly StepRecord[], scene: Scene): Progress {
  let progress: Progress = { at: { part: 0, reading: 0, step: 0 }, tried: [], made: [] };
  // A look whose request was dropped has been tried all the same.
  for (const act of records.filter(
    (each) => each.isLook || reachedPage(each) || wasOutOfReach(each),
  )) {
    const memo: Memo = JSON.parse((act.receipt.source === source && act.memo) || '{}');
    const own = memo.purpose && memo.at;
    if (!own && did(act, 'WAIT')) {
      continue;
    }
    const at = own ?? placeOf(act, progress, scene) ?? progress.at;
    const step = at === progress.at ? undefined : stepAt(scene.plan, at);
    const guessed = step && (takesSeveralActs(step) ? 'advance' : 'finish');
    const purpose = wasNotSuggested(act) ? 'prepare' : own ? memo.purpose : (guessed ?? 'prepare');
    const isSame = at.part === progress.at.part && at.step === progress.at.step;
    const { tried, made } = isSame ? progress : { tried: [], made: [] };
    progress =
      purpose === 'finish' && wentAsRecorded(act, step?.recorded)
        ? past(scene.plan, at)
        : {
            at,
            tried: [...tried, act],
            made: purpose === 'prepare' || purpose === 'look' ? made : [...made, act],
          };
  }
  return progress;
}
