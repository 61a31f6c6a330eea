import { differenceInCalendarMonths, format } from 'date-fns';
import { hasOwnButton } from '../../language/controls';
import {
  dateAndClockOf,
  dayOf,
  fieldPattern,
  pickedPattern,
  shownMonth,
  withoutClock,
} from '../../language/dates';
import { contains } from '../../language/lexicon';
import { holds, narrow } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inReadingOrder, isField } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { doubt, finish, MET, type Move, prepare, type Scene, wasTried } from './move';
import { clickOne } from './twins';

const FEWEST_DAYS = 20;
/** A day that is further off is typed, if the field allows that. */
const MOST_TURNS = 8;

/** It cannot be taken for a month, and a grid has it once. */
const SAMPLE_DAY = 20;

const isDayCell = (row: ObservedRow) => !isField(row) && /^\d\d?$/.test(row.facts.text ?? row.name);

/** A time that is given with the day goes first, into its own field if there is one. */
export function setDay(field: ObservedRow, said: string, scene: Scene): Move | undefined {
  const text = withoutClock(said, field);
  const time = field.facts.clock !== undefined && dateAndClockOf(text)?.clock;
  const isNext = (row: ObservedRow) => isField(row) && row.facts.order > field.facts.order;
  const clock = time && inReadingOrder(scene.page.rows).find(isNext);
  if (clock) {
    return wasTried(scene, clock) ? unread(field) : prepare('TYPE_TEXT', clock, time);
  }
  const first = scene.tried.findIndex(({ row }) => row?.idx === field.idx);
  const tried = text === said ? scene.tried : first < 0 ? [] : scene.tried.slice(first);
  return setDate(field, text, { ...scene, tried });
}

const unread = ({ name }: ObservedRow) =>
  doubt('low_confidence', 'run.blocked/calendar-unread', { name });

/**
 * A picker reads typed text in a format of its own, and may turn it into another day or drop it as the
 * field is left. So a field that does not show its format is clicked, to see if it has a calendar.
 */
function setDate(field: ObservedRow, text: string, scene: Scene): Move | undefined {
  const [day, last] = [dayOf(text, field), scene.tried.at(-1)];
  const mayType = !hasState(field, 'readonly') && !(field.role === 'button' && field.facts.popup);
  const pattern = fieldPattern(field, text);
  const mayHaveOne = field.facts.popup || !pattern || did(scene.tried[0], 'CLICK');
  // A picker may take typed text only as the field is left, and too late for a click on Save.
  if (day && mayType && !mayHaveOne && /\bpicker\b/.test(field.facts.hints ?? '')) {
    const typing = prepare('TYPE_TEXT', field, format(day, pattern));
    if (did(last, 'PRESS')) {
      return holds(field, field.value, text) ? MET : unread(field);
    }
    return did(last, 'TYPE_TEXT') ? prepare('PRESS', field, 'Tab') : typing;
  }
  if (!day || (mayType && !(field.facts.type === 'text' && !field.options && mayHaveOne))) {
    return undefined;
  }
  const isOpen = scene.page.rows.filter(isDayCell).length >= FEWEST_DAYS;
  const wasTyped = did(last, 'TYPE_TEXT') && last?.row?.idx === field.idx;
  const isSet = holds(field, field.value, text);
  if (wasTyped || (isSet && isOpen && did(last, 'CLICK'))) {
    return prepare('PRESS', field, 'Tab');
  }
  if (isSet || !wasTried(scene, field)) {
    return isSet ? MET : prepare('CLICK', field);
  }
  const shown = monthOn(scene);
  const mayFadeIn = !mayType || field.facts.popup || /picker/.test(field.facts.hints ?? '');
  if (!(shown && isOpen) && mayFadeIn && scene.tried.length === 1) {
    return prepare('WAIT');
  }
  const wasPicked = scene.tried.some(({ row }) => row && isDayCell(row));
  const learnt = mayType && wasPicked && pickedPattern(field.value);
  if (learnt && !scene.tried.some((act) => did(act, 'TYPE_TEXT'))) {
    // The calendar may lie over its field.
    return isOpen && !did(last, 'PRESS')
      ? prepare('PRESS', field, 'Tab')
      : prepare('TYPE_TEXT', field, format(day, learnt));
  }
  if (did(last, 'PRESS') || wasPicked || !(shown || mayType)) {
    return unread(field);
  }
  if (mayType && !isOpen) {
    // A calendar has come up whose days cannot be pressed, and it would misread words.
    if (!pattern && /\p{L}/u.test(text) && shownMonth(newLines(scene))) {
      return unread(field);
    }
    return finish('TYPE_TEXT', field, pattern ? format(day, pattern) : text);
  }
  const ahead = shown ? differenceInCalendarMonths(day, shown) : Number.POSITIVE_INFINITY;
  if (mayType && Math.abs(ahead) > MOST_TURNS) {
    // Any day shows the picker's format, and costs nothing where only a button saves the form.
    if (shown && !pattern && hasOwnButton(field)) {
      const sample = pickDay(SAMPLE_DAY, scene);
      if (sample.kind === 'act') {
        return sample;
      }
    }
    const isInFigures = !pattern && !/\p{L}/u.test(text);
    return prepare('TYPE_TEXT', field, isInFigures ? text : format(day, pattern ?? 'yyyy-MM-dd'));
  }
  const year = Math.abs(ahead) > MOST_TURNS && yearFieldOf(shown, scene);
  if (year && !wasTried(scene, year)) {
    return prepare(year.options ? 'SELECT' : 'TYPE_TEXT', year, String(day.getFullYear()));
  }
  return ahead === 0 ? pickDay(day.getDate(), scene) : turnMonth(ahead > 0, scene);
}

/** The heading may be two lines, or two fields. The page around the calendar may name months too. */
function monthOn(scene: Scene): Date | undefined {
  const { rows, text } = scene.page;
  const values = inReadingOrder(rows.filter(isField)).map(({ value }) => value);
  return [newLines(scene), values, text.split('\n')].map(shownMonth).find(Boolean);
}

function newLines({ page, tried }: Scene): string[] {
  const before = tried[0]?.before.text.split('\n') ?? [];
  return page.text.split('\n').filter((line) => !before.includes(line));
}

/** It came with the calendar, and is not one of the form's. */
function yearFieldOf(shown: Date | undefined, { page, tried }: Scene): ObservedRow | undefined {
  const isNew = ({ idx }: ObservedRow) => !tried[0]?.before.fields?.some((row) => row.idx === idx);
  return page.rows.find(
    (row) => isField(row) && row.value === `${shown?.getFullYear()}` && isNew(row),
  );
}

function turnMonth(isLater: boolean, scene: Scene): Move {
  const rows = inReadingOrder(scene.page.rows);
  const named = rows.filter(
    ({ name }) => contains(isLater ? 'later' : 'earlier', name) && !contains('year', name),
  );
  const isMarked = ({ name, facts }: ObservedRow) =>
    contains('period', name) || /month|date|calendar/.test(facts.hints ?? '');
  // Arrows with no name stand on either side of the heading.
  const heading = rows.findLastIndex(({ name }) => shownMonth([name]));
  const beside = heading > 0 ? rows.slice(heading + (isLater ? 1 : -1)).slice(0, 1) : [];
  const turns = named.length > 0 ? narrow(named, isMarked) : beside.filter((row) => !isField(row));
  return clickOne(turns, "the calendar's arrow", scene, prepare);
}

function pickDay(date: number, scene: Scene): Move {
  const isDay = ({ name, facts }: ObservedRow) =>
    (facts.text ?? name) === String(date) || dayOf(name)?.getDate() === date;
  const cells = inReadingOrder(scene.page.rows).filter((row) => isDay(row) && !isField(row));
  // A grid begins with the end of the month before, and ends with the start of the next.
  const own = cells.length === 2 ? cells.toSpliced(date > 15 ? 0 : 1, 1) : cells;
  return clickOne(own, `day ${date}`, scene, prepare);
}
