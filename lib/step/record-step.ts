import { positionsOf } from '../language/places';
import { squeeze } from '../language/terms';
import { messageOf } from '../protocol/errors';
import { TARGET_RULE } from '../protocol/ops';
import { RECEIPT_VERSION, type Receipt } from '../protocol/receipt';
import type { ObservedRow } from '../protocol/row';
import { hasState, inSameForm, isField, isTextField, isTickable } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { stateSignature } from '../storage/receipts/state-signature';
import { ProblemError } from '../wording/word-problem';
import type { Proposal, StepContext } from './step-context';

const LONGEST_ITEM = 120;

export type Ending = Pick<Receipt, 'result'> &
  Partial<Pick<Receipt, 'detail' | 'error_code' | 'problem' | 'writes'>>;

/** Stores a step that does not touch the page: a WAIT, DONE, BLOCKED or refusal. */
export async function recordStep(
  context: StepContext,
  proposal: Proposal,
  ending: Ending,
): Promise<StepRecord> {
  const { observation, timing } = proposal;
  const row = observation.rows.find(({ idx }) => idx === targetOf(proposal));
  const record = await draftRecord(context, proposal, row);
  Object.assign(record.receipt, ending, {
    rung: 0,
    duration_ms: 0,
    timing: timing && { ...timing, act: 0, settle: 0 },
  });
  await storeRecord(context, record);
  return record;
}

/** The record of an intent: its outcome is `unknown`. */
export async function draftRecord(
  context: StepContext,
  proposal: Proposal,
  row?: ObservedRow,
): Promise<StepRecord> {
  const { decision, observation, source } = proposal;
  const { url, title, heading, text, alerts, modal, digest } = observation;
  const isHidden = row?.facts.secret !== undefined && decision.op === 'TYPE_TEXT';
  const isInGoal = context.policy.goal?.includes(decision.value ?? '') === true;
  const receipt: Receipt = {
    v: RECEIPT_VERSION,
    run_id: context.runId,
    step: context.steps.length,
    ts: new Date().toISOString(),
    cycle: proposal.cycle,
    url,
    op: decision.op,
    target: targetOf(proposal),
    role: row?.role ?? null,
    name: row?.name ?? null,
    item: row && itemOf(row, observation.rows),
    value: isHidden ? null : decision.value,
    source,
    reason: proposal.reason ?? null,
    confidence: decision.confidence,
    state_sig: await stateSignature(observation),
    result: 'unknown',
    rung: null,
    effects: [],
    duration_ms: null,
    detail: null,
    pre_gate: proposal.preGate ?? null,
    escalated: proposal.reason !== undefined && source !== 'loop',
  };
  const fields = observation.rows.filter(
    (each) => isField(each) || isTickable(each) || (each.facts.popup && each.value),
  );
  const buttons = observation.rows.filter(
    (each) => each.role === 'button' && !each.facts.column && !hasState(each, 'disabled'),
  );
  return {
    receipt,
    value: isHidden && !isInGoal ? null : decision.value,
    row,
    once: false,
    before: {
      url,
      title,
      heading,
      text,
      alerts,
      modal,
      digest,
      fields,
      buttons: [...new Set(buttons.map(({ name }) => name))],
      positions: row && positionsOf(row, observation),
    },
    memo: proposal.memo,
    isLook: proposal.isLook || undefined,
    chosenFor: proposal.chosenFor,
  };
}

/** Returns the key under which the receipt is completed. */
export async function storeRecord(context: StepContext, record: StepRecord): Promise<number> {
  const key = await context.receipts.add(record.receipt, record).catch((error) => {
    throw new ProblemError('receipt.write-failed/intent', { cause: messageOf(error) });
  });
  context.steps.push(record);
  return key;
}

/** What the row or card of a button or a box says, without the labels of its buttons. */
function itemOf(row: ObservedRow, rows: ObservedRow[]): string | undefined {
  const { rowText = '', href } = row.facts;
  const buttons = rows.filter(({ role, facts }) => role === 'button' && facts.rowText === rowText);
  // The text around a form's button is the labels of its fields.
  const isInForm = rows.some((each) => isTextField(each) && inSameForm(each, row));
  const isAbout =
    !isField(row) && !/^(?:tab|menuitem)/.test(row.role) && (row.context || !(href || isInForm));
  const labels = isAbout
    ? [...new Set([row, ...buttons])].map(({ name, facts }) => facts.text ?? name)
    : [rowText];
  const rest = squeeze(labels.reduce(withoutLast, rowText)).slice(0, LONGEST_ITEM);
  return /[\p{L}\p{N}]/u.test(rest) ? rest : undefined;
}

function withoutLast(text: string, label: string): string {
  const at = label === '' ? -1 : text.lastIndexOf(label);
  return at < 0 ? text : `${text.slice(0, at)} ${text.slice(at + label.length)}`;
}

function targetOf({ decision }: Proposal): number | null {
  return TARGET_RULE[decision.op] === 'none' ? null : decision.target;
}
