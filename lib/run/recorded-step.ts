import { runPlan } from '../decide/local';
import type { Problem } from '../protocol/errors';
import { stepsOf } from '../protocol/plan';
import type { Observation } from '../protocol/snapshot';
import { actsOf } from '../protocol/step-record';
import type { Proposal } from '../step/step-context';
import type { Evidence } from '../verify/evidence';
import { checkRecording } from '../verify/recording';
import { refusalOfValues } from '../verify/turned-down';
import { type Cause, causeOf, problem } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import { carryOut, type Progress } from './carry-out';
import { giveUp } from './loop-steps';
import type { Obstacle, Run } from './run';
import { verifyWhenQuiet } from './verify';

/** Takes the next step of a recorded flow. No decider takes over, since there is no goal to read. */
export async function recordedStep(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: () => Promise<boolean>,
): Promise<Progress | 'look again'> {
  const { task, state } = run;
  const { steps } = state;
  const text = { all: observation.text, main: observation.text, siteChecks: {} };
  const evidence = (): Evidence => ({ task, observation, text, steps, acts: actsOf(steps) });
  // No answer can help a run whose values the site will not have, so it ends and does not wait.
  const stop = (obstacle: Obstacle, found?: Problem) => {
    const why = refusalOfValues(evidence(), found);
    return why
      ? giveUp(run, observation, { ...explain(why), reason: 'blocked' }, explainEnd(why))
      : obstacle;
  };
  const verdict = runPlan(task.plan, 'replay', { task, observation, steps });
  if (verdict.kind === 'abstain') {
    const { reason, stuckAt } = verdict;
    const obstacle = { ...stuck(run, stuckAt?.part, causeOf(verdict)), reason, stuckAt };
    return (await hasMoved()) ? 'look again' : stop(obstacle);
  }
  const { decision, memo, suspect, isLook } = verdict;
  const proposal: Proposal = {
    decision,
    observation,
    source: 'replay',
    cycle: state.cycles,
    memo,
    suspect,
    isLook,
    // The user showed this very act, whatever its control is called.
    confirmed: !isLook,
    timing: { observe: observeMs, decide: 0 },
  };
  if (decision.op !== 'DONE') {
    const obstacle = objectionTo(proposal, run, evidence());
    // A page may send its form, or fill a field in again, a moment later.
    return !obstacle ? carryOut(run, proposal) : (await hasMoved()) ? 'look again' : stop(obstacle);
  }
  const verified = await verifyWhenQuiet(run, proposal, hasMoved);
  return verified === 'look again' || 'status' in verified
    ? verified
    : stop({ ...explain(verified), reason: 'blocked', proposed: decision }, verified);
}

function stuck({ task }: Run, at: number | undefined, cause: Cause): Obstacle {
  const words = task.plan.parts[at ?? -1]?.words;
  const why = words
    ? problem('run.blocked/flow-stuck', { step: (at ?? 0) + 1, words, cause })
    : problem('run.blocked/refused', { cause });
  return { ...explain(why), reason: 'blocked' };
}

/** Nothing follows a step that was turned down, and no form is sent that has lost a value. */
function objectionTo(
  { memo, decision }: Proposal,
  run: Run,
  evidence: Evidence,
): Obstacle | undefined {
  const { parts } = run.task.plan;
  const last = evidence.acts.at(-1);
  const refusal = (last?.once || last?.traffic?.sent[0]) && refusalOfValues(evidence);
  if (refusal) {
    return { ...explain(refusal), reason: 'blocked' };
  }
  const at: number = JSON.parse(memo ?? '{}').at?.part ?? 0;
  const row = evidence.observation.rows.find(({ idx }) => idx === decision.target);
  const sends = row?.facts.submits || parts.slice(at, at + 1).flatMap(stepsOf)[0]?.recorded?.wrote;
  const { unmade } = sends && decision.op !== 'DIALOG' ? checkRecording(evidence) : {};
  const lost = unmade ? parts.indexOf(unmade) : at;
  return lost < at ? stuck(run, lost, problem('run.blocked/flow-value-lost')) : undefined;
}
