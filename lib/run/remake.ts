import { theOnly } from '../language/values';
import { approvalKey } from '../policy/approval';
import type { ObservedRow } from '../protocol/row';
import { inModal, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { actsOf, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { resolveIntent } from '../step/resolve-intent';
import type { Proposal } from '../step/step-context';
import { droppedBy } from '../step/wire-receipt';
import { explain, explainEnd } from '../wording/word-problem';
import { isInput, settle } from './doubt';
import { droppedStep } from './follow-writes';
import { giveUp } from './loop-steps';
import type { Run, RunEnd } from './run';
import { mayHaveWritten } from './way-back';

const isAnswer = (step: StepRecord) => did(step, 'DIALOG') || inModal(step.row, step.before);

/** The dropped act, after the acts that raised the dialog in which it was made. None of them has written. */
function chainOf(steps: readonly StepRecord[], dropped: StepRecord): StepRecord[] {
  const earlier = actsOf(steps.slice(0, steps.indexOf(dropped)));
  const chain = [dropped];
  for (let act = earlier.pop(); act && chain[0] && isAnswer(chain[0]); act = earlier.pop()) {
    if (mainWrites(act.traffic).length > 0) {
      break;
    }
    chain.unshift(act);
  }
  return chain;
}

/** The acts on this page that led up to a step, since the last that may have written. */
function actsBefore(steps: readonly StepRecord[], step: number, url: string): StepRecord[] {
  const acts = actsOf(steps.slice(0, step));
  const stands = (act: StepRecord) => mayHaveWritten(act) || act.before.url !== url;
  return acts.slice(acts.findLastIndex(stands) + 1);
}

/** The same control for the same record, as it stood before the act. */
function findUnchanged(row: ObservedRow, { rows }: Observation): ObservedRow | undefined {
  const look = (each: ObservedRow) =>
    JSON.stringify([
      each.role,
      each.name,
      each.value,
      each.facts.rowText,
      each.facts.group,
      isTicked(each),
      each.state?.includes('disabled'),
    ]);
  const alike = rows.filter((each) => look(each) === look(row));
  return (
    alike.find(({ idx }) => idx === row.idx) ??
    theOnly(alike.filter(({ context }) => context === row.context))
  );
}

function proposalFor(
  run: Run,
  step: StepRecord | undefined,
  observation: Observation,
): Proposal | undefined {
  if (!step || step.receipt.op === 'REQUEST' || step.before.url !== observation.url) {
    return undefined;
  }
  const { receipt, row, value, memo, before } = step;
  const found = row && findUnchanged(row, observation);
  const decision = {
    op: step.receipt.op,
    target: found?.idx ?? null,
    value,
    confidence: receipt.confidence,
  };
  const intent = resolveIntent(decision, observation);
  const isSame = did(step, 'DIALOG') ? observation.dialog?.message === before.text : !row || found;
  if (!isSame || 'error_code' in intent) {
    return undefined;
  }
  const { source } = receipt;
  return {
    decision,
    observation,
    source,
    memo,
    cycle: run.state.cycles,
    approved: approvalKey(intent),
  };
}

/**
 * The next act towards sending a request that a person approved. It provably never left, so its act is
 * made again: at once, or through the dialog that has closed, or on a reloaded page.
 */
export async function remake(
  run: Run,
  observation: Observation,
): Promise<Proposal | RunEnd | 'reloaded' | undefined> {
  const { state, context, signal } = run;
  const dropped = state.approved ? droppedStep(run) : undefined;
  if (!dropped?.traffic) {
    return undefined;
  }
  const chain = chainOf(state.steps, dropped).map(({ receipt }) => receipt.step);
  const makeable = (step: number) => proposalFor(run, state.steps[step], observation);
  state.remaking ??= { left: chain.slice(Math.max(0, chain.findLastIndex(makeable))) };
  const [next = -1, ...left] = state.remaking.left;
  const [step, proposal] = [state.steps[next], makeable(next)];
  if (step && proposal) {
    settle(state, step, 'void');
    state.remaking = left.length > 0 ? { ...state.remaking, left } : undefined;
    state.approved = left.length > 0;
    return { ...proposal, approvedRequests: dropped.traffic.dropped.map(({ key }) => key) };
  }
  const before = actsBefore(state.steps, chain[0] ?? 0, observation.url);
  const entries = before.slice(before.some(isInput) ? 0 : before.length);
  // A password that was typed is not kept, so it could not be typed again.
  const canRedo = entries.every((act) => !(did(act, 'TYPE_TEXT') && act.value === null));
  const mayReload =
    !state.remaking.hasReloaded && canRedo && next === chain[0] && !observation.dialog;
  if (mayReload && (await context.page.reload(signal))) {
    const again = entries.map(({ receipt }) => receipt.step);
    state.remaking = { left: [...again, ...state.remaking.left], hasReloaded: true };
    return 'reloaded';
  }
  const refusal = explain('gate.refused/not-remade', droppedBy(dropped.receipt, dropped.traffic));
  return giveUp(run, observation, { ...refusal, reason: 'blocked' }, explainEnd(refusal.problem));
}
