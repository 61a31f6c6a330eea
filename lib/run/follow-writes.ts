import { wasOutOfReach } from '../decide/local/progress';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import { type Traffic, toUnsent } from '../protocol/writes';
import { limitOf } from '../step/limits';
import { droppedBy, ownerOf, withTraffic } from '../step/wire-receipt';
import { isProblem } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import { settle, stepInDoubt } from './doubt';
import { giveUp, pauseInDoubt, recordNote } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';

const isVoid = ({ state }: Run, { receipt }: StepRecord) =>
  state.settled?.[receipt.step] === 'void';

/** Takes in the replies and the requests that came after their steps were stored, with a receipt for each. */
export async function refreshWrites(run: Run, observation: Observation): Promise<void> {
  for (const step of run.state.steps.filter((each) => each.traffic && !isVoid(run, each))) {
    const live = run.context.page.trafficOf(ownerOf(step.receipt));
    const { sent = [], dropped = [] } = live ?? step.traffic ?? {};
    // A worker that has restarted will hear of no reply.
    const isLost = !live || step.isOverdue;
    const traffic: Traffic = {
      sent: sent.map((each) =>
        each.outcome === 'pending' && isLost ? { ...each, outcome: 'cut-off' } : each,
      ),
      dropped,
    };
    const receipt = withTraffic(step.receipt, traffic);
    const isNews = JSON.stringify(receipt.writes) !== JSON.stringify(step.receipt.writes);
    Object.assign(step, { traffic, receipt });
    if (isNews && sent.length > 0) {
      const detail = `The writes of step ${receipt.step}, as they stand now.`;
      await recordNote(run, observation, detail, receipt.writes);
    }
  }
}

/** The step whose requests were dropped, until that has been dealt with. */
export function droppedStep(run: Run): StepRecord | undefined {
  const hasDropped = ({ receipt, traffic }: StepRecord) =>
    (run.context.page.trafficOf(ownerOf(receipt)) ?? traffic)?.dropped.length;
  return run.state.steps.find((step) => step.traffic && !isVoid(run, step) && hasDropped(step));
}

/** Ends or holds up a run one of whose writes was dropped, or got no reply. */
export async function checkWrites(
  run: Run,
  observation: Observation,
): Promise<RunEnd | Obstacle | undefined> {
  const { state, context } = run;
  await refreshWrites(run, observation);
  const doubted = stepInDoubt(state);
  if (doubted && isProblem(doubted.receipt.problem, 'run.in-doubt/write')) {
    return pauseInDoubt(run, observation, doubted);
  }
  const step = state.approved ? undefined : droppedStep(run);
  const { receipt, traffic, value, before } = step ?? {};
  if (!step || !receipt?.problem || !traffic || receipt.op === 'REQUEST') {
    return undefined;
  }
  const proposed = {
    op: receipt.op,
    target: receipt.target,
    value: value ?? null,
    confidence: receipt.confidence,
  };
  const refusal = { ...explain(receipt.problem), proposed };
  if (receipt.error_code === 'gate.needs-approval') {
    return { ...refusal, reason: 'destructive', approval: traffic.dropped[0]?.key };
  }
  if (isProblem(receipt.problem, 'gate.refused/unasked-write')) {
    settle(state, step, 'void');
    // A look is only one of several ways, and the next is tried.
    return step.isLook || wasOutOfReach(step)
      ? undefined
      : { ...refusal, reason: 'unasked_commit' };
  }
  const obstacle = { ...refusal, reason: 'blocked' } as const;
  const urls = [before?.url ?? '', ...traffic.dropped.map(({ url }) => url)];
  if (receipt.error_code !== 'gate.read-only' || limitOf(context.policy, ...urls) !== 'rehearse') {
    return giveUp(run, observation, obstacle, explainEnd(receipt.problem));
  }
  const { reason, problem } = explainEnd('note/rehearsed', droppedBy(receipt, traffic));
  return { status: 'rehearsed', reason, problem, wouldSend: traffic.dropped.map(toUnsent) };
}
