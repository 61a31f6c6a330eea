import { isSearchBox } from '../language/controls';
import type { PageText } from '../protocol/page-driver';
import { type Step, subjectOf } from '../protocol/plan';
import { isSameRow } from '../protocol/row-kinds';
import type { Answered } from '../protocol/run';
import type { Download, Observation } from '../protocol/snapshot';
import { did, type StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';

export interface Evidence {
  task: Task;
  /** Of a quiet page, read afresh. */
  observation: Observation;
  text: PageText;
  /** Every record of the run. */
  steps: readonly StepRecord[];
  /** Those that were sent to the page. */
  acts: StepRecord[];
  downloads?: readonly Download[];
  /** Each has a quote that was found on its page. */
  answers?: readonly Answered[];
}

/** A person said that this act makes the step, whatever its control is called. */
export function isChosenFor({ chosenFor, receipt }: StepRecord, step: Step): boolean {
  return chosenFor === subjectOf(step) && receipt.result === 'ok';
}

export function hadEffect({ receipt }: StepRecord): boolean {
  return receipt.result === 'ok' && receipt.effects.length > 0;
}

/** Enter has nothing left to do in a search box that narrowed its list as it was typed into. */
export function followsLiveSearch(act: StepRecord, acts: readonly StepRecord[]): boolean {
  const typing = acts[acts.indexOf(act) - 1];
  const isEnter = did(act, 'PRESS') && act.value === 'Enter' && act.receipt.result === 'no_effect';
  const lines = act.before.text.split('\n');
  const hasNarrowed = typing?.before.text.split('\n').some((line) => !lines.includes(line));
  const isSame = did(typing, 'TYPE_TEXT') && isSameRow(typing?.row, act.row);
  return isEnter && isSame && hasNarrowed === true && !!act.row && isSearchBox(act.row);
}

export function typedTexts({ acts, task }: Evidence): string[] {
  return acts.flatMap((act) => (did(act, 'TYPE_TEXT') && (act.value ?? task.text)) || []);
}
