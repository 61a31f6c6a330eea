import { collapse, shorten } from '../dom/strings';
import { secretKind } from './secrets';

const LONGEST_RULE = 300;

/** The rule that a field breaks, as the browser would put it to a person. */
export function brokenRule(element: Element): string | undefined {
  const { validity, validationMessage, title, pattern } = element as HTMLInputElement;
  if (!validationMessage) {
    return undefined;
  }
  // The other messages can quote the value.
  const isDiscreet = validity.valueMissing || validity.tooShort || validity.patternMismatch;
  if (secretKind(element) && (!isDiscreet || validity.typeMismatch || validity.customError)) {
    return undefined;
  }
  const format = validity.patternMismatch ? title || `Its pattern is ${pattern}` : '';
  return shorten(collapse(`${validationMessage} ${format}`), LONGEST_RULE);
}
