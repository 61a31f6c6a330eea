import type { SetAction } from '../goal/action';
import { dayOf, shownMonth } from '../goal/dates';
import { findSettings } from '../goal/match/find-setting';
import { isSlider, sliderValue } from '../goal/match/kinds';
import { hasShape } from '../goal/values';
import type { ObservedRow } from '../protocol/row';
import type { StepRecord } from '../protocol/step-record';
import { hadEffect } from './evidence';

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** An arrow key brings a slider to the value, if the key before it moved the slider by one. */
function slidesTo(
  wanted: number,
  step: StepRecord,
  row: ObservedRow,
  earlier: StepRecord[],
): boolean {
  const previous = earlier.at(-1);
  const before =
    previous?.row?.idx === row.idx && previous.value?.startsWith('Arrow')
      ? previous.row
      : undefined;
  const from = sliderValue(row) ?? Number.NaN;
  const isUnit = !before || Math.abs((sliderValue(before) ?? 0) - from) === 1;
  return isUnit && from + (ARROWS[step.value ?? ''] ?? Number.NaN) === wanted;
}

/** A calendar, a suggestion or a slider's keys set a field by steps that are not aimed at its value. */
export function setsByWidget(step: StepRecord, state: SetAction, earlier: StepRecord[]): boolean {
  const { row } = step;
  if (!row || !hadEffect(step) || !/^(?:CLICK|PRESS)$/.test(step.receipt.op)) {
    return false;
  }
  const rows = [...earlier, step].flatMap((each) => each.row ?? []);
  const fields = [...new Map(rows.map((each) => [each.idx, each])).values()];
  const setting = findSettings(state, { rows: fields, text: step.before.text }).find(
    (each) => !each.picks,
  );
  if (!setting) {
    return false;
  }
  const isOnField = setting.rows.some((each) => each.idx === row.idx);
  if (step.receipt.op === 'PRESS') {
    return isSlider(row) && isOnField && slidesTo(Number(setting.text), step, row, earlier);
  }
  if (isOnField) {
    return false;
  }
  const day = dayOf(setting.text, setting.rows[0]);
  if (day) {
    return (
      (row.facts.text ?? row.name) === String(day.day) &&
      shownMonth(step.before.text) === day.year * 12 + day.month
    );
  }
  return setting.value.shape ? hasShape(row.name, setting.value.shape) : row.name === setting.text;
}
