import type { StepRecord } from '../protocol/step-record';

/** The step may have changed the page. Rung 0 is proof that it did not. */
export function reachedPage({ receipt }: StepRecord): boolean {
  if (receipt.op === 'DONE' || receipt.op === 'BLOCKED') {
    return false;
  }
  return (
    /^(?:ok|no_effect|unknown)$/.test(receipt.result) ||
    (receipt.result === 'error' && receipt.rung !== 0)
  );
}

/** The steps that were sent to the page, whatever came of them. */
export function actsOf(steps: readonly StepRecord[]): StepRecord[] {
  return steps.filter((step) => step.receipt.op !== 'WAIT' && reachedPage(step));
}
