import { differenceInCalendarMonths } from 'date-fns';
import { dayOf, shownMonth } from '../../language/dates';
import { contains } from '../../language/lexicon';
import { textOf } from '../../language/tokens';
import { hasShape, narrow, optionFor, sliderValue } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isField } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import type { Setting } from '../../resolve/find-setting';
import { doubt, finish, MET, type Move, prepare, type Scene, wasTried } from './move';
import { clickOne } from './twins';

const WORTH_A_PAGE = 6;

/** Works a slider that takes no value, by its keys. */
export function slide(row: ObservedRow, wanted: number, { tried }: Scene): Move {
  const now = sliderValue(row);
  if (now === undefined || now === wanted) {
    return now === wanted ? MET : doubt('low_confidence', 'run.blocked/slider-unread');
  }
  const values = [...tried.map((act) => (act.row && sliderValue(act.row)) ?? 0), now];
  const strides = tried.map((_, at) => Math.abs((values[at + 1] ?? 0) - (values[at] ?? 0)));
  const stridesOf = (key: string) => strides.filter((_, at) => tried[at]?.value?.startsWith(key));
  const [arrows, pages, gap] = [stridesOf('Arrow'), stridesOf('Page'), Math.abs(wanted - now)];
  const [arrow, page] = [Math.max(0, ...arrows), Math.max(0, ...pages)];
  if (arrows.at(-1) === 0 || gap < arrow) {
    return doubt('blocked', 'run.blocked/slider-misses', { wanted });
  }
  const isFar =
    pages.length > 0 ? page > 0 && gap > page / 2 + 1 : gap >= WORTH_A_PAGE * (arrow || 1);
  const keys = isFar ? ['PageDown', 'PageUp'] : ['ArrowLeft', 'ArrowRight'];
  return prepare('PRESS', row, keys[wanted > now ? 1 : 0]);
}

/** Opens a field's calendar, turns to the month and clicks the day. */
export function pickDay(field: ObservedRow, day: Date, scene: Scene): Move {
  const { rows, text } = scene.page;
  const [shown, last, date] = [shownMonth(text), scene.tried.at(-1), day.getDate()];
  if (!wasTried(scene, field)) {
    return prepare('CLICK', field);
  }
  // A calendar fades in.
  if (shown === undefined && !did(last, 'WAIT')) {
    return prepare('WAIT');
  }
  if (shown === undefined || /^\d+$/.test(last?.row?.name ?? '')) {
    return doubt('low_confidence', 'run.blocked/calendar-unread', { name: field.name });
  }
  const ahead = differenceInCalendarMonths(day, shown);
  if (ahead !== 0) {
    const way = ahead > 0 ? 'later' : 'earlier';
    const turns = rows.filter((row) => contains(way, row.name) && !contains('year', row.name));
    const isMarked = ({ name, facts }: ObservedRow) =>
      contains('period', name) || /month|date|calendar/.test(facts.hints ?? '');
    return clickOne(narrow(turns, isMarked), "the calendar's arrow", scene, prepare);
  }
  const isDay = ({ name, facts }: ObservedRow) =>
    (facts.text ?? name) === String(date) || dayOf(name)?.getDate() === date;
  const cells = inReadingOrder(rows).filter((row) => isDay(row) && !isField(row));
  // A grid begins with the end of the month before, and ends with the start of the next.
  const own = cells.length === 2 ? cells.toSpliced(date > 15 ? 0 : 1, 1) : cells;
  return clickOne(own, `day ${date}`, scene, prepare);
}

/** Types, and takes the suggestion that fits from those that this brings up. */
export function pickSuggestion(field: ObservedRow, { text, value }: Setting, scene: Scene): Move {
  if (!wasTried(scene, field)) {
    return prepare('TYPE_TEXT', field, text);
  }
  const { shape, words } = value;
  const before = scene.tried[0]?.before.text.split('\n') ?? [];
  const offered = scene.page.rows
    .filter((row) => !isField(row) && !hasState(row, 'disabled') && row.role !== 'button')
    .filter((row) => row.role === 'option' || !before.includes(row.name));
  const names = offered.map((row) => row.name);
  const name = shape ? names.find((each) => hasShape(each, shape)) : optionFor(text, names);
  const fitting = offered.find((row) => row.name === name);
  const none = doubt('low_confidence', 'run.blocked/no-suggestion', { words: textOf(words) });
  return fitting ? finish('CLICK', fitting) : none;
}
