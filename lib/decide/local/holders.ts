import { isTextArea, selectsRow, signsIn } from '../../language/controls';
import { begins, says } from '../../language/lexicon';
import { hasStems } from '../../language/records';
import { textOf } from '../../language/tokens';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isInput, isTextField } from '../../protocol/row-kinds';
import { isSiteWide } from '../../resolve/record-items';
import type { Scene } from './move';
import { setField, tick } from './set';

export const among = (rows: ObservedRow[], scene: Scene): Scene => ({
  ...scene,
  page: { ...scene.page, rows },
});

export function canTake(step: Step, scene: Scene): boolean {
  const fresh = { ...scene, tried: [], made: [] };
  const move =
    'pairs' in step ? setField(step, fresh) : 'on' in step ? tick(step, fresh) : undefined;
  return move !== undefined && move.kind !== 'absent';
}

/** What can hold a value of the record or the setting: no filter, no link, and no form that makes something new. */
export function holders(step: Step, rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const mayAdd =
    'pairs' in step &&
    step.by === 'typing' &&
    says('remarkFields', step.pairs[0]?.field?.words ?? '');
  const renames = 'pairs' in step && step.renames;
  const isName = (value: string) =>
    step.record?.some(({ words }) =>
      words && !/^#?\d+$/.test(words)
        ? hasStems(value, textOf(words))
        : hasStems(page.title, value),
    );
  return rows.filter((row) => {
    const { form, popup } = row.facts;
    const makesNew = begins('newThing', form?.submitName ?? '') && !mayAdd;
    const holds = mayAdd
      ? isTextArea(row) || says('remarkFields', form?.submitName ?? '')
      : renames
        ? isTextField(row) && isName(row.value)
        : isInput(row) || popup || row.role === 'option';
    return (
      holds &&
      !form?.search &&
      (step.record || form?.method !== 'get') &&
      !makesNew &&
      !selectsRow(row) &&
      !signsIn(row) &&
      !isSiteWide(row)
    );
  });
}
