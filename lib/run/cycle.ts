import type { Verdict } from '../decide/decider';
import { approvalKey } from '../policy/approval';
import { isChallengePage } from '../policy/walls';
import type { Observation } from '../protocol/snapshot';
import { wallRefusal } from '../step/gate';
import { checkAddress } from '../step/limits';
import { resolveIntent } from '../step/resolve-intent';
import type { Proposal } from '../step/step-context';
import { causeOf, problem } from '../wording/problem';
import { afterSignIn } from './after-sign-in';
import { checkDoneByHand, checkOpenQuestion } from './answered-elsewhere';
import { askUser, stopAtWall } from './ask-user';
import { carryOut, isObstacle, type Progress } from './carry-out';
import { applySignals } from './decision-gates';
import { stepInDoubt } from './doubt';
import { checkWrites, droppedStep } from './follow-writes';
import { handleObstacle } from './handle-obstacle';
import { contentArrived, isShell, lookWhenIdle, mayStillReveal } from './look';
import { giveUp } from './loop-steps';
import { notePlan } from './notebook';
import { readIfDue } from './read-step';
import { reconcile } from './reconcile';
import { remake } from './remake';
import { replayStep } from './replay-step';
import type { Run, RunEnd } from './run';
import { verifyAtOnce } from './verify';

/** A page that never stops changing must not put off an escalation or a DONE for ever. */
const MOST_LOOKS = 3;
/** A model that has been silent for this long when the clock runs out is reported as unavailable. */
const SILENCE_MS = 500;
const LOOK_AGAIN = Symbol('look again');

/** Reads the page and takes one step. Returns the run's end, if it has come. */
export async function runCycle(run: Run): Promise<RunEnd | undefined> {
  const { context, state, signal } = run;
  const { pending } = state;
  state.pending = undefined;
  let observeMs = 0;
  for (let looks = 1; ; looks++) {
    const started = performance.now();
    const observation = await lookWhenIdle(run);
    observeMs += Math.round(performance.now() - started);
    // Nothing is given up, asked or claimed on a glance, so it is not one of the looks.
    looks -= Number(observation.isGlance === true);
    const hasMoved = async (mayBeStarting = false) =>
      !observation.dialog &&
      ((mayBeStarting && (await context.page.startedUp(isShell(run, observation), signal))) ||
        (await context.page.quiet(signal)) ||
        droppedStep(run) !== undefined ||
        observation.isGlance === true) &&
      looks < MOST_LOOKS;

    const answered =
      (await checkOpenQuestion(run, observation)) ?? checkDoneByHand(run, observation);
    if (answered) {
      return answered;
    }
    const held = await checkWrites(run, observation);
    if (held) {
      return isObstacle(held) ? handleObstacle(run, observation, held) : held;
    }
    const again = await remake(run, observation);
    if (again === 'reloaded') {
      continue;
    }
    if (again) {
      const progress = 'status' in again ? again : await carryOut(run, again);
      return isObstacle(progress) ? handleObstacle(run, observation, progress) : progress;
    }

    const offSite = checkAddress(observation.url, context.policy.allowSites);
    if (offSite) {
      const { error_code, detail: reason, problem } = offSite;
      return giveUp(run, observation, offSite, { error_code, reason, problem });
    }
    const wall = observation.dialog ? undefined : await run.siteWall?.(observation.url, signal);
    if (wall) {
      if (await hasMoved()) {
        continue;
      }
      return stopAtWall(run, observation, wall);
    }
    if (isChallengePage(observation)) {
      if (await hasMoved()) {
        continue;
      }
      return askUser(run, observation, wallRefusal('challenge'));
    }
    const isUnsettled =
      stepInDoubt(state) || state.reopened || state.signingIn || mayStillReveal(run, observation);
    if (isUnsettled && (await hasMoved())) {
      continue;
    }
    const signedIn = await afterSignIn(run, observation);
    if (signedIn) {
      return signedIn === 'look again' ? undefined : signedIn;
    }
    const end = await reconcile(run, observation);
    if (end) {
      return end;
    }
    // What was wrong with the last page may not be wrong with one that has changed since.
    const standing =
      pending && state.steps.at(-1)?.before.digest === observation.digest ? pending : undefined;
    const progress = standing ?? (await advance(run, observation, observeMs, hasMoved));
    if (progress === LOOK_AGAIN || (isObstacle(progress) && (await hasMoved()))) {
      continue;
    }
    const mayLookAgain = isObstacle(progress) && looks < MOST_LOOKS;
    if (mayLookAgain && (await contentArrived(run, observation, progress))) {
      continue;
    }
    return isObstacle(progress) ? handleObstacle(run, observation, progress) : progress;
  }
}

async function advance(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: (mayBeStarting?: boolean) => Promise<boolean>,
): Promise<Progress | typeof LOOK_AGAIN> {
  const approved = takeApproved(run, observation);
  if (approved) {
    return carryOut(run, approved);
  }
  const read = await readIfDue(run, observation, hasMoved);
  const replayed =
    read === 'decide' ? await replayStep(run, observation, observeMs, hasMoved) : read;
  if (replayed !== 'decide') {
    return replayed === 'look again' ? LOOK_AGAIN : replayed;
  }
  const started = performance.now();
  const verdict = await decide(run, observation);
  notePlan(run, verdict, observation);
  if (verdict.kind === 'plan') {
    return undefined;
  }
  if (verdict.kind === 'abstain') {
    const {
      reason,
      detail,
      problem,
      proposed,
      stuckAt,
      suggested,
      error_code = 'run.blocked',
    } = verdict;
    return { reason, detail, problem, proposed, stuckAt, suggested, error_code };
  }
  const { decision, memo, signals, isLook } = verdict;
  // What is sought may only be late on a page that was just reached.
  const isLeaving = isLook && decision.op === 'GO' && run.state.steps.at(-1)?.isLook;
  if (isLeaving && (await hasMoved(true))) {
    return LOOK_AGAIN;
  }
  const timing = { observe: observeMs, decide: Math.round(performance.now() - started) };
  const made = {
    decision,
    observation,
    memo,
    isLook,
    timing,
    source: run.decider.name,
    cycle: run.state.cycles,
  };
  const proposal = signals ? applySignals(made, signals, run.options.thresholds) : made;
  const isFinal = proposal.decision.op === 'DONE' || proposal.decision.op === 'BLOCKED';
  return (
    (await verifyAtOnce(run, proposal)) ??
    (isFinal && (await hasMoved()) ? LOOK_AGAIN : carryOut(run, proposal, signals))
  );
}

async function decide(run: Run, seen: Observation): Promise<Verdict> {
  const { decider, task, state, clock, newestRow, signal } = run;
  const deadline = Date.now() + run.options.max_wall_s * 1000 - clock.elapsedMs;
  const observation = { ...seen, busy: false };
  const { notebook } = state;
  const askedAt = Date.now();
  const verdict = await decider
    .decide({ task, observation, steps: state.steps, newestRow, deadline, notebook }, signal)
    .catch((error) => {
      const waitedMs = Date.now() - askedAt;
      if (clock.signal.aborted && waitedMs >= SILENCE_MS && /^(jev|llm)$/.test(decider.name)) {
        state.outage = problem('note/outage', {
          cause: `No answer came in the last ${waitedMs} ms of the run.`,
          errorCode: `${decider.name}.unavailable`,
        });
      }
      throw error;
    });
  state.modelCalls += verdict.modelCalls ?? 0;
  if (verdict.kind === 'abstain' && verdict.reason === 'jev_outage') {
    state.outage = problem('note/outage', {
      cause: causeOf(verdict),
      errorCode: verdict.error_code,
    });
  }
  return verdict;
}

/** An approval is used once, and only if the page still shows what the person was asked about. */
function takeApproved({ state }: Run, observation: Observation): Proposal | undefined {
  const { held, approved } = state;
  state.approved = false;
  if (!held || !approved) {
    return undefined;
  }
  state.held = undefined;
  const intent = resolveIntent(held.decision, observation);
  if ('error_code' in intent || approvalKey(intent) !== held.key) {
    return undefined;
  }
  return { ...held, observation, cycle: state.cycles, approved: held.key };
}
