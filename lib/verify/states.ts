import type { SetAction, TickAction } from '../goal/action';
import { findSettings, type Setting } from '../goal/match/find-setting';
import { hasState, isSlider, isTickable, isTicked, sliderValue } from '../goal/match/kinds';
import { serves } from '../goal/match/serves';
import { findTicked } from '../goal/match/targets';
import { hasShape, holds } from '../goal/values';
import { squeeze } from '../goal/words';
import type { ObservedRow } from '../protocol/row';
import type { StepRecord } from '../protocol/step-record';
import { type Evidence, hadEffect } from './evidence';
import { setsByWidget } from './widget-steps';

export type State = SetAction | TickAction;

function shows(row: ObservedRow, setting: Setting): boolean {
  if (setting.picks) {
    return (isTicked(row) || hasState(row, 'selected')) === (setting.picks === 'on');
  }
  if (setting.value.shape) {
    return hasShape(row.value, setting.value.shape) && row.value !== setting.text;
  }
  return isSlider(row)
    ? sliderValue(row) === Number.parseFloat(setting.text)
    : holds(row, row.value, setting.text);
}

/** What the page says of a state now. Undefined when it no longer shows the control, or hides its value. */
export function shownState(state: State, { observation, steps }: Evidence): boolean | undefined {
  const touched = (rows: ObservedRow[]) => {
    const own = rows.filter((row) =>
      steps.some((step) => step.row?.idx === row.idx && step.row.name === row.name),
    );
    return rows.length > 1 && own.length > 0 ? own.slice(-1) : rows;
  };
  if (state.kind === 'tick') {
    const found = findTicked(state, observation.rows);
    const rows = found?.every
      ? found.rows.filter((row) => !hasState(row, 'disabled'))
      : touched(found?.rows ?? []);
    return (
      found &&
      !(found.every && observation.omitted > 0) &&
      rows.every((row) => isTicked(row) === state.on && !hasState(row, 'mixed'))
    );
  }
  const [setting] = findSettings(state, observation);
  const rows = setting?.every ? setting.rows : touched(setting?.rows ?? []);
  const isHidden = (row: ObservedRow) =>
    setting?.picks
      ? !isTickable(row)
      : hasState(row, 'filled') ||
        /\{\w+\}/.test(setting?.text ?? '') ||
        row.value.endsWith('…') ||
        (row.role === 'button' && !row.value);
  return !setting || rows.some(isHidden) ? undefined : rows.every((row) => shows(row, setting));
}

/** The page compares all of a long text with what was typed, and sends back only its start. */
function isStartOf(readBack: string, typed: string): boolean {
  return readBack.endsWith('…') && squeeze(typed).startsWith(squeeze(readBack.slice(0, -1)));
}

function wasReadBack(step: StepRecord, evidence: Evidence): boolean {
  const { op, result } = step.receipt;
  if (op !== 'TYPE_TEXT' && op !== 'SELECT') {
    return hadEffect(step);
  }
  const value = step.value ?? evidence.task.text ?? '';
  return (
    result === 'ok' &&
    (step.readBack === undefined ||
      !step.row ||
      /\{\w+\}/.test(value) ||
      isStartOf(step.readBack, value) ||
      holds(step.row, step.readBack, value))
  );
}

/** The steps among these that brought the state about, and were seen to. */
export function stepsFor(state: State, steps: StepRecord[], evidence: Evidence): StepRecord[] {
  return steps.filter(
    (step, at) =>
      (serves(step, state, evidence.task) && wasReadBack(step, evidence)) ||
      (state.kind === 'set' && setsByWidget(step, state, steps.slice(0, at))),
  );
}

/** Whether `later` changed what `step` had set: the same control, or another radio of its group. */
export function overrides(later: StepRecord, step: StepRecord): boolean {
  const [a, b] = [later.row, step.row];
  if (!a || !b || later.before.url !== step.before.url || later.receipt.result === 'no_effect') {
    return false;
  }
  const { op } = later.receipt;
  if (a.idx === b.idx && a.role === b.role) {
    return (
      op === 'TYPE_TEXT' ||
      op === 'SELECT' ||
      (isTickable(a) && a.role !== 'radio' && op === 'CLICK') ||
      (op === 'PRESS' && !/^(?:Enter|Tab|Escape)$/.test(later.value ?? ''))
    );
  }
  const tookSuggestion =
    step.receipt.op === 'TYPE_TEXT' &&
    b.facts.popup === true &&
    a.role !== 'button' &&
    a.name.toLowerCase().includes(step.value?.toLowerCase() || '\n');
  const isReset = a.facts.type === 'reset' || /^(?:reset|clear)\b/i.test(a.name);
  const isRival =
    a.role === 'radio' &&
    b.role === 'radio' &&
    a.facts.group === b.facts.group &&
    a.facts.hints === b.facts.hints;
  return op === 'CLICK' && (isReset || isRival || tookSuggestion);
}

export function namedRows(state: State, { observation }: Evidence): number[] {
  const found =
    state.kind === 'tick'
      ? findTicked(state, observation.rows)
      : findSettings(state, observation)[0];
  return found?.rows.map((row) => row.idx) ?? [];
}
