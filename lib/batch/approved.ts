/** How far one approval of a batch reaches. */
import { meaningOfLabel } from '../language/labels';
import { terms } from '../language/terms';

/** A control's name, and the same without the row's values if what it does is still said: "Delete Ann" is "Delete". */
export function namesApproved(name: string, values: string[]): string[] {
  const bare = values.reduce((rest, value) => rest.replace(value, ''), name);
  const [verb] = terms(name);
  return verb !== undefined && terms(bare)[0] === verb ? [name, bare] : [name];
}

/** Whether a button of the dialog that an approved act raised only confirms that act. */
export function confirms(button: string, approved: string): boolean {
  const [verb, ...object] = terms(button);
  const repeats = verb === terms(approved)[0] && object.length <= 1;
  return repeats || (meaningOfLabel(button).agrees === true && object.length <= 2);
}
