import { onceFor } from '../../once-for';
import { collapse, shorten } from '../dom/strings';
import { referenced } from '../dom/tree';
import { enclosing, isWithin, keptFact, type Place } from './place';
import type { Survey } from './survey';

const MAX_ROW_TEXT = 240;
/** A block with more text than this is a section of the page, not a control's row. */
const MAX_LOOSE_ROW = 400;
const MAX_CLIMB = 6;
const MAX_CAPTION = 120;

const ROWS = 'tr, li, article, [role=row], [role=listitem], [role=article]';
const GROUPS =
  'fieldset, [role=group], [role=radiogroup], [role=tabpanel], [role=listbox], [role=menu], section[aria-label], section[aria-labelledby]';
export const DIALOGS = 'dialog, [role=dialog], [role=alertdialog]';
const SECTIONS = `main, article, section, [role=main], ${DIALOGS}`;
const FIELDS = 'input:not([type=hidden]), select, textarea';
const PAGE_PARTS = 'html, body, main, [role=main]';

const REGION_BY_TAG: Record<string, string> = {
  main: 'main',
  nav: 'navigation',
  header: 'banner',
  footer: 'contentinfo',
  aside: 'complementary',
  search: 'search',
  dialog: 'dialog',
};
const REGION_ROLES =
  /^(main|navigation|banner|contentinfo|complementary|search|(alert)?dialog|menu(bar)?|listbox|tablist|toolbar|tree)$/;

const isPagePart = keptFact(({ element }) => element.matches(PAGE_PARTS));
const isRow = keptFact(({ element }) => element.matches(ROWS));
const sectionOf = onceFor(({ parent }: Place) =>
  enclosing(parent).find(({ element }) => element.matches(`${ROWS}, section, ${DIALOGS}`)),
);
const groupTitle = onceFor((place: Place, survey: Survey) =>
  place.element.matches(`${GROUPS}, ${DIALOGS}`) ? titleOf(place, survey) : '',
);

export interface RowText {
  text: string;
  element: Element;
  /** It is an item of a list, a table or a dialog's question, so its text says what is acted on. */
  isListed: boolean;
}

/** The text of the row, item or card that holds a control. */
export const rowTextOf = onceFor((place: Place, survey: Survey): RowText | undefined => {
  // The rows around one that is a control itself are other records.
  if (place.element.matches('tr, [role=row]')) {
    return undefined;
  }
  const own = survey.textOf(place);
  let nearest: Place | undefined;
  let item: Place | undefined;
  for (const outer of enclosing(place.parent).slice(0, MAX_CLIMB)) {
    const text = survey.textOf(outer);
    if (isPagePart(outer)) {
      break;
    }
    // A row may hold only its name and some icons.
    if (text === own && !(isRow(outer) && hasOtherControl(outer, place))) {
      continue;
    }
    if (isRow(outer)) {
      item = outer;
      break;
    }
    if (text.length > MAX_LOOSE_ROW) {
      break;
    }
    nearest ??= outer;
    if (
      hasOwnWords(outer, survey) &&
      (isRepeated(outer.element) || outer.element.matches(DIALOGS))
    ) {
      item = outer;
      break;
    }
  }
  const row = item ?? nearest;
  return (
    row && {
      text: shorten(survey.textOf(row), MAX_ROW_TEXT),
      element: row.element,
      isListed: row === item,
    }
  );
});

function hasOtherControl(row: Place, { element }: Place): boolean {
  return [...row.element.querySelectorAll('button, input')].some(
    (other) => element.matches('a') && !element.contains(other) && other.checkVisibility(),
  );
}

/** The text of a toolbar does not identify the record that its buttons act on. */
function hasOwnWords(place: Place, survey: Survey): boolean {
  for (let index = place.start; index < place.end; index++) {
    const owner = survey.owners[index];
    if (owner && survey.pieces[index]?.trim() && (owner.role ?? owner.parent?.role) !== 'button') {
      return true;
    }
  }
  return false;
}

function isRepeated(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some(
    (sibling) =>
      sibling?.localName === element.localName &&
      sibling.classList[0] === element.classList[0] &&
      sibling.firstElementChild?.localName === element.firstElementChild?.localName,
  );
}

/** What a container calls itself, by ARIA, its legend or its first heading. */
export function titleOf(place: Place, survey: Survey): string {
  const { element } = place;
  const caption = element.querySelector('legend, h1, h2, h3, h4, h5, h6, [role=heading]');
  const shown = [...referenced(element, 'aria-labelledby'), caption]
    .map((label) => label && survey.places.get(label))
    .find(Boolean);
  return shorten(collapse(element.ariaLabel ?? (shown ? survey.textOf(shown) : '')), MAX_ROW_TEXT);
}

/** With no fieldset, the question that radios answer is the text before them, in the block that holds no other field. */
function captionOf(outer: Place, radio: Element, survey: Survey): string {
  const fields = [...outer.element.querySelectorAll<HTMLInputElement>(FIELDS)];
  const [first, second] = fields;
  const isOfSet = (field: HTMLInputElement) =>
    field.name === radio.getAttribute('name') && field.closest('tr') === radio.closest('tr');
  if (!first || !second || !fields.every(isOfSet)) {
    return '';
  }
  const option = enclosing(survey.places.get(first)).findLast(
    ({ element }) => !element.contains(second),
  );
  // The caption may be a label of the first radio too.
  const label = survey.places.get([...(first.labels ?? [])].at(-1) ?? first);
  const end = Math.min(option?.start ?? 0, label?.start ?? 0);
  const text = collapse(survey.pieces.slice(outer.start, end).join(''));
  return text.length <= MAX_CAPTION ? text : '';
}

/** The legend, group label or heading that a control stands under. */
export function groupOf(place: Place, survey: Survey): string | undefined {
  const { heading, element } = place;
  const climb = element.matches('input[type=radio]') ? MAX_CLIMB : 0;
  for (const [at, outer] of enclosing(place.parent).entries()) {
    if (heading && isWithin(heading, outer)) {
      // The heading of an earlier card or section does not govern what follows that card.
      const closed = sectionOf(heading);
      if (!closed || isWithin(place, closed)) {
        return shorten(survey.textOf(heading), MAX_ROW_TEXT);
      }
    }
    const title = groupTitle(outer, survey) || (at < climb && captionOf(outer, element, survey));
    if (title) {
      return title;
    }
  }
  return undefined;
}

/** The role of the nearest landmark or popup, this place included. */
export const regionOf = onceFor(({ element, parent }: Place): string | undefined => {
  // The header of a card or of the main part is not the site's.
  const isInner = element.matches('header, footer') && element.parentElement?.closest(SECTIONS);
  const role =
    element.getAttribute('role') ?? (isInner ? '' : REGION_BY_TAG[element.localName]) ?? '';
  if (REGION_ROLES.test(role)) {
    return role === 'alertdialog' ? 'dialog' : role;
  }
  return parent && regionOf(parent);
});
