import type { Notice } from '../../protocol/snapshot';
import { shorten } from '../dom/strings';
import { enclosing, type Place } from './place';
import type { Survey } from './survey';

const MAX_ALERTS = 8;
const MAX_ALERT_LENGTH = 300;
/** A toast's colour is often set on a box around its text, or on its icon. */
const NEAR_BOXES = 3;
/** A red box with more, apart from its cross, is a panel of dangerous commands. */
const MOST_BUTTONS = 2;
const TONE_ATTRIBUTES = [
  'id',
  'class',
  'data-type',
  'data-variant',
  'data-status',
  'data-severity',
];

const MESSAGE = /\b(?:alert|message|msg|notification|notice|toast|flash|snackbar|callout)\b/;
const ERROR = /\b(?:errors?|invalid feedback)\b/;
/** These also colour a button, a badge or an amount, so they count only on a message. */
const DANGER = /\b(?:danger|negative|destructive|critical|fail(?:ed|ure)?)\b/;
const SUCCESS = /\b(?:success|positive)\b/;
const MAY_BE_ALERT = /error|invalid|danger|negative|destructive|critical|fail/i;

/** The words of its id and classes. A class such as `hover:text-error` is not in force. */
function marksOf(element: Element): string {
  return TONE_ATTRIBUTES.map((name) => element.getAttribute(name) ?? '')
    .join(' ')
    .replace(/\S*:\S*/g, '')
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]+/g, ' ')
    .toLowerCase();
}

/** Visible alerts and error messages; of nested ones, the innermost. */
export function noticesOf(survey: Survey): Notice[] {
  const found = [...survey.places.values()].filter(
    (place) => place.appearance.visible && isAlert(place) && survey.textOf(place) !== '',
  );
  const outer = new Set(found.flatMap((place) => enclosing(place.parent)));
  const byText = new Map(
    found
      .filter((place) => !outer.has(place))
      .map((place) => [shorten(survey.textOf(place), MAX_ALERT_LENGTH), place]),
  );
  return [...byText].slice(0, MAX_ALERTS).map(([text, place]) => ({ text, tone: toneOf(place) }));
}

function isAlert({ element, role }: Place): boolean {
  if (role || !element.hasAttributes()) {
    return false;
  }
  if (element.getAttribute('role') === 'alert') {
    return true;
  }
  const mayBe = MAY_BE_ALERT.test(`${element.id} ${element.getAttribute('class')}`);
  const marks = mayBe ? marksOf(element) : '';
  // A field's wrapper takes an error class too, but its text is the field's label.
  return (
    (ERROR.test(marks) || (DANGER.test(marks) && MESSAGE.test(marks))) &&
    !element.matches('body, label') &&
    !element.querySelector('input, textarea, select') &&
    [...element.querySelectorAll('button')].filter(hasWords).length <= MOST_BUTTONS
  );
}

const hasWords = (button: Element) => /\p{L}/u.test(button.textContent);

/** The nearest markup that has a tone decides. */
function toneOf(place: Place): Notice['tone'] {
  const inside = [...place.element.querySelectorAll(':not(button, button *, a)')];
  const around = enclosing(place.parent).map(({ element }) => element);
  const near = [place.element, ...inside.slice(0, NEAR_BOXES), ...around.slice(0, NEAR_BOXES)];
  for (const marks of near.map(marksOf)) {
    if (ERROR.test(marks) || DANGER.test(marks)) {
      return 'error';
    }
    if (SUCCESS.test(marks)) {
      return 'success';
    }
  }
  return 'plain';
}
