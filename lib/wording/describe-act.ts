import type { PageOp } from '../protocol/ops';
import type { ObservedRow } from '../protocol/row';
import type { Dialog } from '../protocol/snapshot';
import { dialogText } from './describe-dialog';

interface Act {
  op: PageOp;
  row?: ObservedRow;
  dropOn?: ObservedRow;
  value: string | null;
  dialog?: Dialog;
  /** What the page says that the act is about to do. */
  warning?: string;
  /** The form's button, if a key sends the form. */
  standsFor?: string;
}

/** The text of a control's list item, without the control's own name at its end or a button's at its start. */
function restOfItem({ name, role, facts: { rowText } }: ObservedRow): string | undefined {
  if (rowText?.endsWith(` ${name}`)) {
    return rowText.slice(0, -name.length - 1).replace(/[\s|]+$/, '');
  }
  return role === 'button' && rowText?.startsWith(`${name} `)
    ? rowText.slice(name.length).replace(/^[\s|]+/, '')
    : rowText;
}

/** An act as a person is asked about it, such as `Click "Delete" in "Invoice 7"`. */
export function describeAct({ op, row, dropOn, value, dialog, warning, standsFor }: Act): string {
  if (dialog) {
    const text = value?.startsWith('accept:') ? ` with "${value.replace('accept:', '')}"` : '';
    return `Accept the dialog "${dialogText(dialog)}"${text}`;
  }
  const around = warning ?? row?.context ?? (row && restOfItem(row));
  const name = row ? `"${row.name || row.facts.hints || row.role}"` : 'the page';
  const target = around && around !== row?.name ? `${name} in "${around}"` : name;
  switch (op) {
    case 'CALL':
      return `Call the page's tool ${name} ("${around}") with ${value}`;
    case 'CLICK':
    case 'CLICK_AT':
      return `Click ${target}`;
    case 'PRESS':
      return `Press ${value} on ${target}${standsFor === undefined ? '' : `, which stands for "${standsFor}"`}`;
    case 'TYPE_TEXT':
      return row?.facts.secret ? `Type in ${target}` : `Type "${value}" in ${target}`;
    case 'SELECT':
      return `Choose "${value}" from ${target}`;
    case 'DRAG':
      return `Drag ${target} onto "${dropOn?.name}"`;
    default:
      return `Do ${op} on ${target}`;
  }
}
