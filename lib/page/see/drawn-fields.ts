/** A component may keep a real input for the keyboard, and take the pointer on a box around it. */
import { selfAndAncestors } from '../dom/tree';
import { iconName } from './icons';
import { type Control, enclosing, type Place } from './place';
import { FIELDS, isInput } from './roles';
import type { Survey } from './survey';

const INPUTS = 'input[role=combobox], input[type=checkbox]';
const DOWN_ARROW =
  /\b(?:(?:arrow|caret|chevron|angle|menu)(?: drop)? down|(?:expand|unfold) more)\b/;
const MAX_CLIMB = 4;
const LARGEST_SWITCH_PX = { width: 120, height: 50 };

/** Makes one row of the input and its box, which is pressed at the box. */
export function mergeDrawnFields(survey: Survey, controls: Map<Place, Control>): void {
  const byElement = new Map([...controls.values()].map((each) => [each.element, each]));
  for (const element of survey.select(INPUTS)) {
    const own = byElement.get(element);
    const isSeen = own?.place.element === element;
    const isSwitch = isInput(element, 'checkbox');
    const box = isSwitch
      ? !isSeen && switchOf(element, survey)
      : boxOfList(element, isSeen, survey);
    if (box) {
      controls.delete(own?.place ?? box);
      // A switch draws its state, and not its name.
      const name = own && isSwitch ? survey.textOf(own.place) : undefined;
      controls.set(box, { element, role: element.role ?? 'checkbox', place: box, name });
    }
  }
  for (const control of controls.values()) {
    if (isShownChoice(control, survey)) {
      control.role = 'combobox';
    }
  }
}

/** A text box that takes no text, and has an arrow that points down, shows the choice of a list. */
function isShownChoice({ element, role, place }: Control, survey: Survey): boolean {
  const isShut = role === 'textbox' && isInput(element, 'text') && element.readOnly;
  return (
    isShut &&
    enclosing(place.parent)
      .slice(0, 2)
      .filter((box) => holdsOnly(box, element) && survey.textOf(box) === '')
      .some((box) => DOWN_ARROW.test(iconName(box.element)))
  );
}

/** Such a box turns the input itself, so a click on its label would turn it twice. */
function switchOf(input: Element, survey: Survey): Place | undefined {
  const box = input.parentElement && survey.places.get(input.parentElement);
  if (!box?.appearance.visible || input.closest('label') || !holdsOnly(box, input)) {
    return undefined;
  }
  const { width, height } = box.appearance.box;
  const isSmall = width <= LARGEST_SWITCH_PX.width && height <= LARGEST_SWITCH_PX.height;
  return isSmall && (box.cues?.listens || box.role === 'button') ? box : undefined;
}

/** A box that is a combobox too, or else one that listens while the input is made transparent. */
function boxOfList(input: Element, isSeen: boolean, survey: Survey): Place | undefined {
  const around = [...selfAndAncestors(input.parentElement)]
    .slice(0, MAX_CLIMB)
    .flatMap((each) => survey.places.get(each) ?? [])
    .filter((box) => box.appearance.visible && holdsOnly(box, input));
  const isTransparent = !isSeen && input.checkVisibility({ visibilityProperty: true });
  return (
    around.find(({ role }) => role === 'combobox') ??
    (isTransparent ? around.find(({ cues }) => cues?.listens) : undefined)
  );
}

function holdsOnly({ element }: Place, input: Element): boolean {
  return [...element.querySelectorAll(FIELDS)].every(
    (each) => each === input || each.matches('[hidden]'),
  );
}
