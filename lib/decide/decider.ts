import type { Decision, EscalationReason } from '../protocol/decision';
import type { ErrorCode } from '../protocol/error-codes';
import type { Problem } from '../protocol/errors';
import type { ModelPlan, ModelStep, Notebook } from '../protocol/model-plan';
import type { Step } from '../protocol/plan';
import type { Recollection } from '../protocol/site-memory';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';

export interface Situation {
  task: Task;
  observation: Observation;
  /** Every step of the run so far, oldest first, whoever decided it. */
  steps: readonly StepRecord[];
  /** The highest row number before the last act. Numbers only grow, so a higher one came up since. */
  newestRow?: number;
  /** When the run's clock runs out, in epoch milliseconds. */
  deadline?: number;
  /** What earlier runs learnt of this site. */
  memory?: Recollection;
  notebook?: Notebook;
}

/** A model's further answers, from 0 to 1. The gates compare them with the run's thresholds. */
export interface Signals {
  goalDone?: number;
  stuck?: number;
  destructive?: number;
  targetConfidence?: number;
  topProbability?: number;
  /** The probability of the second likeliest target. */
  runnerUp?: number;
}

/** The part of the plan, from 0, and its step, that a runner cannot make. */
export interface StuckAt {
  part: number;
  step?: Step;
}

export type Verdict = (
  | {
      kind: 'decision';
      decision: Decision;
      memo?: string;
      /** The steps to make once this act has worked, with no further request. */
      sequel?: ModelStep[];
      signals?: Signals;
      /** A model once thought this recorded act irreversible. */
      suspect?: boolean;
      /** A model once chose this recorded act. */
      byModel?: boolean;
      /** It only looks for something on another page. */
      isLook?: boolean;
      /** A person once chose this recorded act for that step of the goal. */
      chosenFor?: string;
    }
  | { kind: 'plan'; plan: ModelPlan }
  | {
      kind: 'abstain';
      reason: EscalationReason;
      detail: string;
      problem?: Problem;
      proposed?: Decision;
      stuckAt?: StuckAt;
      suggested?: Decision[];
      /** What went wrong with a model's server. */
      error_code?: ErrorCode;
    }
) & {
  /** The requests that it made to a model for this verdict. */
  modelCalls?: number;
};

/** A decider keeps no state between steps, so a run can be resumed from its steps alone. */
export interface Decider {
  name: 'jev' | 'local' | 'llm' | 'caller';
  decide(situation: Situation, signal: AbortSignal): Promise<Verdict>;
}
