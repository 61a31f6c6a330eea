import { hasArea, overlaps } from '../dom/rect';
import { childrenOf, labelsOf } from '../dom/tree';
import { markChipCrosses } from './chip-crosses';
import { mergeDrawnFields } from './drawn-fields';
import { mergeDrawnLists } from './drawn-lists';
import { addDropPlaces } from './drop-places';
import { namePagerArrows } from './pager-arrows';
import type { Control, Place } from './place';
import { addPlainControls } from './plain-controls';
import { isInput, isTextField } from './roles';
import { addSelectFrames } from './select-frames';
import type { Survey } from './survey';
import { nameChosenLists } from './two-lists';
import { editorDrawnFor, isReplaced } from './unseen-fields';
import { mergeWrappers } from './wrappers';

/** The controls of the surveyed page, in reading order. */
export function findControls(survey: Survey): Control[] {
  const controls = new Map<Place, Control>();
  for (const place of survey.places.values()) {
    const { element, role } = place;
    const face = role && faceOf(place, survey);
    const control = face ? { element, role, place: face } : hiddenInputOf(place, survey);
    if (control) {
      controls.set(control.place, control);
    }
  }
  mergeWrappers(survey, controls);
  mergeDrawnFields(survey, controls);
  addPlainControls(survey, controls);
  mergeDrawnLists(survey, controls);
  addSelectFrames(survey, controls);
  markChipCrosses(survey, controls);
  nameChosenLists(survey, controls);
  addDropPlaces(survey, controls);
  const found = [...controls.values()]
    .filter(({ element }) => !element.closest('[inert]'))
    .sort((a, b) => a.place.order - b.place.order);
  namePagerArrows(found, survey);
  return found;
}

/** What shows of an element that is a control by its markup, if anything does. */
function faceOf(place: Place, survey: Survey): Place | undefined {
  const { role, appearance, parent } = place;
  const editor = editorDrawnFor(place, survey);
  if (editor || !showsAsControl(place) || isSpacer(place) || isReplaced(place, survey)) {
    return editor;
  }
  // Some comboboxes move their input off the screen while they draw the chosen value in its wrapper.
  const isMovedAway =
    role === 'combobox' && !appearance.visible && appearance.box.right + scrollX < 0;
  return isMovedAway && parent ? parent : place;
}

function showsAsControl(place: Place): boolean {
  const { element, appearance } = place;
  // Widgets keep a hidden native field for the form to submit. It is not a control.
  if (element.matches('[aria-hidden=true][tabindex="-1"]:not(button)')) {
    return false;
  }
  if (appearance.visible) {
    return true;
  }
  const overlaid =
    element.localName === 'select' || isInput(element, 'checkbox', 'radio', 'file', 'range');
  if (overlaid || element.getAttribute('role') === 'combobox') {
    return appearance.transparent || isCaretWide(place);
  }
  return wrapsVisibleChild(place);
}

/** A combobox's input may be a caret's width while the chosen value is drawn beside it. */
function isCaretWide({ element, appearance, parent }: Place): boolean {
  const isLaidOut = appearance.box.height > 1 && !appearance.traits.hidden;
  return isTextField(element) && isLaidOut && parent?.appearance.visible === true;
}

/** An inline link around a floated or positioned picture has no box of its own. */
function wrapsVisibleChild({ element, appearance }: Place): boolean {
  const childShows = (child: Element) =>
    overlaps(child.getBoundingClientRect(), appearance.inner.flow);
  return (
    !hasArea(appearance.box) && !appearance.traits.hidden && childrenOf(element).some(childShows)
  );
}

/** A menu gives the gaps between its items their role too. */
function isSpacer({ element, role, cues, children, ownText }: Place): boolean {
  const isEmpty = role === 'menuitem' && !cues && !children[0] && ownText.trim() === '';
  return isEmpty && !element.matches('a, button, input, [aria-label], [aria-labelledby], [title]');
}

/** A hidden checkbox, radio or file input is operated through its label. */
function hiddenInputOf(place: Place, survey: Survey): Control | undefined {
  const input = place.element instanceof HTMLLabelElement ? place.element.control : null;
  if (!isInput(input, 'checkbox', 'radio', 'file')) {
    return undefined;
  }
  const own = survey.places.get(input);
  const label = labelsOf(input).find((each) => survey.places.get(each)?.appearance.visible);
  if ((own && showsAsControl(own)) || label !== place.element) {
    return undefined;
  }
  const role = input.type === 'file' ? 'button' : (input.getAttribute('role') ?? input.type);
  return { element: input, role, place };
}
