import { differenceInCalendarMonths } from 'date-fns';
import { dayOf, shownMonth } from '../../language/dates';
import { contains } from '../../language/lexicon';
import { textOf } from '../../language/tokens';
import { hasShape, optionFor } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isField, narrow, sliderValue } from '../../protocol/row-kinds';
import type { Setting } from '../../resolve/find-setting';
import { advance, doubt, finish, MET, type Move, type Scene, wasTried, withOne } from './move';

/** How far each key moved the slider when it was last pressed. */
function strideOf(keys: RegExp, now: number, scene: Scene): number | undefined {
  const values = [...scene.tried.map((step) => step.row && sliderValue(step.row)), now];
  const strides = scene.tried.flatMap((step, at) =>
    keys.test(step.value ?? '') ? Math.abs((values[at + 1] ?? 0) - (values[at] ?? 0)) : [],
  );
  return strides.length > 0 ? Math.max(...strides) : undefined;
}

const WORTH_A_PAGE = 6;

/** Works a slider that takes no value, by its keys. */
export function slide(row: ObservedRow, wanted: number, scene: Scene): Move {
  const now = sliderValue(row);
  if (now === undefined) {
    return doubt('low_confidence', 'run.blocked/slider-unread');
  }
  if (now === wanted) {
    return MET;
  }
  const gap = Math.abs(wanted - now);
  const arrow = strideOf(/^Arrow/, now, scene);
  const last = scene.tried.at(-1);
  const isAtEnd = last?.row && last.value?.startsWith('Arrow') && sliderValue(last.row) === now;
  if (isAtEnd || (arrow !== undefined && gap < arrow)) {
    return doubt('blocked', 'run.blocked/slider-misses', { wanted });
  }
  const page = strideOf(/^Page/, now, scene);
  const isFar =
    page === undefined ? gap >= WORTH_A_PAGE * (arrow ?? 1) : page > 0 && gap > page / 2 + 1;
  const keys = isFar ? ['PageDown', 'PageUp'] : ['ArrowLeft', 'ArrowRight'];
  return advance('PRESS', row, keys[wanted > now ? 1 : 0]);
}

/** Opens a field's calendar, turns to the month and clicks the day. */
export function pickDay(field: ObservedRow, day: Date, scene: Scene): Move {
  const { rows, text } = scene.page;
  const shown = shownMonth(text);
  if (!wasTried(scene, field)) {
    return advance('CLICK', field);
  }
  // A calendar fades in.
  if (shown === undefined && scene.tried.at(-1)?.receipt.op !== 'WAIT') {
    return advance('WAIT');
  }
  if (shown === undefined || /^\d+$/.test(scene.tried.at(-1)?.row?.name ?? '')) {
    return doubt('low_confidence', 'run.blocked/calendar-unread', { name: field.name });
  }
  const ahead = differenceInCalendarMonths(day, shown);
  if (ahead !== 0) {
    const way = ahead > 0 ? 'later' : 'earlier';
    const turns = rows.filter((row) => contains(way, row.name) && !contains('year', row.name));
    const marked = narrow(
      turns,
      (row) => contains('period', row.name) || /month|date|calendar/.test(row.facts.hints ?? ''),
    );
    return withOne({ rows: marked }, "the calendar's arrow", scene, (row) => advance('CLICK', row));
  }
  const cells = rows.filter(
    (row) =>
      !isField(row) &&
      ((row.facts.text ?? row.name) === String(day.getDate()) ||
        dayOf(row.name)?.getDate() === day.getDate()) &&
      !/other|outside|adjacent/.test(row.facts.hints ?? ''),
  );
  // A grid begins with the end of the month before, and ends with the start of the next.
  const ordered = inReadingOrder(cells);
  const cell =
    ordered.length === 2 ? ordered.slice(day.getDate() > 15 ? 1 : 0).slice(0, 1) : ordered;
  return withOne({ rows: cell }, `day ${day.getDate()}`, scene, (row) => advance('CLICK', row));
}

/** Takes the suggestion that fits, from those that typing brought up. */
export function pickSuggestion(field: ObservedRow, { text, value }: Setting, scene: Scene): Move {
  const before = scene.tried[0]?.before.text.split('\n') ?? [];
  const offered = scene.page.rows.filter(
    (row) =>
      !isField(row) &&
      !hasState(row, 'disabled') &&
      (row.role === 'option' || !before.includes(row.name)) &&
      row.role !== 'button',
  );
  const { shape } = value;
  const name = shape
    ? undefined
    : optionFor(
        text,
        offered.map((row) => row.name),
      );
  const fitting = offered.find((row) => (shape ? hasShape(row.name, shape) : row.name === name));
  if (fitting) {
    return finish('CLICK', fitting);
  }
  const listed = shape && field.options?.find((option) => hasShape(option, shape));
  if (listed) {
    return finish('TYPE_TEXT', field, listed);
  }
  return doubt('low_confidence', 'run.blocked/no-suggestion', { words: textOf(value.words) });
}
