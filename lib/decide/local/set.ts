import { dayOf, inFieldFormat } from '../../language/dates';
import { textOf } from '../../language/tokens';
import { holds, optionFor } from '../../language/values';
import type { FieldStep, TickStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  isList,
  isSlider,
  isTextField,
  isTickable,
  isTicked,
  narrow,
} from '../../protocol/row-kinds';
import { findBoxes } from '../../resolve/find-boxes';
import { MARGIN } from '../../resolve/find-rows';
import { findSettings, type Setting } from '../../resolve/find-setting';
import { is, nameOf, phraseOf } from '../../resolve/phrase';
import { serves } from '../../resolve/serves';
import {
  absent,
  advance,
  doubt,
  finish,
  MET,
  type Move,
  type Scene,
  wasTried,
  withOne,
} from './move';
import { pickDay, pickSuggestion, slide } from './widgets';

/** Clicks a box only when it is wrong, and looks again afterwards. */
export function setTicks(rows: ObservedRow[], on: boolean, { tried }: Scene): Move {
  const wrong = rows.find((row) => isTicked(row) !== on || hasState(row, 'mixed'));
  if (!wrong) {
    return MET;
  }
  if (wrong.role === 'radio' && !on) {
    return doubt('blocked', 'run.blocked/radio-stays', { name: wrong.name });
  }
  return tried.some(({ row }) => row?.idx === wrong.idx && !hasState(row, 'mixed'))
    ? doubt('stuck', 'run.blocked/box-stays', { name: wrong.name, on })
    : advance('CLICK', wrong);
}

export function tick(step: TickStep, scene: Scene): Move {
  const { rows } = scene.page;
  const found = findBoxes(step, phraseOf(step.target), rows);
  if (found?.every) {
    return setTicks(
      found.rows.filter((row) => !hasState(row, 'disabled')),
      found.on,
      scene,
    );
  }
  // A list may drop an item as soon as it is ticked.
  const clicked = scene.tried.find((act) => serves(act, step, scene.task))?.row;
  if (clicked) {
    return setTicks(
      rows.filter(({ idx }) => idx === clicked.idx),
      !isTicked(clicked),
      scene,
    );
  }
  const isSo =
    found?.rows.length === 1 && !found.counted && setTicks(found.rows, found.on, scene) === MET;
  return isSo
    ? MET
    : withOne(found, `the box ${nameOf(step.target)}`, scene, (box) =>
        setTicks([box], found?.on === true, scene),
      );
}

function fill(row: ObservedRow, setting: Setting, { by }: FieldStep, scene: Scene): Move {
  const { text, value, on } = setting;
  if (on !== undefined) {
    const isChosen =
      row.role === 'option' && hasState(row, 'selected') && row.facts.region !== 'listbox';
    return isTickable(row) ? setTicks([row], on, scene) : isChosen ? MET : finish('CLICK', row);
  }
  const takesText = row.ops.includes('TYPE_TEXT');
  if (isSlider(row) && !takesText) {
    return slide(row, Number.parseFloat(text), scene);
  }
  // A picker's field has a format of its own, which a date in words does not follow.
  const needsCalendar =
    /picker/.test(row.facts.hints ?? '') && /\p{L}/u.test(inFieldFormat(text, row));
  const day = hasState(row, 'readonly') || needsCalendar ? dayOf(text, row) : undefined;
  if (day) {
    return holds(row, row.value, text) ? MET : pickDay(row, day, scene);
  }
  const suggests = row.facts.popup && !row.options && by !== 'searching' && by !== 'typing';
  if (takesText && (value.shape || (suggests && !isList(row)))) {
    return wasTried(scene, row)
      ? pickSuggestion(row, setting, scene)
      : advance('TYPE_TEXT', row, text);
  }
  return !takesText || suggests
    ? finish('SELECT', row, optionFor(text, row.options) ?? text)
    : finish('TYPE_TEXT', row, row.facts.range ? text.replace(/%$/, '') : inFieldFormat(text, row));
}

/** With no field named, the one just clicked or brought up is meant, or else the only one still empty in the form being filled. */
function likeliestFields(all: ObservedRow[], { acts, page, revealed }: Scene): ObservedRow[] {
  const last = acts.at(-1);
  const rows = narrow(
    all,
    ({ idx, facts }) => idx === page.focused || facts.form?.id === last?.row?.facts.form?.id,
  );
  const ways = [
    rows.filter(({ idx }) => idx === page.focused && last && last.receipt.op !== 'TYPE_TEXT'),
    all.filter((row) => revealed.includes(row)),
    rows.filter((row) => isTextField(row) && !row.value && !hasState(row, 'filled', 'disabled')),
  ];
  return ways.find((each) => each.length === 1) ?? rows;
}

/** A choice with no field named is looked for first in the lists that the last act brought up. */
function likeliestSettings(step: FieldStep, { page, revealed }: Scene): Setting[] {
  const all = findSettings(step, page);
  const isFresh = ({ rows, on }: Setting) =>
    on === undefined && rows.some((row) => row.options && revealed.includes(row));
  const isNavigation = all[0]?.on && all[0].rows.every(({ facts }) => facts.href);
  return isNavigation && all.some(isFresh) ? all.filter(isFresh) : all;
}

export function setField(step: FieldStep, scene: Scene): Move {
  const [best, second] = likeliestSettings(step, scene);
  const { field, value } = step.pairs[0] ?? {};
  const what = `"${textOf(value?.words ?? '')}"${field ? ` for ${nameOf(field)}` : ''}`;
  if (!best) {
    const isDescribed = step.by !== 'choosing' && step.pairs.every((pair) => pair.value.described);
    const missing = isDescribed
      ? { ...doubt('low_confidence', 'run.blocked/value-described', { what }), absent: true }
      : absent(what);
    return scene.tried.some((act) => serves(act, step, scene.task)) ? MET : missing;
  }
  const isRival =
    second &&
    best.score - second.score < MARGIN / 2 &&
    second.text !== best.text &&
    second.rows[0] !== best.rows[0];
  const other = best.or ?? (isRival ? second.text : undefined);
  if (other !== undefined) {
    return doubt('ambiguous_target', 'run.blocked/two-values', { one: best.text, other });
  }
  if (best.every && best.on === undefined) {
    const next = best.rows.find((row) => !wasTried(scene, row));
    const move = next ? fill(next, best, step, scene) : MET;
    return move.kind === 'act' ? { ...move, completes: false } : move;
  }
  const isVague =
    step.by === 'typing' &&
    step.pairs.every(
      (pair) =>
        !pair.field ||
        phraseOf(pair.field).every((word) =>
          is(word, 'article', 'field', 'box', 'filler', 'textBox'),
        ),
    );
  const fitting = isVague
    ? likeliestFields(best.rows, scene)
    : narrow(best.rows, (row) => scene.revealed.includes(row) && row.facts.rowText === undefined);
  const rows = best.rows.some((row) => wasTried(scene, row))
    ? best.rows.filter((row) => wasTried(scene, row))
    : fitting;
  return withOne({ ...best, rows }, what, scene, (row) => fill(row, best, step, scene));
}
