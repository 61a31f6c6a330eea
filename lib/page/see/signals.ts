import { says } from '../../language/lexicon';
import { shorten } from '../dom/strings';
import { enclosing, isInViewport, type Place } from './place';
import type { Survey } from './survey';

const BUSY = '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])';
const ALERT_CLASS = /(^|[\s_-])(errors?|invalid-feedback|alert-danger|negative)($|[\s_-])/i;
const MAX_ALERTS = 8;
const MAX_ALERT_LENGTH = 300;

export function showsBusy(survey: Survey): boolean {
  const saysSo = survey.pieces.some((piece, index) => {
    const owner = survey.owners[index];
    return owner && /(?:…|\.{3})\s*$/.test(piece) && says('loading', piece) && isInViewport(owner);
  });
  return (
    saysSo ||
    [...document.querySelectorAll(BUSY)].some(
      (element) => survey.places.get(element)?.appearance.visible,
    )
  );
}

/** Visible alerts and error messages; of nested ones, the innermost. */
export function alertsOf(survey: Survey): string[] {
  const found = [...survey.places.values()].filter(
    (place) => place.appearance.visible && isAlert(place) && survey.textOf(place) !== '',
  );
  const outer = new Set(found.flatMap((place) => enclosing(place.parent)));
  const texts = found
    .filter((place) => !outer.has(place))
    .map((place) => shorten(survey.textOf(place), MAX_ALERT_LENGTH));
  return [...new Set(texts)].slice(0, MAX_ALERTS);
}

function isAlert({ element, role }: Place): boolean {
  if (role || !element.hasAttributes()) {
    return false;
  }
  // A field's wrapper takes an error class too, but its text is the field's label.
  return (
    element.getAttribute('role') === 'alert' ||
    (ALERT_CLASS.test(`${element.id} ${element.getAttribute('class')}`) &&
      !element.matches('body, label') &&
      !element.querySelector('input, textarea, select'))
  );
}
