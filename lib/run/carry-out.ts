import type { Signals } from '../decide/decider';
import { fillVariables, unknownInText } from '../language/variables';
import type { Decision } from '../protocol/decision';
import type { Problem } from '../protocol/errors';
import { JevwError } from '../protocol/errors';
import { variablesRead } from '../protocol/plan';
import { isField, isTickable } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { isHarmless } from '../step/gate';
import { recordStep } from '../step/record-step';
import { isFromRunner, type Proposal, type Refusal } from '../step/step-context';
import { takeStep } from '../step/take-step';
import { explain } from '../wording/word-problem';
import { confirmsUnasked } from './confirmations';
import { doubtDecision } from './decision-gates';
import { lookAhead } from './look';
import { giveUp } from './loop-steps';
import { isModels, screen } from './model-gates';
import { namesControl } from './named-controls';
import type { Obstacle, Run, RunEnd } from './run';
import { verifyDone } from './verify';

const BLOCKED_LIMIT = 2;
const REFUSED_DONE_LIMIT = 3;

/** The run's end; or an obstacle, if a gate rejected the decision; or nothing, to go on. */
export type Progress = RunEnd | Obstacle | undefined;

export function isObstacle(progress: Progress): progress is Obstacle {
  return progress !== undefined && !('status' in progress);
}

/** Takes a decision through the gates and carries it out, whoever made it. */
export async function carryOut(run: Run, given: Proposal, signals?: Signals): Promise<Progress> {
  const { context, state, options, signal } = run;
  const decision = withText(run, given);
  const isTrial = given.isLook || given.memo?.includes('"isGuess"');
  const proposal = {
    ...given,
    decision,
    suspect: noteSuspicion(run, given),
    named: !isTrial && namesControl(run.task.plan, { ...given, decision }),
  };
  const doubt =
    doubtDecision(proposal, signals, state.steps, options.thresholds) ??
    doubtPlaceholder(run, decision);
  if (doubt) {
    return { ...doubt, proposed: decision };
  }
  switch (decision.op) {
    case 'WAIT':
      await recordStep(context, proposal, { result: 'ok' });
      await context.page.nextChange(signal);
      return undefined;
    case 'DONE':
      return claimDone(run, proposal);
    case 'BLOCKED':
      return declareBlocked(run, proposal);
    default:
      return act(run, proposal);
  }
}

/** TYPE_TEXT with no value types the run's text. With neither, the gates refuse it. */
function withText({ task }: Run, { decision, source, memo }: Proposal): Decision {
  if (decision.op === 'TYPE_TEXT' && decision.value === null) {
    return { ...decision, value: task.text ?? null };
  }
  // The runner has filled its values in, and a value is never expanded twice.
  return memo !== undefined || isFromRunner({ source })
    ? decision
    : { ...decision, value: decision.value && fillVariables(decision.value, task.vars) };
}

/** A decider may make up a `{NAME}`, or copy one that stands for another run's secret. */
function doubtPlaceholder({ task, context }: Run, { op, value }: Decision): Refusal | undefined {
  const isUnread = (name: string) =>
    !Object.hasOwn(task.vars, name) && value?.includes(`{${name}}`);
  const unread = variablesRead(task.plan).find(isUnread);
  if (unread !== undefined) {
    return { reason: 'blocked', ...explain('run.blocked/not-read', { name: unread }) };
  }
  const secrets = Object.keys(context.policy.secrets);
  const name = op === 'TYPE_TEXT' ? unknownInText(value ?? '', secrets) : undefined;
  if (name === undefined || [task.goal, task.text].some((given) => given?.includes(`{${name}}`))) {
    return undefined;
  }
  return { reason: 'unsupported_op', ...explain('act.invalid-value/unknown-variable', { name }) };
}

/** Whether this act was ever thought irreversible in this run, by this proposal or an earlier one. */
function noteSuspicion(run: Run, proposal: Proposal): boolean {
  const { state } = run;
  const { decision, observation, suspect } = proposal;
  if (
    decision.op === 'DIALOG' &&
    (decision.value === 'dismiss' || observation.dialog?.type === 'alert')
  ) {
    return false;
  }
  const key = `${decision.target ?? decision.op} ${observation.url}`;
  if ((suspect || confirmsUnasked(run, proposal)) && !state.suspects.includes(key)) {
    state.suspects.push(key);
  }
  return state.suspects.includes(key);
}

/** The marks are made first, so that they are stored with the intent. */
async function takeScreened(run: Run, given: Proposal) {
  const { state, signal } = run;
  const screened = screen(run, given);
  if ('error_code' in screened) {
    return screened;
  }
  const { context, proposal, isStray } = screened;
  const at = state.steps.length;
  const marked = (steps: number[] | undefined, isMarked?: boolean) =>
    isMarked ? [...(steps ?? []), at] : steps?.filter((step) => step !== at);
  state.byModel = marked(state.byModel, isModels(proposal));
  state.strays = marked(state.strays, isStray);
  const taken = await takeStep(context, proposal, signal, (wasPlain) =>
    lookAhead(run, proposal, wasPlain),
  );
  if (proposal.approved !== undefined && 'once' in taken && taken.once) {
    state.strays = undefined;
  }
  return taken;
}

async function act(run: Run, proposal: Proposal): Promise<Progress> {
  const { context, state } = run;
  const isOwnChoice = isFromRunner(proposal) && !proposal.approved;
  if (proposal.observation.isGlance && isOwnChoice && !isHarmless(context, proposal)) {
    // The next cycle reads the whole page, and decides again.
    return undefined;
  }
  const stepsBefore = state.steps.length;
  try {
    const taken = await takeScreened(run, proposal);
    if ('error_code' in taken && taken.error_code === 'gate.read-only') {
      const { error_code, detail: reason, problem } = taken;
      const obstacle = { ...taken, proposed: proposal.decision };
      return await giveUp(run, proposal.observation, obstacle, { error_code, reason, problem });
    }
    if ('error_code' in taken) {
      const { observation: _, ...held } = proposal;
      state.held = taken.approval === undefined ? undefined : { ...held, key: taken.approval };
      return { ...taken, proposed: proposal.decision };
    }
    const { rows } = proposal.observation;
    const row = rows.find(({ idx }) => idx === proposal.decision.target);
    // A form that was brought up stays the newest thing on the page while it is being filled in.
    const fillsNewest =
      row && row.idx > (run.newestRow ?? row.idx) && (isField(row) || isTickable(row));
    if (taken.receipt.rung !== 0 && !fillsNewest) {
      run.newestRow = Math.max(0, ...rows.map(({ idx }) => idx));
    }
    if (taken.receipt.error_code === 'gate.site') {
      const { detail, problem } = taken.receipt;
      return { status: 'blocked', error_code: 'gate.site', reason: detail ?? '', problem };
    }
  } catch (error) {
    // The step stays `unknown`. The page is read again, and the gates keep it from being repeated.
    if (!(error instanceof JevwError && error.code === 'page.unresponsive')) {
      throw error;
    }
  } finally {
    state.cycles += proposal.isLook ? 0 : state.steps.length - stepsBefore;
  }
  return undefined;
}

async function claimDone(run: Run, proposal: Proposal): Promise<Progress> {
  const verified = await verifyDone(run, proposal);
  if ('status' in verified) {
    return verified;
  }
  const { detail, problem } = explain(verified);
  await recordStep(run.context, proposal, { result: 'refused', detail, problem });
  const refusal = explain('note/done-refused', { cause: verified });
  // A plan may make its acts again before each claim, so its claims need not be in a row.
  const isPlanned = ({ receipt, memo }: StepRecord) =>
    receipt.op === 'DONE' && receipt.source === 'llm' && memo;
  const isSpent = proposal.memo && run.state.steps.filter(isPlanned).length >= REFUSED_DONE_LIMIT;
  return escalateOrEnd(run, proposal, refusal, isSpent ? 1 : REFUSED_DONE_LIMIT);
}

async function declareBlocked(run: Run, proposal: Proposal): Promise<Progress> {
  const detail =
    proposal.decision.value ?? 'The decider sees no way to reach the goal from this page.';
  await recordStep(run.context, proposal, { result: 'blocked', detail });
  return escalateOrEnd(run, proposal, { detail }, BLOCKED_LIMIT);
}

/** Escalates in the next cycle, or ends the run after `limit` such steps in a row. */
function escalateOrEnd(
  { state }: Run,
  { decision }: Proposal,
  { detail, problem }: { detail: string; problem?: Problem },
  limit: number,
): Progress {
  state.cycles++;
  const running = state.steps
    .slice(-limit)
    .filter(({ receipt }) => receipt.op === decision.op && receipt.source !== 'loop');
  if (running.length === limit) {
    return { status: 'blocked', error_code: 'run.blocked', reason: detail, problem };
  }
  state.pending = {
    reason: 'blocked',
    error_code: 'run.blocked',
    detail,
    problem,
    proposed: decision,
  };
  return undefined;
}
