import { theOnly } from '../language/values';
import type { ObservedRow } from '../protocol/row';
import { isRedrawn, isTickable, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import { isProblem } from '../wording/problem';
import type { RunState, Settlement } from './run';

/** The last act, or one whose write got no reply, if its outcome is not known and nobody has said to go on. */
export function stepInDoubt({ steps }: RunState): StepRecord | undefined {
  const last = steps.findLast(({ receipt }) => receipt.rung !== 0);
  const unanswered = steps.filter(({ receipt }) =>
    isProblem(receipt.problem, 'run.in-doubt/write'),
  );
  return [...unanswered, last].find((step) => step?.receipt.result === 'unknown' && !step.passed);
}

/** Changes how the run remembers a step. Its receipt on the disk stays as it was written. */
export function settle(state: RunState, { receipt }: StepRecord, how: Settlement): void {
  state.settled = { ...state.settled, [receipt.step]: how };
  applySettled(state);
}

export function applySettled({ steps, settled = {} }: RunState): void {
  for (const [number, how] of Object.entries(settled)) {
    const step = steps[Number(number)];
    if (!step) {
      continue;
    }
    const { error_code: _, ...receipt } = step.receipt;
    if (how === 'passed') {
      step.passed = true;
    } else if (how === 'void') {
      step.receipt = { ...receipt, result: 'stale', rung: 0, effects: [] };
    } else {
      step.receipt = { ...receipt, result: 'ok', effects: [how] };
    }
  }
}

/** Whether the step sets a field or a box, and so can be read back. */
export function isInput({ receipt, row, once }: StepRecord): boolean {
  const ticks = receipt.op === 'CLICK' && row !== undefined && isTickable(row);
  return !once && (ticks || /^(?:TYPE_TEXT|SELECT|UPLOAD)$/.test(receipt.op));
}

/** The step's effect, if the page shows exactly the state that the step was meant to produce. */
export function shownEffect(step: StepRecord, page: Observation) {
  const { receipt, row, value, before } = step;
  if (!row || step.once) {
    return undefined;
  }
  if (!isInput(step)) {
    const hasArrived = row.facts.href === page.url && before.url !== page.url;
    return receipt.op === 'CLICK' && hasArrived ? 'navigation' : undefined;
  }
  const now = before.url === page.url ? findAgain(row, page) : undefined;
  if (receipt.op === 'CLICK') {
    return now && isTicked(now) !== isTicked(row) ? 'checked' : undefined;
  }
  return now && now.value === (step.readBack ?? value) ? 'value' : undefined;
}

function findAgain(row: ObservedRow, { rows }: Observation): ObservedRow | undefined {
  const alike = rows.filter(
    (each) => isRedrawn(row, each) && each.name === row.name && each.context === row.context,
  );
  return rows.find(({ idx }) => idx === row.idx) ?? theOnly(alike);
}
