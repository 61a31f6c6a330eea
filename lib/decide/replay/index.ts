import { findTarget } from '../../flows/find-target';
import { entersGivenText } from '../../flows/given-text';
import { isOn } from '../../flows/settings';
import { reachedPage } from '../../goal/acts';
import { isTicked } from '../../goal/match/kinds';
import type { Decision } from '../../protocol/decision';
import type { Effect } from '../../protocol/effects';
import type { Flow, FlowStep } from '../../protocol/flow';
import type { ObservedRow } from '../../protocol/row';
import type { StepRecord } from '../../protocol/step-record';
import type { Situation } from '../decider';
import { isPageAsTaught, isRowAsTaught, isSecretInPlace } from './fit';
import { hasGivenSettings } from './given-settings';

/** A flow being followed. Plain data, stored with the run. */
export interface Replay extends Pick<Flow, 'goal' | 'text' | 'steps' | 'whole' | 'taught_here'> {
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
  const next = nextIndex(replay, situation.steps);
  if (next === undefined) {
    return undefined;
  }
  for (const [index, step] of [...replay.steps.entries()].slice(next)) {
    const rows = findRows(replay, step, situation);
    if (!rows) {
      return undefined;
    }
    const { row, onto } = rows;
    if (!row || !hasWantedState(step, row)) {
      const value = onto ? String(onto.idx) : (step.value ?? null);
      const decision = { op: step.op, target: row?.idx ?? null, value, confidence: 1 };
      return { index, step, decision };
    }
  }
  const decision = { op: 'DONE', target: null, value: null, confidence: 1 } as const;
  return replay.whole ? { index: replay.steps.length, decision } : undefined;
}

/** The rows that the step acts on. Undefined if it does not fit this page. */
function findRows(replay: Replay, step: FlowStep, situation: Situation) {
  const { task, observation } = situation;
  const row = step.target && findTarget(step.target, observation, task.vars);
  const onto = step.onto && findTarget(step.onto, observation, task.vars);
  // A file is not trusted with where a secret goes, and no flow with a field that has changed kind.
  const mayPlaceSecret = replay.taught_here && !row?.facts.secret;
  const fits =
    (!step.target || (row && isRowAsTaught(step, row, task))) &&
    (!step.onto || onto) &&
    isPageAsTaught(step, situation) &&
    hasGivenSettings(step, row, replay.steps, situation) &&
    entersGivenText(step, { ...replay, vars: task.vars }) &&
    (mayPlaceSecret || isSecretInPlace(step, row, task));
  return fits ? { row, onto } : undefined;
}

function hasWantedState({ op, on }: FlowStep, row: ObservedRow): boolean {
  // A button or a plain element shows that it is a toggle only once it is on.
  return on === undefined ? op === 'CLICK' && isTicked(row) : (isOn(row) ?? false) === on;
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
