import type { Intent } from '../policy/intent';
import type { Decision } from '../protocol/decision';
import { allowsOp, type PageOp, TARGET_RULE } from '../protocol/ops';
import type { Observation } from '../protocol/snapshot';
import { dialogText } from '../wording/describe-dialog';
import type { Refusal } from './step-context';

const VALUE_NEEDED: Partial<Record<PageOp, string>> = {
  TYPE_TEXT: 'the text to type',
  SELECT: "an option's label",
  PRESS: 'a key, such as Enter',
  UPLOAD: "a file's path",
  DRAG: 'the number of the row to drop on',
  DIALOG: 'accept, accept:TEXT or dismiss',
};

/** Looks up a decision's rows, and refuses one that the page cannot take. */
export function resolveIntent(decision: Decision, observation: Observation): Intent | Refusal {
  const { op, value } = decision;
  if (op === 'WAIT' || op === 'DONE' || op === 'BLOCKED') {
    return unsupported(
      'act.unsupported-op',
      `${op} is a decision of a run, not an act on the page.`,
    );
  }
  if (observation.dialog && op !== 'DIALOG') {
    const detail = `The dialog "${dialogText(observation.dialog)}" is open. Answer it with DIALOG first.`;
    return unsupported('act.dialog-open', detail);
  }
  if (!observation.dialog && op === 'DIALOG') {
    return unsupported('act.no-dialog', 'No dialog is open. Take a snapshot to see the page.');
  }
  const find = (idx?: number | null) => observation.rows.find((row) => row.idx === idx);
  const target = TARGET_RULE[op] === 'none' ? null : decision.target;
  if (target === null && TARGET_RULE[op] === 'required') {
    return invalidTarget(`${op} needs a target.`);
  }
  const row = find(target ?? (op === 'PRESS' || op === 'TYPE_TEXT' ? observation.focused : null));
  if (op === 'TYPE_TEXT' && target === null && !row?.ops.includes(op)) {
    return invalidTarget('TYPE_TEXT has no target, and no field has the focus.');
  }
  if (target !== null && !row) {
    return invalidTarget(`There is no row ${target}.`);
  }
  if (row && !allowsOp(row, op)) {
    const detail = `Row ${row.idx} (${row.role} "${row.name}") does not take ${op}. It takes: ${row.ops.join(', ') || 'nothing'}.`;
    return unsupported('act.unsupported-op', detail);
  }
  if (op in VALUE_NEEDED && !isUsable(op, value)) {
    return unsupported('act.invalid-value', `${op} needs a value: ${VALUE_NEEDED[op]}.`);
  }
  const dropOn = op === 'DRAG' ? find(Number(value)) : undefined;
  if (op === 'DRAG' && !dropOn) {
    return invalidTarget(`There is no row ${value} to drop on.`);
  }
  return { op, row, dropOn, value: op in VALUE_NEEDED ? value : null, observation };
}

function isUsable(op: PageOp, value: string | null): boolean {
  if (op === 'DIALOG') {
    return /^(accept(:|$)|dismiss$)/.test(value ?? '');
  }
  return op === 'TYPE_TEXT' ? value !== null : Boolean(value);
}

function invalidTarget(cause: string): Refusal {
  const detail = `${cause} Choose the idx of a row in the latest snapshot.`;
  return { reason: 'invalid_target', error_code: 'act.invalid-target', detail };
}

function unsupported(error_code: Refusal['error_code'], detail: string): Refusal {
  return { reason: 'unsupported_op', error_code, detail };
}
