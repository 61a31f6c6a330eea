export const OPS = [
  'CLICK',
  'DOUBLE_CLICK',
  'RIGHT_CLICK',
  'HOVER',
  'TYPE_TEXT',
  'SELECT',
  'PRESS',
  'UPLOAD',
  'DRAG',
  'SCROLL_UP',
  'SCROLL_DOWN',
  'DIALOG',
  'BACK',
  'GO',
  'WAIT',
  'DONE',
  'BLOCKED',
] as const;

export type Op = (typeof OPS)[number];

/** The operations that reach the page. */
export type PageOp = Exclude<Op, 'WAIT' | 'DONE' | 'BLOCKED'>;

/** Whether an operation takes a row. */
export const TARGET_RULE: Record<Op, 'required' | 'optional' | 'none'> = {
  CLICK: 'required',
  DOUBLE_CLICK: 'required',
  RIGHT_CLICK: 'required',
  HOVER: 'required',
  TYPE_TEXT: 'optional',
  SELECT: 'required',
  PRESS: 'optional',
  UPLOAD: 'required',
  DRAG: 'required',
  SCROLL_UP: 'optional',
  SCROLL_DOWN: 'optional',
  DIALOG: 'none',
  BACK: 'none',
  GO: 'none',
  WAIT: 'none',
  DONE: 'none',
  BLOCKED: 'none',
};

/** Someone who answers an escalation is not shown where the focus is, so their text goes to a row. */
export function personNamesRow(op: Op): boolean {
  return TARGET_RULE[op] === 'required' || op === 'TYPE_TEXT';
}

/** Any row can be pointed at or given a key, so `ops` lists these only where the page hints at them. */
const ALLOWED_ON_EVERY_ROW: readonly Op[] = [
  'CLICK',
  'DOUBLE_CLICK',
  'RIGHT_CLICK',
  'HOVER',
  'PRESS',
  'DRAG',
];

export function allowsOp(row: { ops: readonly Op[] }, op: Op): boolean {
  if (row.ops.includes(op) || ALLOWED_ON_EVERY_ROW.includes(op)) {
    return true;
  }
  // A row with no operation of its own is a place to drop things on.
  if (op === 'UPLOAD' && row.ops.length === 0) {
    return true;
  }
  // Markup does not reveal which control opens a file chooser or a home-made list.
  return (op === 'UPLOAD' || op === 'SELECT') && row.ops.includes('CLICK');
}
