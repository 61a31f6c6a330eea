import { begins, without } from '../../language/lexicon';
import { keyOf } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { hasShape, itemsIn, optionFor, sliderValue } from '../../language/values';
import type { FieldStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import type { Setting } from '../../resolve/find-setting';
import { doubt, finish, MET, type Move, prepare, type Scene, wasTried } from './move';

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

/** Types a value that the field does not suggest, and leaves the field. One that takes only its suggestions then drops the text. */
export function writeOwn(
  field: ObservedRow,
  { text, value }: Setting,
  by: FieldStep['by'],
  { tried, page }: Scene,
): Move {
  const none = doubt('low_confidence', 'run.blocked/no-suggestion', { words: text });
  const last = tried.at(-1);
  const others = value.joins
    ? itemsIn(tried.find((act) => did(act, 'SELECT'))?.row?.value ?? '')
    : [];
  const whole = [...others, text].join(', ');
  if (did(last, 'SELECT')) {
    const mayType = by === 'any' && !field.value.endsWith('…');
    return mayType ? prepare('TYPE_TEXT', field, field.facts.unposted ? text : whole) : none;
  }
  if (did(last, 'TYPE_TEXT')) {
    // A comma ends a tag as Enter does, and cannot send the form.
    const isOffered = value.joins && page.text.split('\n').some((line) => offersToAdd(line, text));
    return prepare('PRESS', field, isOffered ? ',' : 'Tab');
  }
  if (last?.value === ',') {
    return prepare('PRESS', field, 'Tab');
  }
  const wasAdded = tried.at(-2)?.value === ',' && itemsIn(field.value).includes(text);
  return wasAdded || (field.value === whole && !field.facts.unposted) ? MET : none;
}

/** A list of tags offers the typed text as a new one: "Add slow…". */
function offersToAdd(line: string, text: string): boolean {
  return begins('newThing', line) && keyOf(without('newThing', line).join(' ')) === keyOf(text);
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
