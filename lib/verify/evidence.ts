import type { Task } from '../decide/decider';
import type { Action } from '../goal/action';
import { actsOf } from '../goal/acts';
import type { PageText } from '../protocol/page-driver';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';

export interface Evidence {
  task: Task;
  /** Of a quiet page, read afresh. */
  observation: Observation;
  text: PageText;
  steps: readonly StepRecord[];
  expect: string[];
  expectUrl: string[];
}

export function hadEffect({ receipt }: StepRecord): boolean {
  return receipt.result === 'ok' && receipt.effects.length > 0;
}

export function typedTexts({ steps, task }: Evidence): string[] {
  return actsOf(steps)
    .filter((step) => step.receipt.op === 'TYPE_TEXT')
    .flatMap((step) => (step.value ?? task.text) || []);
}

export interface Audit {
  evidence: Evidence;
  acts: StepRecord[];
  /** Every action of every reading. */
  asked: Action[];
}

/** The evidence as it stood before a step, where its record keeps the page's fields and boxes. */
export function pageBefore(step: StepRecord, evidence: Evidence): Evidence | undefined {
  const { text, fields: rows } = step.before;
  return rows && { ...evidence, observation: { ...evidence.observation, text, rows } };
}
