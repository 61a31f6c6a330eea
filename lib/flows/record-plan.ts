import { holdsWords, toTemplate, usesVariable } from '../language/template';
import type { Flow } from '../protocol/flow';
import { type ModelStep, modelStepSchema, type PlannedStep } from '../protocol/model-plan';
import { actsOf, type StepRecord } from '../protocol/step-record';
import { holdsToken } from '../redact/mask';
import { steadyPart } from './afresh';
import { type Lesson, mayHoldSecret } from './secrets';

const isPlanned = ({ receipt, memo }: StepRecord) => receipt.source === 'llm' && memo !== undefined;

/** Undefined for a step that only a page's number names, or that enters what the user did not give. */
function asTemplate(step: PlannedStep, { goal, text, vars }: Lesson): ModelStep | undefined {
  const entries = Object.entries(step).map(([key, value]) => [
    key,
    typeof value === 'string' && /^(?:target|within|record|value)$/.test(key)
      ? toTemplate(value, vars, { matchCase: true })
      : value,
  ]);
  const kept = modelStepSchema.safeParse(Object.fromEntries(entries)).data;
  const value = kept && 'value' in kept && typeof kept.value !== 'boolean' ? `${kept.value}` : '';
  const given = ['', text, ...Object.keys(vars).map((name) => `{${name}}`)];
  return given.includes(value) || holdsWords(goal, value) ? kept : undefined;
}

/**
 * The plans that a run followed, as one, for a goal whose acts go another way each time. Only the
 * user's own words are kept as values, and its acts pass the gates for models again.
 */
export function recordPlan(
  lesson: Lesson,
  made: PlannedStep[],
): Pick<Flow, 'steps' | 'plan' | 'whole' | 'fixed'> | undefined {
  const { goal, vars, steps } = lesson;
  const acts = actsOf(steps);
  const since = acts.slice(acts.findIndex(isPlanned));
  const isOnePlan =
    acts.some(isPlanned) &&
    since.every(isPlanned) &&
    acts.every((act) => isPlanned(act) || act.receipt.source === 'local');
  const answers = made.some((step) => step.kind === 'done' && step.answer !== undefined);
  if (!isOnePlan || answers || mayHoldSecret(lesson) || steadyPart(goal, vars) !== undefined) {
    return undefined;
  }
  const wanted = made.filter(({ kind }) => kind !== 'done');
  const plan = wanted.flatMap((step) => asTemplate(step, lesson) ?? []);
  if (plan.length === 0 || plan.length < wanted.length || holdsToken(plan)) {
    return undefined;
  }
  const isSwappable = (name: string, value: string) =>
    usesVariable(JSON.stringify(plan), name) &&
    !holdsWords(goal, value) &&
    Object.values(vars).filter((each) => each === value).length === 1;
  const fixed = Object.entries(vars).flatMap(([name, value]) =>
    isSwappable(name, value) ? [] : name,
  );
  return { steps: [], plan: [...plan, { kind: 'done' }], whole: false, fixed };
}
