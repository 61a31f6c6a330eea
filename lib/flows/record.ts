import { reachedPage } from '../goal/acts';
import { isList, isTickable, isTicked } from '../goal/match/kinds';
import { type Flow, type FlowStep, flowSchema } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import type { StepRecord } from '../step/step-record';
import { steadyPart } from './afresh';
import { describeTarget, isOn, settingOf } from './target';
import { holdsWords, isGiven, toTemplate } from './template';

/** A run that ended in a verified DONE. Its goal and text are templates. */
interface Lesson extends Pick<Flow, 'goal' | 'text' | 'vars'> {
  steps: readonly StepRecord[];
  secretNames: string[];
  suspects: string[];
}

const NAMES_A_SECRET = /\b(?:pass(?:word|phrase|code)|pin|cvc|cvv|token|api key)\b|密码/i;

/** Undefined if the run holds nothing that can safely be kept. */
export function recordSteps(lesson: Lesson): Pick<Flow, 'steps' | 'whole' | 'fixed'> | undefined {
  if (mayHoldSecret(lesson)) {
    return undefined;
  }
  const acts = lesson.steps.filter(
    (step) => reachedPage(step) && step.receipt.op !== 'WAIT' && !wasIdle(step),
  );
  const steady = steadyPart(lesson.goal, lesson.vars);
  const steps: FlowStep[] = [];
  for (const act of acts) {
    const step = describeStep(act, lesson);
    if (!step || (steady !== undefined && !isSpelledOut(step, steady))) {
      break;
    }
    steps.push(step);
  }
  if (steps.length === 0) {
    return undefined;
  }
  const whole = steady === undefined && steps.length === acts.length;
  return { steps, whole, fixed: fixedVariables(steps, lesson) };
}

function wasIdle({ receipt, once }: StepRecord): boolean {
  return receipt.result === 'no_effect' && !once;
}

/** A password that was not given as a secret is in the goal or a variable, which a flow keeps. */
function mayHoldSecret({ goal, vars, steps, secretNames }: Lesson): boolean {
  const isSecret = (value: string | null) => secretNames.some((name) => value === `{${name}}`);
  return (
    (secretNames.length === 0 && NAMES_A_SECRET.test([goal, ...Object.keys(vars)].join(' '))) ||
    steps.some(
      ({ receipt, row, value }) =>
        receipt.op === 'TYPE_TEXT' && row?.facts.secret !== undefined && !isSecret(value),
    )
  );
}

function isSpelledOut({ target, value }: FlowStep, steady: string): boolean {
  const isListed = target?.context !== undefined || target?.item !== undefined;
  return !isListed && holdsWords(steady, value ?? target?.name ?? '');
}

function describeStep(act: StepRecord, lesson: Lesson): FlowStep | undefined {
  const { receipt, row, dropOn, before, memo } = act;
  const { op } = receipt;
  const { goal, vars } = lesson;
  const isKey = op === 'PRESS' && !/^.$/u.test(act.value ?? '');
  const value = act.value === null || dropOn ? undefined : act.value;
  const template = value && !isKey ? toTemplate(value, vars, op === 'SELECT') : value;
  const wasOn =
    row && (op === 'CLICK' || /^(?: |Space)$/.test(value ?? '')) ? isOn(row) : undefined;
  const { data: step } = flowSchema.shape.steps.element.safeParse({
    op,
    target: row && describeTarget(row, vars, goal),
    onto: dropOn && describeTarget(dropOn, vars, goal),
    value: template,
    on: wasOn === undefined ? undefined : row?.role.endsWith('radio') || !wasOn,
    modal: before.modal && toTemplate(before.modal, vars),
    given: act.once || row?.facts.submits || isKey ? untouchedSettings(act, lesson) : undefined,
    suspect: lesson.suspects.includes(`${receipt.target ?? op} ${before.url}`) || undefined,
    place: memo && /^(?:local|replay)$/.test(receipt.source) ? JSON.parse(memo) : undefined,
    effects: receipt.effects,
  });
  return step && receipt.result === 'ok' && hasGivenText(step, lesson) ? step : undefined;
}

export function hasGivenText(step: FlowStep, given: Parameters<typeof isGiven>[1]): boolean {
  const { op, value = '' } = step;
  if (op === 'DIALOG') {
    return isGiven(value.replace(/^\w+:?/, ''), given);
  }
  return (op !== 'TYPE_TEXT' && op !== 'UPLOAD') || isGiven(value, given);
}

/** A box that was ticked already needed no step. Another day it may, before the form is sent. */
function untouchedSettings({ row, before }: StepRecord, lesson: Lesson): FlowStep['given'] {
  const { goal, vars, steps } = lesson;
  const matters = (field: ObservedRow) =>
    isTickable(field) || isList(field)
      ? (field.facts.form?.id === row?.facts.form?.id || holdsWords(goal, field.name)) &&
        (field.role !== 'radio' || isTicked(field))
      : field.value !== '' && holdsWords(goal, toTemplate(field.value, vars));
  return before.fields
    ?.filter((field) => matters(field) && !steps.some((step) => step.row?.idx === field.idx))
    .map((field) => ({ name: field.name, state: settingOf(field) }));
}

/** A value that shows in no step, or that could be taken for other words, cannot be swapped. */
function fixedVariables(steps: FlowStep[], { goal, vars }: Lesson): string[] {
  const ownWords = goal.replace(/\{[^{}]+\}/g, '\n');
  const isSwappable = (name: string, value: string) => {
    const has = (text?: string) => text?.includes(`{${name}}`) === true;
    const isTyped = steps.some((step) => has(step.value));
    const aimed = steps
      .flatMap(({ target, onto }) => [target, onto])
      .filter((target) => has(target?.name) || target?.near?.some(has));
    const isAlsoButton = isTyped && aimed.some((at) => at?.role === 'button' && has(at.name));
    const hasTwin = Object.entries(vars).some(
      ([other, its]) => other !== name && its.toLowerCase() === value.toLowerCase(),
    );
    return (
      (isTyped || aimed.length > 0) && !isAlsoButton && !hasTwin && !holdsWords(ownWords, value)
    );
  };
  return Object.entries(vars).flatMap(([name, value]) => (isSwappable(name, value) ? [] : [name]));
}
