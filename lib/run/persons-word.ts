import { textOf } from '../language/tokens';
import { describePlanStep } from '../plan/describe-plan';
import { reworded } from '../plan/make-plan';
import type { Decision } from '../protocol/decision';
import type { PageOp } from '../protocol/ops';
import { type Step, subjectOf } from '../protocol/plan';
import type { Stuck } from '../protocol/question';
import { hasState } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import { explainEnd } from '../wording/word-problem';
import { giveUp, loopProposal, recordNote } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';

/** The operations by which a person can make a step on a control of their choice, the likeliest first. */
function opsFor(step: Step): PageOp[] {
  if ('pairs' in step) {
    const ops: PageOp[] = ['TYPE_TEXT', 'SELECT', 'CLICK'];
    return step.by === 'choosing' ? ops.reverse() : ops;
  }
  if (step.kind === 'press' || 'file' in step) {
    return ['file' in step ? 'UPLOAD' : step.op];
  }
  if (step.kind === 'find' && step.record && !step.ways) {
    return ['CLICK'];
  }
  return /^(?:open|do|create|set)$/.test(step.kind) ? ['CLICK', 'DOUBLE_CLICK', 'PRESS'] : [];
}

/** What a person is told of the place in the goal at which the run is stuck. */
export function describeStuck({ task }: Run, { stuckAt }: Obstacle): Stuck | undefined {
  const { part = 0, step } = stuckAt ?? {};
  const left = task.plan.parts.slice(part).map(({ words }) => words);
  const value = step && 'pairs' in step ? step.pairs[0]?.value : undefined;
  return (
    stuckAt && {
      rest: left.filter((words, at) => words && words !== left[at - 1]).join(', then '),
      step: step && describePlanStep(step),
      ops: step ? opsFor(step) : [],
      value: value && !value.described ? textOf(value.words) : undefined,
    }
  );
}

/** The step that a person's decision makes. Opening a menu or a tab only leads to one. */
export function chosenFor({ op, target }: Decision, { stuckAt }: Obstacle, page: Observation) {
  const [step, row] = [stuckAt?.step, page.rows.find(({ idx }) => idx === target)];
  if (!step || !row || !opsFor(step).some((each) => each === op)) {
    return undefined;
  }
  const opens = row.role === 'tab' || hasState(row, 'collapsed') || row.facts.popup;
  const isChoice = /^(?:checkbox|radio|switch|option)$/.test(row.role);
  // A button is no record, and may already do what the goal asks of one.
  const isCommand = step.kind === 'find' && row.role === 'button';
  const leads = 'pairs' in step ? !isChoice : isCommand || (opens && step.kind !== 'open');
  return op === 'CLICK' && leads ? undefined : subjectOf(step);
}

/** Replaces the goal from the part at which the run is stuck, or else all of it. */
export async function reword(run: Run, page: Observation, obstacle: Obstacle, goal: string) {
  const { state, context } = run;
  const rewording = { from: obstacle.stuckAt?.part ?? 0, goal };
  run.task = reworded(run.task, rewording);
  Object.assign(context.policy, { goal: run.task.goal, plan: run.task.plan });
  // The acts no longer belong to the goal that the flow is kept under.
  Object.assign(state, { flow: undefined, replay: undefined });
  state.rewordings = [...(state.rewordings ?? []), rewording];
  await recordNote(run, page, `You reworded the rest of the goal: ${goal}`);
}

/** Ends the run on a person's word, which has no grade of proof and teaches no flow. */
export async function takeWord(run: Run, page: Observation, obstacle: Obstacle): Promise<RunEnd> {
  const { options, context, state, signal } = run;
  if (options.proof) {
    const short = { reached: 'your word', wanted: options.proof };
    return giveUp(run, page, obstacle, explainEnd('done.unproven/short', short));
  }
  state.flow = undefined;
  state.downloads.push(...(await context.page.takeDownloads(signal)));
  const claim = { ...loopProposal(run, 'DONE', page, obstacle), source: 'escalation' } as const;
  await recordStep(context, claim, { result: 'ok', detail: 'person' });
  return { status: 'done', answer: null, verifiedBy: 'person', siteChecks: {} };
}
