import { isSpare, isTextArea, selectsRow, signsIn } from '../../language/controls';
import { inFieldFormat } from '../../language/dates';
import { contains, isWord, says } from '../../language/lexicon';
import { type Token, textOf } from '../../language/tokens';
import { itemsIn, narrow, optionFor, theOnly, withItem } from '../../language/values';
import { hiderOfNamed } from '../../language/views';
import type { FieldStep, TickStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  inSameForm,
  isList,
  isSlider,
  isTextField,
  isTickable,
  isTicked,
} from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findBoxes } from '../../resolve/find-boxes';
import { MARGIN } from '../../resolve/find-rows';
import { findSettings, type Setting } from '../../resolve/find-setting';
import { asSpelt } from '../../resolve/mend-step';
import { nameOf, phraseOf } from '../../resolve/phrase';
import { setDay } from './calendar';
import {
  absent,
  advance,
  doubt,
  finish,
  MET,
  type Move,
  prepare,
  type Scene,
  wasTried,
} from './move';
import { wasNotSuggested } from './progress';
import { withOne } from './twins';
import { pickSuggestion, slide, writeOwn } from './widgets';

/** Clicks a box only when it is wrong, and looks again afterwards. */
export function setTicks(rows: ObservedRow[], on: boolean, { tried }: Scene): Move {
  const wrong = rows.find((row) => isTicked(row) !== on || hasState(row, 'mixed'));
  if (!wrong || (wrong.role === 'radio' && !on)) {
    return wrong ? doubt('blocked', 'run.blocked/radio-stays', { name: wrong.name }) : MET;
  }
  return tried.some(({ row }) => row?.idx === wrong.idx && !hasState(row, 'mixed'))
    ? doubt('stuck', 'run.blocked/box-stays', { name: wrong.name, on })
    : advance('CLICK', wrong);
}

export function tick(step: TickStep, scene: Scene): Move {
  const found = findBoxes(step, phraseOf(asSpelt(step, scene.page).target), scene.page.rows);
  const set = (rows: ObservedRow[], on = found?.on === true) => setTicks(rows, on, scene);
  if (found?.every) {
    return set(found.rows.filter((row) => !hasState(row, 'disabled')));
  }
  // A list may drop an item as soon as it is ticked.
  const clicked = scene.made[0]?.row;
  if (clicked) {
    const rows = scene.page.rows.filter(({ idx }) => idx === clicked.idx);
    return set(rows, hasState(clicked, 'mixed') ? undefined : !isTicked(clicked));
  }
  // Another reading chooses the No beside it.
  if (step.byMeaning && !found?.on && found?.rows.every(({ role }) => role === 'radio')) {
    return absent(`the box ${nameOf(step.target)}`);
  }
  const isSo = found?.rows.length === 1 && !found.counted && set(found.rows) === MET;
  // A row may have a box that picks it, beside one that pins or stars it.
  const isOneRow =
    found?.rows[0]?.facts.listed && theOnly(found.rows.map(({ facts }) => facts.rowText));
  const boxes = found && isOneRow ? { ...found, rows: narrow(found.rows, selectsRow) } : found;
  return isSo ? MET : withOne(boxes, `the box ${nameOf(step.target)}`, scene, (box) => set([box]));
}

export function fill(row: ObservedRow, setting: Setting, { by }: FieldStep, scene: Scene): Move {
  const { text, value, on } = setting;
  const { popup, range } = row.facts;
  if (on !== undefined) {
    return isTickable(row) ? setTicks([row], on, scene) : finish('CLICK', row);
  }
  if (value.leaves && isList(row)) {
    const cross = (scene.whole ?? scene.page).rows.find(
      ({ facts: { chip } }) => chip?.text === text && chip.field === row.name,
    );
    return cross ? finish('CLICK', cross) : absent(`a way to take "${text}" out of ${row.name}`);
  }
  const takesText = row.ops.includes('TYPE_TEXT');
  if (isSlider(row) && !takesText) {
    return slide(row, Number.parseFloat(text), scene);
  }
  const dated = setDay(row, text, { ...scene, page: scene.whole ?? scene.page });
  if (dated) {
    return dated;
  }
  const suggests =
    popup && !row.options && !isTextArea(row) && by !== 'searching' && by !== 'typing';
  // A search box holds no tags: it only finds them.
  const onlyFinds = value.joins && row.role === 'searchbox';
  if (takesText && (value.shape || onlyFinds || (suggests && !isList(row)))) {
    return pickSuggestion(row, setting, scene);
  }
  if (scene.tried.some(wasNotSuggested)) {
    return writeOwn(row, setting, by, scene);
  }
  if ((value.joins || value.leaves) && takesText && !suggests && row.value) {
    const others = itemsIn(row.value).filter((item) => item !== text);
    const whole = value.joins ? withItem(row, text) : others.join(/, ?/.exec(row.value)?.[0]);
    const unread = doubt('blocked', 'run.blocked/list-too-long', { name: row.name });
    const isRead = whole !== undefined && !row.value.endsWith('…');
    const move = isRead ? finish('TYPE_TEXT', row, whole) : unread;
    return value.joins && itemsIn(row.value).includes(text) ? MET : move;
  }
  return !takesText || suggests
    ? finish('SELECT', row, optionFor(text, row.options) ?? text)
    : finish('TYPE_TEXT', row, range ? text.replace(/%$/, '') : inFieldFormat(text, row));
}

/** It is further along the same line. */
function standsAfter({ facts: { box } }: ObservedRow, other?: ObservedRow): boolean {
  const { x = 0, y = 0, height = 0 } = other?.facts.box ?? {};
  return box.x > x && Math.abs(box.y + box.height / 2 - (y + height / 2)) < height / 2;
}

/** With no field named, the one just clicked or brought up is meant, or else the only one still empty in the form being filled. */
function likeliestFields(all: ObservedRow[], { acts, page, revealed }: Scene): ObservedRow[] {
  const last = acts.at(-1);
  const rows = narrow(all, (row) => row.idx === page.focused || inSameForm(row, last?.row));
  const ways = [
    rows.filter(({ idx }) => idx === page.focused && last && !did(last, 'TYPE_TEXT')),
    all.filter((row) => revealed.includes(row) && !row.value),
    rows.filter((row) => did(last, 'SELECT') && !row.value && standsAfter(row, last?.row)),
    rows.filter((row) => isTextField(row) && !row.value && !hasState(row, 'filled', 'disabled')),
  ];
  return ways.find((each) => each.length === 1) ?? rows;
}

/** A choice with no field named is looked for first in the lists that the last act brought up. */
function likeliestSettings(step: FieldStep, { page, revealed, task }: Scene): Setting[] {
  // A sign-in form is the last resort of a goal that does not speak of signing in.
  const rows = page.rows.filter((row) => !signsIn(row) || contains('aboutAccount', task.goal));
  const own = findSettings(step, { ...page, rows });
  const all = own.length > 0 || rows.length === page.rows.length ? own : findSettings(step, page);
  const isFresh = ({ rows, on }: Setting) =>
    on === undefined && rows.some((row) => row.options && revealed.includes(row));
  const isNavigation = all[0]?.on && all[0].rows.every(({ facts }) => facts.href);
  return isNavigation && all.some(isFresh) ? all.filter(isFresh) : all;
}

/** A field may be disabled until the radio on its line is chosen: "reassign to …". */
function enablerOf(field: ObservedRow, scene: Scene): ObservedRow | undefined {
  const radios = scene.page.rows.filter(
    (row) => row.role === 'radio' && standsAfter(field, row) && inSameForm(row, field),
  );
  const radio = hasState(field, 'disabled') ? theOnly(radios) : undefined;
  return radio && !isTicked(radio) && !wasTried(scene, radio) ? radio : undefined;
}

const namesNoField = (word: Token) => isWord(word, 'article', 'field', 'box', 'filler', 'textBox');

export function setField(step: FieldStep, scene: Scene): Move {
  const { pairs, by } = step;
  const [best, second] = likeliestSettings(asSpelt(step, scene.page), scene);
  const { field, value } = pairs[0] ?? {};
  const what = `"${textOf(value?.words ?? '')}"${field ? ` for ${nameOf(field)}` : ''}`;
  if (!best) {
    const isDescribed = by !== 'choosing' && pairs.every((pair) => pair.value.described);
    const unread = doubt('low_confidence', 'run.blocked/value-described', { what });
    return scene.made.length > 0 ? MET : isDescribed ? { ...unread, kind: 'absent' } : absent(what);
  }
  const [first] = best.on === undefined ? best.rows : [];
  const hider = first && hiderOfNamed(pairs, first, (scene.whole ?? scene.page).rows);
  if (hider && !wasTried(scene, hider)) {
    return prepare('CLICK', hider);
  }
  const isClose =
    second && best.score - second.score < MARGIN / 2 && second.rows[0] !== best.rows[0];
  const other = best.or ?? (isClose ? second.text : best.text);
  if (other !== best.text) {
    return doubt('ambiguous_target', 'run.blocked/two-values', { one: best.text, other });
  }
  if (best.every && best.on === undefined) {
    const next = best.rows.find((row) => !wasTried(scene, row));
    const move = next ? fill(next, best, step, scene) : MET;
    return move.kind === 'act' ? { ...move, purpose: 'advance' } : move;
  }
  // Only what is there can be changed, and typing may be for a new line.
  const held = narrow(
    best.rows,
    (row) => by === 'any' && row.facts.column && !isSpare(row, (scene.whole ?? scene.page).rows),
  );
  const begun = narrow(held, (row) => wasTried(scene, row));
  const isVague = pairs.every(({ field }) => !field || phraseOf(field).every(namesNoField));
  // "Mark it as fixed" is its status, before any other list with that option.
  const stated = narrow(begun, ({ name }) => step.record && !field && says('stateFields', name));
  const rows = isVague && by === 'typing' ? likeliestFields(begun, scene) : stated;
  const enabler = rows.length === 1 ? enablerOf(rows[0] as ObservedRow, scene) : undefined;
  if (enabler) {
    return prepare('CLICK', enabler);
  }
  return withOne({ ...best, rows }, what, scene, (row) => fill(row, best, step, scene));
}
