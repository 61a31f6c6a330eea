import { dialogText } from '../wording/describe-dialog';
import type { Consequence, Intent } from './intent';
import { warningsAround } from './warnings';

/** All that a person was shown of an act. If any of it changes, their approval does not hold. */
export function approvalKey({ op, row, dropOn, value, observation }: Intent): string {
  return JSON.stringify([
    op,
    value,
    observation.url,
    observation.dialog?.message,
    row && warningsAround(row, observation),
    [row, dropOn].map((one) => one && [one.idx, one.name, one.context, one.facts.rowText]),
  ]);
}

/** Such as `Click "Delete" in "Invoice 7"`. */
export function describeIntent(intent: Intent, consequence: Consequence): string {
  const { op, row, dropOn, value, observation } = intent;
  if (observation.dialog) {
    return `Accept the dialog "${dialogText(observation.dialog)}"`;
  }
  const warning = row && warningsAround(row, observation).at(-1);
  const around = warning ?? row?.context ?? row?.facts.rowText;
  const name = row ? `"${row.name || row.facts.hints || row.role}"` : 'the page';
  const target = around && around !== row?.name ? `${name} in "${around}"` : name;
  switch (op) {
    case 'CLICK':
      return `Click ${target}`;
    case 'PRESS':
      return `Press ${value} on ${target}${consequence.submits ? `, which stands for "${consequence.label}"` : ''}`;
    case 'SELECT':
      return `Choose "${value}" from ${target}`;
    case 'DRAG':
      return `Drag ${target} onto "${dropOn?.name}"`;
    default:
      return `Do ${op} on ${target}`;
  }
}
