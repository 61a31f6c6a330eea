import { textOf } from '../../language/tokens';
import { holds } from '../../language/values';
import type { Step } from '../../protocol/plan';
import { isTickable } from '../../protocol/row-kinds';
import { advance, finish, MET, type Move, type Scene } from './move';
import { fill, setTicks } from './set';

/** The move for a step whose row a model chose. Undefined once that row has gone, or has been clicked. */
export function onChosenRow(step: Step, scene: Scene): Move | undefined {
  const row = scene.page.rows.find(({ idx }) => idx === step.row);
  if (!row) {
    return undefined;
  }
  if ('on' in step) {
    return setTicks([row], step.on, scene);
  }
  if ('pairs' in step) {
    const { value = { words: '' } } = step.pairs[0] ?? {};
    const text = textOf(value.words);
    const on = isTickable(row) || undefined;
    const isSo = !on && scene.tried.length === 0 && text !== '' && holds(row, row.value, text);
    return isSo ? MET : fill(row, { rows: [row], score: 1, text, value, on }, step, scene);
  }
  if (step.kind === 'press') {
    return finish(step.op, row, step.value && textOf(step.value.words));
  }
  return scene.made.length > 0 ? undefined : (step.kind === 'do' ? advance : finish)('CLICK', row);
}
