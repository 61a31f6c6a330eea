import { hasGivenText } from '../../flows/record';
import { findTarget, isOn, settingOf } from '../../flows/target';
import { holdsWords } from '../../flows/template';
import { reachedPage } from '../../goal/acts';
import { fillVariables } from '../../goal/variables';
import type { Decision } from '../../protocol/decision';
import type { Effect } from '../../protocol/effects';
import type { Flow, FlowStep } from '../../protocol/flow';
import type { ObservedRow } from '../../protocol/row';
import type { StepRecord } from '../../step/step-record';
import type { Situation } from '../decider';

/** A flow being followed. Plain data, stored with the run. */
export interface Replay extends Pick<Flow, 'goal' | 'text' | 'steps' | 'whole'> {
  /** The last step proposed: its place in the flow, the run's length then, and its row. */
  last?: { index: number; from: number; target: number | null };
}

interface Recalled {
  index: number;
  decision: Decision;
  step?: FlowStep;
}

/** The other effects come and go with timing and with the values. */
const TELLING: Effect[] = ['navigation', 'tab', 'dialog', 'download'];

/** The flow's next step on this page, or DONE after its last. Undefined leaves it to the decider. */
export function recall(replay: Replay, situation: Situation): Recalled | undefined {
  const { task, observation } = situation;
  const next = nextIndex(replay, situation.steps);
  if (next === undefined) {
    return undefined;
  }
  for (const [index, step] of [...replay.steps.entries()].slice(next)) {
    const row = step.target && findTarget(step.target, observation.rows, task.vars);
    const onto = step.onto && findTarget(step.onto, observation.rows, task.vars);
    if ((step.target && !row) || (step.onto && !onto) || !isAsTaught(step, situation)) {
      return undefined;
    }
    if (
      !hasGivenText(step, { ...replay, vars: task.vars }) ||
      misplacesSecret(step, row, situation)
    ) {
      return undefined;
    }
    // A button shows that it is a toggle only once it is pressed.
    const wanted = step.on ?? (step.op === 'CLICK' && row?.state?.includes('pressed'));
    if (row && (step.on !== undefined || wanted) && (isOn(row) ?? false) === wanted) {
      continue;
    }
    const value = onto ? String(onto.idx) : (step.value ?? null);
    return {
      index,
      step,
      decision: { op: step.op, target: row?.idx ?? null, value, confidence: 1 },
    };
  }
  const decision = { op: 'DONE', target: null, value: null, confidence: 1 } as const;
  return replay.whole ? { index: replay.steps.length, decision } : undefined;
}

/** Goes by the receipts, since a proposal may be held up, confirmed by another, or replaced. */
function nextIndex({ last, steps: taught }: Replay, steps: readonly StepRecord[]) {
  const since = steps
    .slice(last?.from ?? 0)
    .filter(({ receipt }) => receipt.op !== 'WAIT' && receipt.source !== 'loop');
  const [made, ...more] = since.filter(reachedPage);
  if (!made) {
    const mayTry = since.length < 2 && since.every(({ receipt }) => receipt.result === 'stale');
    return mayTry ? (last?.index ?? 0) : undefined;
  }
  const step = last && taught[last.index];
  const { op, target, result, effects } = made.receipt;
  const wentAsTaught =
    step?.op === op &&
    target === last?.target &&
    result === 'ok' &&
    TELLING.every((effect) => effects.includes(effect) === step.effects.includes(effect));
  return last && wentAsTaught && more.length === 0 ? last.index + 1 : undefined;
}

function isAsTaught(step: FlowStep, { task, observation, steps }: Situation): boolean {
  const untouched = observation.rows.filter(
    ({ idx }) => !steps.some(({ row }) => row?.idx === idx),
  );
  const stillHolds = ({ name, state }: { name: string; state: string }) => {
    const named = untouched.filter((row) => row.name === name);
    return named.length === 0 || named.some((row) => settingOf(row) === state);
  };
  return (
    (step.op === 'DIALOG') === (observation.dialog !== undefined) &&
    fillVariables(step.modal ?? '', task.vars) === (observation.modal ?? '') &&
    (step.given ?? []).every(stillHolds)
  );
}

/** A flow may have been imported, so it is not trusted with where a secret goes. */
function misplacesSecret(step: FlowStep, row: ObservedRow | undefined, { task }: Situation) {
  const isSecret = task.secretNames.some((name) => step.value?.includes(`{${name}}`));
  if (step.op === 'TYPE_TEXT' && row?.facts.secret) {
    return !isSecret;
  }
  return isSecret && !holdsWords(task.goal, row?.name ?? '');
}
