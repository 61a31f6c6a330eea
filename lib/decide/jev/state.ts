import type { Row } from '../../protocol/row';
import type { StepRecord } from '../../protocol/step-record';
import { dialogText } from '../../wording/describe-dialog';
import { formatRow } from '../../wording/format-row';
import type { Situation } from '../decider';
import { clip } from '../remote/outgoing';
import type { Size } from './size';

const STEPS_SHOWN = 5;
const URL_LENGTH = 300;

export function describeRow({ idx, role, name, value, state, context }: Row, size: Size): string {
  const short = (text: string) => clip(text, size.label);
  return formatRow({
    idx,
    role: short(role),
    name: short(name),
    value: short(value),
    context: context && short(context),
    state,
    ops: [],
  });
}

/** The receipt's value, unlike the step's, is empty for a password field. */
function describeStep({ receipt, row }: StepRecord, size: Size): string {
  const quoted = (text: string) => JSON.stringify(clip(text, size.label));
  const parts = [
    receipt.op,
    row && `${row.role} ${quoted(row.name)}`,
    row?.context && `in ${quoted(row.context)}`,
    receipt.value && `with ${quoted(receipt.value)}`,
    `-> ${receipt.result}`,
    receipt.result !== 'ok' && receipt.detail && clip(receipt.detail, size.label),
  ];
  return parts.filter(Boolean).join(' ');
}

export function buildState({ task, observation, steps }: Situation, rows: Row[], size: Size) {
  const { url, title, modal, dialog } = observation;
  const marker = dialog ? `${dialog.type} dialog: ${dialogText(dialog)}` : modal;
  return {
    goal: clip(task.goal, size.goal),
    url: clip(url, URL_LENGTH),
    title: clip(title, size.label),
    rows: rows.map((row) => describeRow(row, size)),
    history: steps
      .filter(({ receipt }) => receipt.source !== 'loop')
      .slice(-STEPS_SHOWN)
      .map((step) => describeStep(step, size)),
    modal: marker === undefined ? undefined : clip(marker || 'A modal is open.', size.label * 3),
  };
}
