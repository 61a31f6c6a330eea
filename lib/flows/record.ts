import { meaningOfMessage } from '../language/messages';
import {
  holdsWords,
  PLACEHOLDER,
  toTemplate,
  usesVariable,
  withoutWords,
} from '../language/template';
import { ONLY_LOOKS } from '../policy/intent';
import { type Flow, type FlowStep, flowStepSchema } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { hasState, inSameForm, isField, isList, isTickable, isTicked } from '../protocol/row-kinds';
import { actsOf, did, type StepRecord } from '../protocol/step-record';
import { holdsToken } from '../redact/mask';
import { describeElement } from '../resolve/describe-element';
import { steadyPart } from './afresh';
import { entersGivenText, isCharacter } from './given-text';
import { type Lesson, mayHoldSecret } from './secrets';
import { isOn, isSentAlong, settingOf, wasSet } from './settings';

/** Undefined if the run holds nothing that can safely be kept. */
export function recordSteps(lesson: Lesson): Pick<Flow, 'steps' | 'whole' | 'fixed'> | undefined {
  if (mayHoldSecret(lesson)) {
    return undefined;
  }
  const acts = actsOf(lesson.steps).filter((act, at, all) => !wasIdle(act, all[at + 1]));
  const described: FlowStep[] = [];
  for (const [at, act] of acts.entries()) {
    // A search for a record goes another way each time, so the runner makes it afresh.
    const step = act.isLook ? undefined : describeStep(act, lesson, described);
    if (!step || wasSentAgain(act, acts.slice(at + 1))) {
      break;
    }
    described.push(step);
  }
  const steady = steadyPart(lesson.goal, lesson.vars, (literal) => isUsed(literal, described));
  const steps = steady === undefined ? described : spelledOut(described, steady);
  const whole = steady === undefined && steps.length === acts.length;
  return steps.length > 0 ? { steps, whole, fixed: fixedVariables(steps, lesson) } : undefined;
}

/** Any other act that showed no effect may have had one in a script's memory, so a flow ends before it. */
function wasIdle({ receipt, row, value, once }: StepRecord, next: StepRecord | undefined): boolean {
  const isChosen =
    row && (hasState(row, 'selected', 'current') || (row.role === 'radio' && isTicked(row)));
  const hadNothingToDo = receipt.op === 'CLICK' && row && (isField(row) || isChosen);
  const wasTriedAgain =
    did(next, receipt.op) && next?.receipt.target === receipt.target && next.value === value;
  const isHarmless = ONLY_LOOKS.has(receipt.op) || hadNothingToDo || wasTriedAgain;
  return receipt.result === 'no_effect' && !once && isHarmless;
}

/** In some lists a click on a chosen option keeps it, and drops the others. */
function stayedOn({ receipt, row }: StepRecord, { steps }: Lesson): boolean {
  const after = steps[receipt.step + 1]?.before.fields?.find(({ idx }) => idx === row?.idx);
  return after?.facts.toggles === true && isTicked(after);
}

/** The page turned this commit down. On a day when it does not, the second try would be a repeat. */
function wasSentAgain({ control, before }: StepRecord, later: StepRecord[]): boolean {
  const isRepeated = control && later.some((step) => step.control?.key === control.key);
  const lines = (isRepeated && later[0]?.before.text.split('\n')) || [];
  return lines.some((line) => !before.text.includes(line) && meaningOfMessage(line).fails);
}

function isUsed(literal: string, steps: FlowStep[]): boolean {
  return steps
    .flatMap(({ value, target }) => [value, target?.name, target?.item, ...(target?.cells ?? [])])
    .some((text) => holdsWords(text ?? '', literal));
}

/** A mention accounts for one step: the first result of a search may bear the words searched for. */
function spelledOut(steps: FlowStep[], steady: string): FlowStep[] {
  let unused = steady;
  for (const [at, { target, value }] of steps.entries()) {
    const words = value ?? target?.name ?? '';
    const isListed = target?.context !== undefined || target?.item !== undefined;
    if (isListed || !holdsWords(unused, words)) {
      return steps.slice(0, at);
    }
    unused = withoutWords(unused, words);
  }
  return steps;
}

/** Undefined for an act that must not be replayed. */
function describeStep(act: StepRecord, lesson: Lesson, earlier: FlowStep[]): FlowStep | undefined {
  const { receipt, row, dropOn, before } = act;
  const { op } = receipt;
  const { vars } = lesson;
  const isKey = op === 'PRESS' && !isCharacter(act.value ?? '');
  const value = act.value === null || dropOn ? undefined : act.value;
  const flips = op === 'CLICK' || /^(?: |Space)$/.test(value ?? '');
  const wasOn = row && flips ? isOn(row) : undefined;
  const { data: step } = flowStepSchema.safeParse({
    op,
    target: row && describeElement(row, before, lesson),
    onto: dropOn && describeElement(dropOn, before, lesson),
    value: value && !isKey ? toTemplate(value, vars, { matchCase: op !== 'SELECT' }) : value,
    on: wasOn === undefined ? undefined : row?.role.endsWith('radio') || !wasOn,
    modal: before.modal && toTemplate(before.modal, vars),
    dialog: op === 'DIALOG' ? toTemplate(before.text, vars) : undefined,
    given: act.once || row?.facts.submits || isKey ? leftAlone(act, lesson, earlier) : undefined,
    suspect: lesson.suspects.includes(`${receipt.target ?? op} ${before.url}`) || undefined,
    by_model: lesson.byModel?.includes(receipt.step) || undefined,
    chosen_for: act.chosenFor ? toTemplate(act.chosenFor, vars) : undefined,
    effects: receipt.effects,
  });
  const hasWorked = receipt.result === 'ok' && !(wasOn && stayedOn(act, lesson));
  return step && hasWorked && entersGivenText(step, lesson) && !holdsToken(step) ? step : undefined;
}

/** A box that was ticked already needed no step. Another day it may, before the form is sent. */
function leftAlone({ row, before }: StepRecord, lesson: Lesson, earlier: FlowStep[]) {
  const { goal, vars, steps } = lesson;
  const isSent = (field: ObservedRow) =>
    inSameForm(field, row) || (isTicked(field) && isSentAlong(field, row, earlier));
  const matters = (field: ObservedRow) =>
    isTickable(field) || isList(field)
      ? (isSent(field) || holdsWords(goal, field.name)) &&
        (field.role !== 'radio' || isTicked(field))
      : field.value !== '' && holdsWords(goal, toTemplate(field.value, vars));
  const fields = before.fields?.filter((field) => matters(field) && !wasSet(field, steps));
  const stateOf = (field: ObservedRow) =>
    isTickable(field) ? settingOf(field) : toTemplate(field.value, vars);
  return fields?.map((field) => ({ name: toTemplate(field.name, vars), state: stateOf(field) }));
}

/** A value that shows in no step, or that could be taken for other words, cannot be swapped. */
function fixedVariables(steps: FlowStep[], { goal, vars }: Pick<Flow, 'goal' | 'vars'>) {
  const ownWords = goal.replace(PLACEHOLDER, '\n');
  const isSwappable = (name: string, value: string) => {
    const twins = Object.values(vars).filter((its) => its.toLowerCase() === value.toLowerCase());
    const hasOneUse = goal.split(`{${name}}`).length <= 2;
    const isShown = steps.flatMap(textsOf).some((text) => usesVariable(text, name));
    const isUnique = twins.length === 1 && !holdsWords(ownWords, value);
    return isShown && isUnique && !(hasOneUse && mayAimByChance(steps, name));
  };
  return Object.entries(vars).flatMap(([name, value]) => (isSwappable(name, value) ? [] : [name]));
}

function textsOf({ value, target, onto }: FlowStep) {
  return [value, ...[target, onto].flatMap((each) => [each?.name, ...(each?.near ?? [])])];
}

/**
 * The page may echo a value once it is entered, as a suggestion or a result. What showed it before
 * that, or labels a field or button with it, may be chance: the floor is 2, and so is "Address 2".
 */
function mayAimByChance(steps: FlowStep[], name: string): boolean {
  const has = (text?: string) => usesVariable(text, name);
  const entered = steps.findIndex(({ value }) => has(value));
  const isByChance = ({ op, target, value }: FlowStep, at: number) => {
    // A list shows its own options.
    const beside = op === 'SELECT' && has(value) ? [] : (target?.near ?? []);
    const isLabel = target?.role === 'button' || op === 'TYPE_TEXT' || op === 'SELECT';
    const texts = [target?.name, target?.group, target?.form, ...beside];
    return at <= entered ? texts.some(has) : isLabel && has(target?.name);
  };
  return entered >= 0 && steps.some(isByChance);
}
