import { isTextArea } from '../../language/controls';
import { mentions } from '../../language/terms';
import { holds } from '../../language/values';
import { did, type StepRecord } from '../../protocol/step-record';
import { isProblem } from '../../wording/problem';
import { doubt, type Move, prepare, type Scene } from './move';

const wasCovered = (step?: StepRecord) => isProblem(step?.receipt.problem, 'act.covered/by');

/** A calendar or a list of suggestions may stay open over the next control until its field is left. */
export function leaveField(steps: readonly StepRecord[], { page, acts }: Scene): Move | undefined {
  const hasLeft = did(steps.at(-1), 'PRESS') && wasCovered(steps.at(-2));
  const typed = acts.at(hasLeft ? -2 : -1);
  const field = page.rows.find(({ idx }) => idx === typed?.row?.idx);
  if (!field || !did(typed, 'TYPE_TEXT') || isTextArea(field)) {
    return undefined;
  }
  if (!hasLeft) {
    return wasCovered(steps.at(-1)) && field.idx === page.focused
      ? prepare('PRESS', field, 'Tab')
      : undefined;
  }
  // Leaving may drop the text, take a suggestion in its place, or turn it into a chip.
  const words = typed?.value ?? '';
  const isKept = field.value ? holds(field, field.value, words) : mentions(page.text, words);
  return isKept ? undefined : doubt('low_confidence', 'run.blocked/no-suggestion', { words });
}
