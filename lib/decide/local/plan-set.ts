import type { SetAction } from '../../goal/action';
import { dayOf, inFieldFormat } from '../../goal/dates';
import { MARGIN, narrow } from '../../goal/match/find-rows';
import type { Setting } from '../../goal/match/find-setting';
import { hasState, isList, isSlider, isTextField, isTickable } from '../../goal/match/kinds';
import { serves } from '../../goal/match/serves';
import { holds, optionFor } from '../../goal/values';
import type { ObservedRow } from '../../protocol/row';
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
import { setTicks } from './plan-tick';
import { pickDay, pickSuggestion, slide } from './plan-widgets';
import { likeliestSettings } from './revealed';

function fill(row: ObservedRow, setting: Setting, action: SetAction, scene: Scene): Move {
  const { text, value } = setting;
  if (isSlider(row) && !row.ops.includes('TYPE_TEXT')) {
    return slide(row, Number.parseFloat(text), scene);
  }
  // A picker's field has a format of its own, which a date in words does not follow.
  const needsCalendar =
    /picker/.test(row.facts.hints ?? '') && /[a-z]/i.test(inFieldFormat(text, row));
  const day = hasState(row, 'readonly') || needsCalendar ? dayOf(text, row) : undefined;
  if (day) {
    return holds(row, row.value, text) ? MET : pickDay(row, day, scene);
  }
  const suggests = row.facts.popup && !row.options && action.manner !== 'search';
  if (
    row.ops.includes('TYPE_TEXT') &&
    (value.shape || (suggests && action.manner !== 'type' && !isList(row)))
  ) {
    return wasTried(scene, row)
      ? pickSuggestion(row, setting, scene)
      : advance('TYPE_TEXT', row, text);
  }
  if (!row.ops.includes('TYPE_TEXT') || (suggests && action.manner !== 'type')) {
    return finish('SELECT', row, optionFor(text, row.options ?? []) ?? text);
  }
  const typed = row.facts.range ? text.replace(/%$/, '') : inFieldFormat(text, row);
  return finish('TYPE_TEXT', row, typed);
}

function pick(row: ObservedRow, setting: Setting, scene: Scene): Move {
  if (isTickable(row)) {
    return setTicks([row], setting.picks === 'on', scene);
  }
  return row.role === 'option' && hasState(row, 'selected') && row.facts.region !== 'listbox'
    ? MET
    : finish('CLICK', row);
}

/** With no field named, the one just clicked is meant, or else the only one still empty, in the form being filled. */
function likeliest(all: ObservedRow[], scene: Scene): ObservedRow[] {
  const last = scene.steps.at(-1);
  const form = last?.row?.facts.form?.id;
  const rows = narrow(
    all,
    ({ idx, facts }) => idx === scene.page.focused || facts.form?.id === form,
  );
  const focused = rows.filter(
    (row) =>
      row.idx === scene.page.focused && last?.receipt.op !== 'TYPE_TEXT' && last !== undefined,
  );
  const empty = rows.filter(
    (row) => isTextField(row) && !row.value && !hasState(row, 'filled', 'disabled'),
  );
  return focused.length === 1 ? focused : empty.length === 1 ? empty : rows;
}

export function planSet(action: SetAction, scene: Scene): Move {
  const [best, second] = likeliestSettings(action, scene);
  const [pair] = action.pairs;
  const what = pair?.field
    ? `"${pair.value.text}" for "${pair.field.text}"`
    : `"${pair?.value.text}"`;
  if (!best) {
    if (scene.tried.some((step) => serves(step, action, scene.task))) {
      return MET;
    }
    return action.manner !== 'choose' && action.pairs.every(({ value }) => value.described)
      ? {
          ...absent(what),
          detail: `${what} describes a value that could not be read from the page. Quote it to type it as it is.`,
        }
      : absent(what);
  }
  const isRival =
    second &&
    best.score - second.score < MARGIN / 2 &&
    second.text !== best.text &&
    second.rows[0] !== best.rows[0];
  if (isRival) {
    return doubt(
      'ambiguous_target',
      `This can be read as "${best.text}" or as "${second.text}". Quote the value.`,
    );
  }
  if (best.every && !best.picks) {
    const next = best.rows.find((row) => !wasTried(scene, row));
    const move = next ? fill(next, best, action, scene) : MET;
    return move.kind === 'act' ? { ...move, completes: false } : move;
  }
  const begun = best.rows.filter((row) => wasTried(scene, row));
  const isVague =
    best.score < 0.7 &&
    action.manner === 'type' &&
    action.pairs.every(
      ({ field }) =>
        !field || /^(?:the )?(?:(?:text|input) ?)?(?:field|box|input)$/.test(field.text),
    );
  const fitting = isVague && best.rows.length > 1 ? likeliest(best.rows, scene) : best.rows;
  return withOne({ rows: begun.length > 0 ? begun : fitting }, what, scene, (row) =>
    best.picks ? pick(row, best, scene) : fill(row, best, action, scene),
  );
}
