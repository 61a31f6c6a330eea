import { computeAccessibleName } from 'dom-accessibility-api';
import { collapse, shorten } from '../dom/strings';
import { closest, labelsOf, referenced } from '../dom/tree';
import type { Control } from './controls';
import { isInput, isTextField, takesText } from './roles';
import { secretKind } from './secrets';
import { enclosing, type Place, type Survey } from './survey';

const MAX_NAME = 160;
const MAX_NEARBY_LABEL = 80;
/** A name may say this much more than a person sees ("Edit" + "invoice 7"), but not a speech. */
const MAX_UNSEEN = 40;
const FIELD_ROLES =
  /^(textbox|searchbox|combobox|listbox|slider|spinbutton|checkbox|radio|switch)$/;
const ICON_NAME =
  /(?:^|[\s#/])(?:[a-z]*-?icons?|fa[srlb]?|bi|mdi|lucide|glyphicon|i)[-_]+([a-z][a-z_-]+)/g;

/** The accessible name, or else what a person would call the control. */
export function nameOf(control: Control, survey: Survey): string {
  const { element, role, place } = control;
  const isField = FIELD_ROLES.test(role) || isInput(element, 'file');
  const seen = isField && place.element === element ? '' : survey.textOf(place);
  if (role === 'scroller') {
    return shorten(collapse(element.ariaLabel ?? seen), MAX_NEARBY_LABEL);
  }
  const standard = role === 'generic' && seen ? '' : accessibleName(element, seen);
  const trusted =
    /\p{L}{2}/u.test(seen) && standard.length > seen.length + MAX_UNSEEN ? '' : standard;
  const name =
    trusted ||
    seen ||
    (isField ? fieldLabel(control, survey) : pictureName(element)) ||
    iconName(element) ||
    collapse(element.getAttribute('name') ?? element.id).replace(/[_-]+/g, ' ');
  return shorten(name, MAX_NAME);
}

function accessibleName(element: Element, seen: string): string {
  const isPlain =
    seen !== '' &&
    element.childElementCount === 0 &&
    element.matches('a, button') &&
    !element.matches('[aria-label], [aria-labelledby], [id]');
  if (isPlain) {
    return seen;
  }
  const name = computeAccessibleName(element, { computedStyleSupportsPseudoElements: seen === '' });
  // The standard has a name take in the value of a field inside its label.
  const sources = [element, ...labelsOf(element), ...referenced(element, 'aria-labelledby')];
  const fields = sources.flatMap((source) => [source, ...source.querySelectorAll('input')]);
  const secrets = fields.filter(isTextField).filter((field) => field.value && secretKind(field));
  const ownLabel = fields.length <= sources.length + 1 && !element.hasAttribute('aria-labelledby');
  const cut = ownLabel ? secrets.filter((field) => field !== element) : secrets;
  return collapse(cut.reduce((rest, field) => rest.replace(field.value, ''), name));
}

function fieldLabel({ element, role, place }: Control, survey: Survey): string {
  const isToggle = /^(checkbox|radio|switch)$/.test(role);
  const hint = ['placeholder', 'aria-placeholder', 'data-placeholder']
    .map((attribute) => element.getAttribute(attribute))
    .find(Boolean);
  const own = isToggle ? survey.textOf(place) || nearbyText(place, survey, 1) : '';
  // A field inside a component takes the label that the page gave the component.
  const root = element.getRootNode();
  const host = root instanceof ShadowRoot ? (root.host.ariaLabel ?? '') : '';
  const before = () => nearbyText(place, survey, -1, { looseLabel: Boolean(hint) });
  return own || collapse(host) || before() || collapse(hint ?? '');
}

/** The line of text next to a field, up to the next control. With `looseLabel`, only a `label`'s. */
export function nearbyText(
  place: Place,
  survey: Survey,
  step: 1 | -1,
  { looseLabel = false } = {},
) {
  const around = new Set(enclosing(place));
  const parts: string[] = [];
  const first = step === 1 ? place.end : place.start - 1;
  for (let index = first; Math.abs(index - first) < 40; index += step) {
    const owner = survey.owners[index];
    const piece = survey.pieces[index] ?? '';
    const said = parts.join('').trim() !== '';
    if (!owner || (said && /^[\n\t]$/.test(piece)) || (step === 1 && piece === '\n')) {
      break;
    }
    const outside = [...enclosing(owner)].filter((each) => !around.has(each));
    if (outside.some((each) => each.role && (each.role !== 'link' || !said))) {
      break;
    }
    const label = piece.trim() === '' ? undefined : closest(owner.element, 'label');
    const isOthers =
      label instanceof HTMLLabelElement && label.control && label.control !== place.element;
    if (isOthers || (looseLabel && piece.trim() !== '' && !label)) {
      break;
    }
    parts.push(piece);
  }
  const text = collapse((step === 1 ? parts : parts.reverse()).join(''));
  return text.length <= MAX_NEARBY_LABEL ? text.replace(/\s*[:：]$/, '') : '';
}

function pictureName(element: Element): string {
  const picture = element.querySelector('[alt], [aria-label], [title]');
  const tooltip = element
    .getAttributeNames()
    .find((name) => /^data-(tooltip|tip|title)/.test(name));
  const described = ['alt', 'aria-label', 'title'].map((name) => picture?.getAttribute(name));
  const svgTitle = element.querySelector('svg > title')?.textContent;
  return collapse(
    [tooltip && element.getAttribute(tooltip), ...described, svgTitle].find(Boolean) ?? '',
  );
}

/** "trash" from `fa-trash`, `#icon-trash` or `trash.svg`. */
function iconName(element: Element): string {
  if (takesText(element)) {
    return '';
  }
  const parts = [element, ...element.querySelectorAll('i, svg, use, img, span')].slice(0, 5);
  const marks = parts.flatMap((part) => [
    part.getAttribute('class'),
    part.localName === 'use' ? (part.getAttribute('href') ?? part.getAttribute('xlink:href')) : '',
  ]);
  const named = [...marks.join(' ').toLowerCase().matchAll(ICON_NAME)]
    .map((match) => match[1] ?? '')
    .findLast(
      (name) => !/^(solid|regular|light|fw|sm|lg|xl|small|large|button|btn|only)$/.test(name),
    );
  const sources = parts.map(
    (part) => part.getAttribute('src') ?? getComputedStyle(part).backgroundImage,
  );
  const file = /([a-z][\w-]*)\.(svg|png|gif|webp)\b/i.exec(sources.join(' '))?.[1];
  const dataIcon = parts.map((part) => part.getAttribute('data-icon')).find(Boolean);
  const ownClass = element.id === '' && element.classList.length <= 2 ? element.className : '';
  const fallback = typeof ownClass === 'string' ? ownClass : '';
  return collapse((dataIcon ?? named ?? file ?? fallback).replace(/[_-]+/g, ' '));
}

/** Words from the markup that say what a control is for, though nobody sees them. */
export function hintsOf(element: Element): string {
  const icon = element.querySelector('i, svg, img');
  const marks = ['id', 'name', 'class', 'data-testid', 'data-action', 'autocomplete', 'title']
    .map((attribute) => element.getAttribute(attribute))
    .concat(icon ? iconName(icon) : null)
    .join(' ');
  const words = marks
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/\p{L}{2,}/gu);
  return [...new Set(words)].slice(0, 16).join(' ');
}
