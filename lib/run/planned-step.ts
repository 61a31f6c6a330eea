import { runPlan } from '../decide/local';
import { planOfModel } from '../plan/model-steps';
import type { ActivePlan } from '../protocol/model-plan';
import type { Observation } from '../protocol/snapshot';
import { actsOf } from '../protocol/step-record';
import type { Proposal } from '../step/step-context';
import { explain, explainEnd } from '../wording/word-problem';
import { askUser } from './ask-user';
import { carryOut, isObstacle, type Progress } from './carry-out';
import { contentArrived } from './look';
import { giveUp } from './loop-steps';
import { holdForPerson } from './model-gates';
import { adoptKept, closePlan, notebookOf } from './notebook';
import type { Run } from './run';

const MOST_FRUITLESS = 3;

type Outcome = Promise<Progress | 'look again' | 'decide'>;

/** A plan stands while every act since it was made has been its own. */
function stands({ state }: Run, { from, source, follows }: ActivePlan): boolean {
  const first = state.steps[from - 1]?.receipt;
  const hasBegun =
    !follows ||
    (first?.result === 'ok' && first.op === follows.op && first.target === follows.target);
  return (
    hasBegun &&
    actsOf(state.steps.slice(from)).every(({ receipt, memo }) => receipt.source === source && memo)
  );
}

async function depart(run: Run, page: Observation, plan: ActivePlan, why: string): Outcome {
  const { row: _, ...step } = plan.steps[plan.reached] ?? {};
  closePlan(run.state, { step: 'kind' in step ? step : undefined, why });
  const notebook = notebookOf(run.state);
  if ((notebook.fruitless ?? 0) < MOST_FRUITLESS) {
    return undefined;
  }
  notebook.fruitless = 0;
  const failed = explain('run.blocked/plans-fail', { times: MOST_FRUITLESS, cause: why });
  const end = { ...explainEnd(failed.problem), awaits: 'answer' } as const;
  return giveUp(run, page, { reason: 'stuck', ...failed }, end);
}

/** The steps have run out. A closing `done` is a claim like any other, which the proof holds against the user's goal. */
async function finish(run: Run, plan: ActivePlan, proposal: Proposal): Outcome {
  const { state } = run;
  const [last, notebook] = [plan.steps.at(-1), notebookOf(state)];
  if (last?.kind === 'done') {
    Object.assign(notebook, { plan: undefined, made: [...(notebook.made ?? []), ...plan.steps] });
    const decision = { ...proposal.decision, value: last.answer ?? null, quote: last.quote };
    return carryOut(run, { ...proposal, decision });
  }
  if (plan.source === 'llm' && actsOf(state.steps.slice(plan.from)).length === 0) {
    const why = notebook.departure?.why ?? 'The page was already as these steps want it.';
    return depart(run, proposal.observation, plan, why);
  }
  closePlan(state, notebook.departure);
  return 'decide';
}

/** Takes the next step of a model's plan, with `local`'s skills. The model is asked again only once that ends or fails. */
export async function plannedStep(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: (mayBeStarting?: boolean) => Promise<boolean>,
): Outcome {
  const { state, task, newestRow } = run;
  const { steps, notebook } = state;
  const active = notebook?.plan;
  if (!active) {
    return run.decider.name === 'llm' && adoptKept(run, observation) ? undefined : 'decide';
  }
  if (!stands(run, active)) {
    closePlan(state);
    return 'decide';
  }
  if (active.steps.length === 0) {
    return depart(run, observation, active, notebook.departure?.why ?? '');
  }
  const { source, from } = active;
  const plan = planOfModel(active.steps, task);
  const situation = { task, observation: { ...observation, busy: false }, steps, newestRow };
  const memory = await run.recollect?.(situation, plan);
  const verdict = runPlan(plan, source, { ...situation, memory }, from);
  if (verdict.kind === 'abstain') {
    const obstacle = { ...verdict, error_code: 'run.blocked' } as const;
    if ((await hasMoved()) || (await contentArrived(run, observation, obstacle))) {
      return 'look again';
    }
    active.reached = verdict.stuckAt?.part ?? active.reached;
    return depart(run, observation, active, verdict.detail);
  }
  const { decision, memo, isLook } = verdict;
  const timing = { observe: observeMs, decide: 0 };
  const proposal = { decision, observation, source, cycle: state.cycles, memo, isLook, timing };
  active.reached = JSON.parse(memo ?? '{}').at?.part ?? active.reached;
  // What is sought may only be late on a page that was just reached.
  const isLeaving = isLook && decision.op === 'GO' && steps.at(-1)?.isLook;
  if ((isLeaving || decision.op === 'DONE') && (await hasMoved(isLeaving))) {
    return 'look again';
  }
  if (decision.op === 'DONE') {
    return finish(run, active, proposal);
  }
  const progress = await carryOut(run, proposal);
  if (!isObstacle(progress) || progress.approval || progress.wall) {
    return progress;
  }
  if (progress.reason === 'unasked_commit' && active.isSecondTry) {
    return askUser(run, observation, { ...holdForPerson(run, proposal), proposed: decision });
  }
  return (await depart(run, observation, active, progress.detail)) ?? progress;
}
