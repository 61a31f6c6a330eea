import {
  allowsOp,
  type Op,
  personNamesRow,
  type SingleStepOp,
  TARGET_RULE,
} from '../../protocol/ops';
import type { Escalation } from '../../protocol/question';
import type { Row } from '../../protocol/row';

export const OP_LABELS: Record<
  Exclude<Op, 'GO' | 'BLOCKED' | 'FORWARD' | 'RELOAD' | SingleStepOp>,
  string
> = {
  CLICK: 'Click',
  TYPE_TEXT: 'Type',
  SELECT: 'Choose an option',
  PRESS: 'Press a key',
  DOUBLE_CLICK: 'Double-click',
  RIGHT_CLICK: 'Right-click',
  HOVER: 'Point at',
  DRAG: 'Drag',
  UPLOAD: 'Upload',
  SCROLL_DOWN: 'Scroll down',
  SCROLL_UP: 'Scroll up',
  DIALOG: 'Answer the dialog',
  BACK: 'Go back',
  WAIT: 'Wait',
  DONE: 'Check whether the goal is met',
};

export type OfferedOp = keyof typeof OP_LABELS;

export function offeredOps({ rows, dialog }: Escalation): OfferedOp[] {
  if (dialog) {
    return ['DIALOG'];
  }
  return (Object.keys(OP_LABELS) as OfferedOp[]).filter(
    (op) => op !== 'DIALOG' && (!personNamesRow(op) || rowsFor(op, rows).length > 0),
  );
}

/** The rows that take the operation, those that the page marks for it first. */
export function rowsFor(op: Op, rows: Row[]): Row[] {
  if (TARGET_RULE[op] === 'none') {
    return [];
  }
  return rows
    .filter((row) => allowsOp(row, op))
    .sort((a, b) => Number(b.ops.includes(op)) - Number(a.ops.includes(op)));
}

export function rowLabel({ idx, name, role, context, state = [] }: Row): string {
  const kind = [role, ...state].join(', ');
  return [`${name || `Row ${idx}`} (${kind})`, context].filter(Boolean).join(' · ');
}
