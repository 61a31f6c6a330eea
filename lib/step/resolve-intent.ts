import type { Intent } from '../policy/intent';
import type { Decision } from '../protocol/decision';
import { allowsOp, type PageOp, TARGET_RULE, VALUE_NEEDED } from '../protocol/ops';
import type { Observation } from '../protocol/snapshot';
import { onlyShows } from '../wire/judge-request';
import { dialogText } from '../wording/describe-dialog';
import type { ProblemArgs } from '../wording/problem';
import { explain } from '../wording/word-problem';
import type { Refusal } from './step-context';

/** Looks up a decision's rows, and refuses one that the page cannot take. */
export function resolveIntent(decision: Decision, observation: Observation): Intent | Refusal {
  const { op, value } = decision;
  if (op === 'WAIT' || op === 'DONE' || op === 'BLOCKED') {
    return unsupported('act.unsupported-op/not-an-act', { operation: op });
  }
  if (observation.dialog && op !== 'DIALOG' && op !== 'SWITCH_TAB') {
    return unsupported('act.dialog-open/blocks-act', { text: dialogText(observation.dialog) });
  }
  if (!observation.dialog && op === 'DIALOG') {
    return unsupported('act.no-dialog/none-open');
  }
  const find = (idx?: number | null) => observation.rows.find((row) => row.idx === idx);
  const target = TARGET_RULE[op] === 'none' ? null : decision.target;
  if (target === null && TARGET_RULE[op] === 'required') {
    return invalidTarget('act.invalid-target/missing', { operation: op });
  }
  const row = find(target ?? (op === 'PRESS' || op === 'TYPE_TEXT' ? observation.focused : null));
  if (op === 'TYPE_TEXT' && target === null && !row?.ops.includes(op)) {
    return invalidTarget('act.invalid-target/no-focus');
  }
  if (target !== null && !row) {
    return invalidTarget('act.invalid-target/no-row', { row: target });
  }
  if (row && !allowsOp(row, op)) {
    return unsupported('act.unsupported-op/not-for-row', {
      row: row.idx,
      control: row.role,
      name: row.name,
      operation: op,
      takes: row.ops,
    });
  }
  const wanted = VALUE_NEEDED[op];
  if (wanted && !isUsable(op, value, observation)) {
    return unsupported('act.invalid-value/missing', { operation: op, wanted });
  }
  const dropOn = op === 'DRAG' ? find(Number(value)) : undefined;
  if (op === 'DRAG' && !dropOn) {
    return invalidTarget('act.invalid-target/no-drop-row', { row: value ?? '' });
  }
  const aimedAt = op === 'CLICK_AT' ? observation.pointed : row;
  return { op, row: aimedAt, dropOn, value: wanted ? value : null, observation };
}

function isUsable(op: PageOp, value: string | null, { url }: Observation): boolean {
  if (op === 'GO') {
    return value !== null && onlyShows(value) && new URL(value).origin === new URL(url).origin;
  }
  if (op === 'CALL') {
    return isJsonObject(value ?? '');
  }
  if (op === 'DIALOG') {
    return /^(accept(:|$)|dismiss$)/.test(value ?? '');
  }
  return op === 'TYPE_TEXT' ? value !== null : Boolean(value);
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text).constructor === Object;
  } catch {
    return false;
  }
}

function invalidTarget(...args: ProblemArgs): Refusal {
  return { reason: 'invalid_target', ...explain(...args) };
}

function unsupported(...args: ProblemArgs): Refusal {
  return { reason: 'unsupported_op', ...explain(...args) };
}
