/** A library draws a list as a frame that holds the choice, an arrow and perhaps an input to search by. */
import { hasWords } from '../../language/terms';
import { labelsOf } from '../dom/tree';
import { captionOf } from './captions';
import { withoutColon } from './field-label';
import { type Control, type Place, placesIn } from './place';
import type { Survey } from './survey';

const FRAME_CLASS = /(?:^|\s)(?!(?:no|user|text)-?select)(?:\w+-)?(?:multi-?)?select(?:\s|$)/i;

/** Gives each such list its frame, and makes a list of one that has no roles but has a label. */
export function addSelectFrames(survey: Survey, controls: Map<Place, Control>): void {
  for (const element of survey.select('div[class*=select i]')) {
    const frame = FRAME_CLASS.test(element.className) ? survey.places.get(element) : undefined;
    if (!frame?.appearance.visible || element.querySelector('select, a[href]')) {
      continue;
    }
    const parts = [frame, ...placesIn(frame)].flatMap((place) => controls.get(place) ?? []);
    const [field, other] = parts.filter(({ role }) => /^(?:combobox|textbox)$/.test(role));
    const caption = withoutColon(captionOf(frame, survey));
    if (other || field?.list) {
      continue;
    }
    if (field?.role === 'combobox') {
      field.frame ??= frame;
      field.name ??= (!hasOwnName(field, survey) && caption) || undefined;
    } else if (caption && isOneBox(frame, parts, survey)) {
      for (const { place } of parts.filter(({ role }) => role !== 'button')) {
        controls.delete(place);
      }
      const own = field?.element ?? element;
      controls.set(frame, { element: own, role: 'combobox', place: frame, frame, name: caption });
    }
  }
}

/** It takes a click, and is no row of buttons to choose among. */
function isOneBox(frame: Place, parts: Control[], survey: Survey): boolean {
  const isPart = ({ role, place }: Control) =>
    role === 'generic' ||
    role === 'textbox' ||
    (role === 'button' && !hasWords(survey.textOf(place)));
  const takesKeys = frame.element.querySelectorAll('[tabindex="0"]').length === 1;
  return takesKeys && parts.every(isPart);
}

/** Some libraries label a list with its own choice. */
function hasOwnName({ element, place }: Control, survey: Survey): boolean {
  const label = element.ariaLabel ?? '';
  const isLabelled = element.hasAttribute('aria-labelledby') || labelsOf(element).length > 0;
  return isLabelled || (label !== '' && label !== survey.textOf(place));
}
