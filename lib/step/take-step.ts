import { meaningOfLabel } from '../language/labels';
import { fillVariables } from '../language/variables';
import { markControl } from '../policy/repeats';
import { JevwError, messageOf, toDetail } from '../protocol/errors';
import type { Act, ActOutcome } from '../protocol/page-driver';
import type { Receipt } from '../protocol/receipt';
import { inModal } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { toWrite, type WirePermit } from '../protocol/writes';
import { explain, ProblemError } from '../wording/word-problem';
import { type Cleared, gate } from './gate';
import { findFile, holdsSecret, limitOf } from './limits';
import { draftRecord, storeRecord } from './record-step';
import type { Policy, Proposal, Refusal, StepContext } from './step-context';
import { ownerOf, withTraffic } from './wire-receipt';

/**
 * The only route to page input: gate, store the intent, act, complete the receipt.
 * A refusal is returned unrecorded, since the caller may yet escalate it or get it approved.
 * If the act throws, so does this, and the step stays `unknown`.
 * `onSettled` lets the caller begin to read the page while the outcome is being stored. A plain act
 * worked, and neither committed nor wrote anything.
 */
export async function takeStep(
  context: StepContext,
  proposal: Proposal,
  signal: AbortSignal,
  onSettled?: (wasPlain: boolean) => void,
): Promise<StepRecord | Refusal> {
  const cleared = gate(context, proposal);
  if ('error_code' in cleared) {
    return cleared;
  }
  const { intent, consequence } = cleared;
  const record: StepRecord = {
    ...(await draftRecord(context, proposal, intent.row)),
    dropOn: intent.dropOn,
    once: consequence.once,
    control: consequence.once ? markControl(intent, consequence) : undefined,
  };
  await context.ready?.(signal);
  signal.throwIfAborted();
  const key = await storeRecord(context, record);
  const complete = async (change: Partial<StepRecord> & { receipt: Receipt }) => {
    await context.receipts.complete(key, change.receipt, { ...record, ...change });
    return Object.assign(record, change);
  };
  const giveUp = (known: Partial<Receipt>) => async (error: unknown) => {
    const traffic = context.page.trafficOf(ownerOf(record.receipt));
    const sent = traffic && { writes: traffic.sent.map(toWrite) };
    const receipt = { ...record.receipt, ...cutOffBy(error, signal), ...sent, ...known };
    // If storing fails too, the first error is the more useful one.
    await complete({ receipt, traffic }).catch(() => {});
    throw error;
  };
  await context.ready?.(signal).catch(giveUp({ result: 'stale', rung: 0 }));

  const started = performance.now();
  const permit = permitOf(cleared, proposal, context.policy, ownerOf(record.receipt));
  const act = { ...toAct(cleared, proposal, context.policy), permit };
  const outcome = await context.page.perform(act, signal).catch(giveUp({}));
  const { readBack, traffic, firstChange } = outcome;
  const made = completed(record.receipt, outcome, proposal, performance.now() - started);
  const receipt = traffic ? withTraffic(made, traffic) : made;
  const wasPlain = receipt.result === 'ok' && !record.once && !receipt.writes?.length;
  onSettled?.(wasPlain);
  if (wasPlain && context.receipts.completeSoon) {
    Object.assign(record, { receipt, readBack, traffic, firstChange });
    context.receipts.completeSoon(key, { ...record });
    return record;
  }
  return complete({ receipt, readBack, traffic, firstChange }).catch((error) => {
    throw new ProblemError('receipt.write-failed/outcome', {
      operation: intent.op,
      cause: messageOf(error),
    });
  });
}

function cutOffBy(error: unknown, signal: AbortSignal) {
  const cause = signal.aborted ? signal.reason : error;
  const isPlainStop = signal.aborted && !(cause instanceof JevwError);
  return isPlainStop ? explain('run.stopped/mid-act') : toDetail(cause);
}

function toAct(
  { intent, consequence }: Cleared,
  { decision, source, approvedRequests }: Proposal,
  policy: Policy,
): Omit<Act, 'permit'> {
  const { op, dropOn, value } = intent;
  const secret = holdsSecret(intent, policy);
  // Text, and a key that commits, go to the row that was judged, even if the focus has moved since.
  const isLooseKey = op === 'PRESS' && decision.target === null && consequence.kind === 'none';
  const row = isLooseKey ? undefined : intent.row;
  return {
    op,
    row,
    dropOn,
    value: secret ? fillVariables(value ?? '', policy.secrets) : (value ?? undefined),
    secret,
    file: op === 'UPLOAD' ? findFile(value, policy.files) : undefined,
    // A caller's row may be as it was last shown, and only such an act has its record checked on the page.
    once: consequence.once || (source === 'caller' && approvedRequests !== undefined),
  };
}

/** An act that passed the gates as a commit, or as irreversible, was asked for or approved as that. */
function permitOf(
  { intent, consequence }: Cleared,
  proposal: Proposal,
  policy: Policy,
  owner: string,
): WirePermit {
  const { op, row, observation } = intent;
  const { named, confirmed, approved, approvedRequests } = proposal;
  return {
    owner,
    isReadOnly: limitOf(policy, observation.url, row?.facts.origin ?? '') !== undefined,
    mayWrite:
      !policy.plan || consequence.kind !== 'none' || named || confirmed || approved !== undefined,
    mayHarm: (policy.allowDestructive && !proposal.isLook) || consequence.kind === 'irreversible',
    onlyDeletes:
      !policy.allowDestructive &&
      meaningOfLabel(consequence.label, observation.lang).commandsDeletion,
    approved: approvedRequests,
    continues: op === 'DIALOG' || inModal(row, observation),
  };
}

function completed(
  intent: Receipt,
  outcome: ActOutcome,
  { timing }: Proposal,
  elapsed: number,
): Receipt {
  const settle = Math.round(outcome.settleMs);
  const duration = Math.round(elapsed);
  return {
    ...intent,
    result: resultOf(outcome),
    rung: outcome.rung,
    effects: outcome.effects,
    duration_ms: duration,
    detail: outcome.detail ?? null,
    ...(outcome.ok
      ? {}
      : { error_code: outcome.error_code ?? 'act.no-effect', problem: outcome.problem }),
    timing: { observe: 0, decide: 0, ...timing, act: Math.max(0, duration - settle), settle },
  };
}

function resultOf({ ok, rung, error_code = 'act.no-effect' }: ActOutcome): Receipt['result'] {
  if (ok) {
    return 'ok';
  }
  if (error_code === 'act.no-effect') {
    return 'no_effect';
  }
  if (error_code === 'act.stale' && rung === 0) {
    return 'stale';
  }
  return rung === 0 ? 'refused' : 'error';
}
