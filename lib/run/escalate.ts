import type { Decision } from '../protocol/decision';
import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import type { Proposal } from '../step/step-context';
import { type Cause, causeOf } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import { checkOpenQuestion } from './answered-elsewhere';
import { askUser, pauseForUser } from './ask-user';
import { carryOut, isObstacle } from './carry-out';
import { stepInDoubt } from './doubt';
import { keepQuestion } from './keep-question';
import { observe } from './look';
import { giveUp, loopProposal, pauseInDoubt, preGateOf } from './loop-steps';
import { holdForPerson } from './model-gates';
import { noteShown } from './model-gates/sites';
import { adoptKept, adoptPlan } from './notebook';
import { buildPayload } from './payload';
import { chosenFor, describeStuck, reword, takeWord } from './persons-word';
import type { Obstacle, Run, RunEnd } from './run';

const FAILURE_LIMIT = 3;

type Outcome = Promise<RunEnd | undefined>;

/** Asks the command, the model or the caller, and follows the answer. */
export async function escalate(run: Run, observation: Observation, obstacle: Obstacle): Outcome {
  const { responders, clock, state, signal } = run;
  const answerer = responders.answerer();
  if (!answerer) {
    return unanswered(run, observation, obstacle);
  }
  if (answerer === 'model' && !obstacle.approval && adoptKept(run, observation)) {
    return undefined;
  }
  const started = performance.now();
  const payload = await buildPayload(run, observation, obstacle);
  state.escalations++;
  noteShown(state, observation);
  if (answerer === 'person') {
    clock.stop();
  }
  const asking = responders
    .escalate(payload, signal, describeStuck(run, obstacle))
    .finally(() => answerer === 'person' && clock.start());
  const answer = await keepQuestion(run, observation, obstacle, asking);
  if (answer.kind === 'overtaken' || answer.kind === 'reword') {
    await (answer.kind === 'reword' && reword(run, observation, obstacle, answer.goal));
    return undefined;
  }
  if (answer.kind === 'finished') {
    return takeWord(run, observation, obstacle);
  }
  if (
    obstacle.approval &&
    (answer.kind !== 'decision' || !isAnotherAct(answer.decision, obstacle))
  ) {
    return pauseForUser(run, observation, obstacle);
  }
  if (answer.kind === 'plan') {
    state.failures = 0;
    adoptPlan(run, answer.plan, observation, { isSecondTry: obstacle.reason === 'unasked_commit' });
    return undefined;
  }
  if (answer.kind === 'failure') {
    return countFailure(run, observation, obstacle, answer.problem ?? answer.message);
  }
  if (answer.kind !== 'decision') {
    return unanswered(run, observation, obstacle);
  }
  const answered = state.openQuestion && (await checkOpenQuestion(run, await observe(run)));
  if (answered) {
    return answered;
  }
  state.failures = 0;
  const { decision, isPersons, leads_there } = answer;
  const chosen = isPersons && !leads_there && chosenFor(decision, obstacle, observation);
  const byModel = answerer === 'model' || answer.by_model;
  const confirms = obstacle.reason === 'unasked_commit' && isProposed(decision, obstacle);
  const proposal = {
    decision,
    observation,
    source: sourceOf(answerer, obstacle),
    cycle: state.cycles,
    reason: obstacle.reason,
    preGate: preGateOf(obstacle),
    confirmed: isPersons || (confirms && !byModel),
    byModel: byModel && !isPersons,
    chosenFor: isPersons ? chosen || '' : undefined,
    timing: { observe: 0, decide: Math.round(performance.now() - started) },
  };
  // The page that talked a model into a commit would talk it into confirming that too.
  const held = confirms && proposal.byModel ? holdForPerson(run, proposal) : undefined;
  return held?.approval
    ? askUser(run, observation, { ...held, proposed: decision })
    : followAnswer(run, obstacle, proposal);
}

function sourceOf(answerer: string, { reason }: Obstacle): Proposal['source'] {
  if (answerer === 'model') {
    return 'llm';
  }
  return reason === 'decide' ? 'caller' : 'escalation';
}

/** An answer that a gate rejects spends a cycle, so that bad answers cannot go on for ever. */
async function followAnswer(run: Run, asked: Obstacle, proposal: Proposal): Outcome {
  const { context, state, signal } = run;
  if (proposal.decision.op === 'DONE') {
    await context.page.quiet(signal);
  }
  const progress = await carryOut(run, proposal);
  if (!isObstacle(progress)) {
    return progress;
  }
  if (progress.wall || (progress.approval && (asked.approval || run.responders.hasPerson()))) {
    return askUser(run, proposal.observation, progress);
  }
  const { detail, error_code, problem } = progress;
  await recordStep(context, proposal, { result: 'refused', detail, error_code, problem });
  state.cycles++;
  state.pending = { ...progress, stuckAt: asked.stuckAt };
  return undefined;
}

function isProposed({ op, target, value }: Decision, { proposed }: Obstacle): boolean {
  return (
    op === proposed?.op &&
    target === proposed.target &&
    (value || null) === (proposed.value || null)
  );
}

function isAnotherAct(decision: Decision, obstacle: Obstacle): boolean {
  return !['WAIT', 'BLOCKED'].includes(decision.op) && !isProposed(decision, obstacle);
}

async function countFailure(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
  cause: Cause,
): Outcome {
  const { context, state, signal } = run;
  if (++state.failures >= FAILURE_LIMIT) {
    const end = explainEnd('escalation.failed/repeatedly', { cause, times: FAILURE_LIMIT });
    return giveUp(run, observation, obstacle, { ...end, awaits: 'answer' });
  }
  const wait = {
    ...loopProposal(run, 'WAIT', observation, obstacle),
    source: 'escalation',
  } as const;
  await recordStep(context, wait, {
    result: 'error',
    ...explain('escalation.failed/once', { cause }),
  });
  await context.page.nextChange(signal);
  return undefined;
}

function unanswered(run: Run, observation: Observation, obstacle: Obstacle): Promise<RunEnd> {
  const doubted = stepInDoubt(run.state);
  if (doubted && obstacle.reason !== 'decide') {
    return pauseInDoubt(run, observation, doubted);
  }
  const cause = causeOf(obstacle);
  const isOutage = /^(?:jev|llm)\./.test(obstacle.error_code);
  const keepsCode = isOutage || obstacle.error_code.startsWith('gate.');
  return giveUp(run, observation, obstacle, {
    ...(isOutage
      ? explainEnd('note/unanswered-outage', { cause, runId: run.context.runId })
      : explainEnd('note/unanswered', { cause, why: obstacle.reason })),
    error_code: keepsCode ? obstacle.error_code : 'escalation.unanswered',
    awaits: 'answer',
  });
}
