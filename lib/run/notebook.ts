/** Keeps a model's plan and notes between its calls. */
import type { Verdict } from '../decide/decider';
import { withNames } from '../plan/model-steps';
import type { ActivePlan, ModelPlan, Notebook } from '../protocol/model-plan';
import type { Observation } from '../protocol/snapshot';
import { actsOf } from '../protocol/step-record';
import { noteShown } from './model-gates/sites';
import type { Run, RunState } from './run';

const LONGEST_NOTES = 2000;

export function notebookOf(state: RunState): Notebook {
  state.notebook ??= {};
  return state.notebook;
}

/** Ends the plan in hand. One that made no act spends a cycle, so that bad plans cannot go on for ever. */
export function closePlan(state: RunState, departure?: Notebook['departure']): void {
  const notebook = notebookOf(state);
  const { plan, made = [], fruitless = 0 } = notebook;
  if (!plan) {
    return;
  }
  const isFruitless = actsOf(state.steps.slice(plan.from)).length === 0 && plan.source === 'llm';
  state.cycles += Number(isFruitless);
  Object.assign(notebook, {
    plan: undefined,
    departure: plan.source === 'llm' ? departure : undefined,
    fruitless: isFruitless ? fruitless + 1 : 0,
    made: plan.source === 'llm' ? [...made, ...plan.steps.slice(0, plan.reached)] : made,
  });
}

export function adoptPlan(
  { state }: Run,
  { steps, notes }: ModelPlan,
  page: Observation,
  more: Partial<ActivePlan> = {},
): void {
  closePlan(state);
  noteShown(state, page);
  const notebook = notebookOf(state);
  const named = withNames(steps, page.rows);
  const lost = named.at(-1)?.kind === 'done' ? undefined : steps[named.length];
  Object.assign(notebook, {
    plan: { steps: named, source: 'llm', from: state.steps.length, reached: 0, ...more },
    notes: notes?.slice(0, LONGEST_NOTES) ?? notebook.notes,
    departure: lost && { step: lost, why: 'The page has no row with that idx.' },
    kept: undefined,
  });
}

/** Tries the plan of an earlier run, if there is one, in place of a call. */
export function adoptKept(run: Run, page: Observation): boolean {
  const steps = run.state.notebook?.kept;
  if (steps) {
    adoptPlan(run, { steps }, page);
  }
  return steps !== undefined;
}

/** Takes up what a decider has planned beyond its next act. */
export function notePlan(run: Run, verdict: Verdict, page: Observation): void {
  const { state } = run;
  if (verdict.kind === 'plan') {
    adoptPlan(run, verdict.plan, page);
  } else if (verdict.kind === 'decision' && verdict.sequel) {
    const { op, target } = verdict.decision;
    const more = { source: 'jev', from: state.steps.length + 1, follows: { op, target } } as const;
    adoptPlan(run, { steps: verdict.sequel }, page, more);
  } else if (verdict.kind === 'decision' && run.decider.name === 'llm' && state.notebook) {
    state.notebook.departure = undefined;
  }
}

/** The names that the plan in hand looks for, which a long page must not leave out. */
export function plannedWords({ notebook }: RunState): string | undefined {
  const steps = notebook?.plan?.source === 'llm' ? notebook.plan.steps : undefined;
  return steps
    ?.flatMap((step) => ['target' in step ? step.target : '', 'record' in step ? step.record : ''])
    .join(' ');
}
