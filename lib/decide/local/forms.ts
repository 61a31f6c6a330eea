import { begins, says } from '../../language/lexicon';
import { textOf } from '../../language/tokens';
import type { DoStep, Target } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  isField,
  isSameRow,
  isTextField,
  isTickable,
  rowsOfForm,
} from '../../protocol/row-kinds';
import { submitScore } from '../../resolve/find-control';
import { findRows } from '../../resolve/find-rows';
import { findSettings } from '../../resolve/find-setting';
import { phraseOf } from '../../resolve/phrase';
import {
  absent,
  advance,
  finish,
  MET,
  type Move,
  nearestPlaces,
  type Scene,
  withOne,
} from './move';
import { MOST_OPENINGS } from './reveal';

/** Follows a link or button to the form that the next step fills, unless that is showing. */
export function findForm(ways: Target[], scene: Scene): Move {
  const { page, tried, upcoming } = scene;
  const isShowing = upcoming.some((next) => {
    const [setting] = 'pairs' in next ? findSettings(next, page) : [];
    return (
      setting && (('by' in next && next.by === 'searching') || !setting.rows[0]?.facts.form?.search)
    );
  });
  if (isShowing) {
    return MET;
  }
  // A submit button or a plain "Add" may do the thing at once, with none of the goal's values.
  const asksPassword = page.rows.some((row) => row.facts.secret === 'password');
  const sendsFields = (row: ObservedRow) =>
    row.facts.form?.submitName === row.name &&
    !row.facts.form.search &&
    rowsOfForm(row, page.rows).some(isField);
  const openers = page.rows.filter(
    (row) =>
      !(row.role === 'button' && (asksPassword || sendsFields(row))) &&
      !isField(row) &&
      !row.facts.submits &&
      !hasState(row, 'disabled') &&
      !tried.some((act) => act.row?.name === row.name),
  );
  for (const phrase of tried.length < MOST_OPENINGS ? ways.map(phraseOf) : []) {
    const [row, twin] = nearestPlaces(findRows(phrase, openers, true)?.rows ?? [], scene);
    if (
      row &&
      !twin &&
      (phrase.length > 1 || row.role === 'link' || row.facts.popup || begins('opensForm', row.name))
    ) {
      return advance('CLICK', row);
    }
  }
  return absent(`the form, or a way to it such as "${textOf(ways[0]?.words ?? '')}"`);
}

/** Sends what was just filled in, by the form's button or else by Enter. */
export function sendForm(step: DoStep, scene: Scene): Move {
  const last = scene.acts.findLast(({ row }) => row && (isField(row) || isTickable(row)));
  const field = scene.page.rows.find((row) => isSameRow(row, last?.row));
  const scores = scene.page.rows.map((row) => submitScore(step, row, field));
  const best = Math.max(0, ...scores);
  const rows = scene.page.rows.filter((_, at) => best > 0 && scores[at] === best);
  const takesEnter =
    field &&
    (says('search', step.verb)
      ? rows.length !== 1 || rows[0]?.role === 'link'
      : rows.length === 0 &&
        isTextField(field) &&
        field.facts.tag !== 'textarea' &&
        !field.facts.form?.submitName);
  return takesEnter
    ? finish('PRESS', field, 'Enter')
    : withOne({ rows }, `a button to ${step.verb}`, scene, (row) => finish('CLICK', row));
}
