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
  'FORWARD',
  'RELOAD',
  'GO',
  'CLICK_AT',
  'SWITCH_TAB',
  'CALL',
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
  FORWARD: 'none',
  RELOAD: 'none',
  GO: 'none',
  CLICK_AT: 'none',
  SWITCH_TAB: 'none',
  CALL: 'required',
  WAIT: 'none',
  DONE: 'none',
  BLOCKED: 'none',
};

/** These rest on a screenshot, a list of tabs or a page's tools, none of which a run is shown. */
export const SINGLE_STEP_OPS = ['CLICK_AT', 'SWITCH_TAB', 'CALL'] as const;
export type SingleStepOp = (typeof SINGLE_STEP_OPS)[number];

export const VALUE_NEEDED: Partial<Record<Op, string>> = {
  TYPE_TEXT: 'the text to type',
  SELECT: "an option's label",
  PRESS: 'a key, such as Enter',
  UPLOAD: "a file's path",
  DRAG: 'the number of the row to drop on',
  DIALOG: 'accept, accept:TEXT or dismiss',
  GO: 'an address of the same site that only shows a page',
  CLICK_AT: 'x,y in the latest screenshot',
  SWITCH_TAB: "the id of one of the session's tabs",
  CALL: "the tool's input, as a JSON object",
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
  // A page's tool has no place on the page.
  if (row.ops.includes('CALL')) {
    return op === 'CALL';
  }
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
