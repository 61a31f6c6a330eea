import type { EscalationReason } from '../../protocol/decision';
import type { Problem } from '../../protocol/errors';
import type { Op } from '../../protocol/ops';
import type { Plan, Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isSameRow } from '../../protocol/row-kinds';
import type { Recall, Recollection } from '../../protocol/site-memory';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { Task } from '../../protocol/task';
import { type ProblemArgs, problem } from '../../wording/problem';

/** All that is known when the next act of one step is chosen. */
export interface Scene {
  task: Task;
  plan: Plan;
  page: Observation;
  /** All of the page, where `page` has been narrowed to a record's or a setting's rows. */
  whole?: Observation;
  /** The rows that the last act brought up. */
  revealed: ObservedRow[];
  /** Every act that reached the page. */
  acts: StepRecord[];
  /** Those of them, and the waits, that were made for this step. */
  tried: StepRecord[];
  /** Those of `tried` that did what the step asks, and did not only prepare for it. */
  made: StepRecord[];
  /** Those of `tried` that looked on other pages. */
  looks: StepRecord[];
  /** The ways of reading the step after it. */
  upcoming: Step[];
  memory?: Recollection;
}

/** After an act that does not finish its step, the step is looked at again. */
export type Purpose = 'look' | 'prepare' | 'advance' | 'finish';

/** A page that is worth a look. */
export interface Lead {
  url: string;
  promise: number;
}

/** `absent`: nothing fits, though something may after the `next` move, or behind a tab or a menu. `offers`: the records that a person may pick. `met`: the page is as the step wants it. */
export type Move =
  | {
      kind: 'act';
      purpose: Purpose;
      op: Op;
      row?: ObservedRow;
      value?: string;
      leads?: Lead[];
      recall?: Recall;
      isGuess?: boolean;
    }
  | {
      kind: 'doubt' | 'absent';
      reason: EscalationReason;
      problem: Problem;
      next?: Move;
      offers?: ObservedRow[];
    }
  | { kind: 'met' };

const actTo = (purpose: Purpose) => (op: Op, row?: ObservedRow, value?: string) =>
  ({ kind: 'act', purpose, op, row, value }) as const;

export const MET: Move = { kind: 'met' };
/** A move on the way to another page, or back. */
export const look = actTo('look');
export const [prepare, advance, finish] = [actTo('prepare'), actTo('advance'), actTo('finish')];

/** A click that may bring up what is missing. If it does nothing, or would write, the next is tried. */
export const guess = (row: ObservedRow): Move => ({ ...prepare('CLICK', row), isGuess: true });

export function doubt(reason: EscalationReason, ...why: ProblemArgs) {
  return { kind: 'doubt', reason, problem: problem(...why) } as const;
}

export function absent(what: string, next?: Move): Move {
  return { ...doubt('low_confidence', 'run.blocked/nothing-fits', { what }), kind: 'absent', next };
}

export function wasTried({ tried }: Scene, row: ObservedRow): boolean {
  return tried.some((act) => isSameRow(act.row, row));
}
