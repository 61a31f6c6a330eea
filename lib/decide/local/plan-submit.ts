import type { SubmitAction } from '../../goal/action';
import { isField, isTextField, isTickable } from '../../goal/match/kinds';
import { submitScore } from '../../goal/match/submitting';
import { finish, type Move, type Scene, withOne } from './move';

export function planSubmit(action: SubmitAction, scene: Scene): Move {
  const last = scene.steps.findLast(
    (step) => step.row && (isField(step.row) || isTickable(step.row)),
  );
  const field = scene.page.rows.find(
    (row) => row.idx === last?.row?.idx && row.name === last.row.name,
  );
  const scored = scene.page.rows.map((row) => ({
    row,
    score: submitScore(action, row, field ? [field] : []),
  }));
  const best = Math.max(0, ...scored.map(({ score }) => score));
  const rows = scored.filter(({ score }) => score > 0 && score === best).map(({ row }) => row);
  const takesEnter = field && isTextField(field) && field.facts.tag !== 'textarea';
  if (action.verb === 'search' && field && (rows.length !== 1 || rows[0]?.role === 'link')) {
    return finish('PRESS', field, 'Enter');
  }
  if (rows.length === 0 && takesEnter && !field.facts.form?.submitName) {
    return finish('PRESS', field, 'Enter');
  }
  return withOne({ rows }, `a button to ${action.verb}`, scene, (row) => finish('CLICK', row));
}
