import type { Sighting } from '../../protocol/deed';
import { collapse } from '../dom/strings';
import { childrenOf } from '../dom/tree';
import type { Described } from '../see/describe';
import { enclosing, type Place } from '../see/place';
import { takesText } from '../see/roles';
import type { Survey } from '../see/survey';
import { columnOf } from '../see/tables';

const OWN_FURNITURE = /^(?:navigation|banner|contentinfo|menu|menubar|tablist|toolbar)$/;
const ITEMS = 'tr, li, article, [role=row], [role=listitem]';
const LONGEST_NAME = 200;

const hasLetters = (text: string) => /\p{L}.*\p{L}/u.test(text);
/** A card of a board is a record, though it may be no more than its name. */
const isDragged = ({ role, ops }: Described['row']) => role === 'generic' && ops.includes('DRAG');

/** The record of a list or a table that a control belongs to. Menus and forms have rows too, but no records. */
export function recordOf({ control, row, around }: Described, survey: Survey): Sighting['record'] {
  const item = around?.isListed ? around.element : control.element.closest(ITEMS);
  const own =
    control.element.matches(ITEMS) || control.heading
      ? control.element
      : (item ?? (isDragged(row) ? control.element : null));
  const place = own && survey.places.get(own);
  const isEntry = takesText(control.element) || /^(?:combobox|radio|tab)$/.test(row.role);
  // A list of records may be marked up as one to choose from. The worker knows a choice by what it does.
  const isChoice = row.facts.region === 'listbox' && !place?.element.matches('tr');
  if (!place || isEntry || isChoice || OWN_FURNITURE.test(row.facts.region ?? '')) {
    return undefined;
  }
  const cellsOf = (each: Place) =>
    survey
      .rawText(each, 2000)
      .split(/[\t\n]/)
      .map(collapse)
      .filter(Boolean);
  const others = siblingsOf(place.element).flatMap((each) => survey.places.get(each) ?? []);
  const theirs = others.flatMap(cellsOf);
  const cells = cellsOf(place);
  const linksOf = ({ element }: Place) =>
    [...element.querySelectorAll('a[href]')].flatMap((link) => survey.places.get(link) ?? []);
  const isShared = (text: string) =>
    theirs.includes(text) ||
    others.some((each) => linksOf(each).some((link) => survey.textOf(link) === text));
  const isOwn = (text: string) => text !== '' && text.length <= LONGEST_NAME && !isShared(text);
  const column = (element: Element) => columnOf(element, survey) || undefined;
  if (!isOfRecords(place, others, row, cells)) {
    return undefined;
  }
  // Alone in its list, "Edit" is as unique as the record's name.
  const mayName = others.length > 0 || [cells[0], longest(cells)].includes(row.name);
  if (mayName && /^(?:link|generic|row|option)$/.test(row.role) && isOwn(row.name)) {
    const isWholeRow = cells.length > 1 && row.name === cells.join(' ');
    if (!isWholeRow && survey.textOf(control.place).includes(row.name)) {
      return { name: row.name, column: column(control.element), cells };
    }
  }
  const parts = [...survey.places.values()].filter(
    (each) => each !== place && enclosing(each).includes(place),
  );
  const commands = parts
    .filter(({ element }) => element.matches('a[href], button, [role=button]'))
    .map((each) => survey.textOf(each))
    .filter((text) => !cells.includes(text))
    .filter((text) => text === row.name || theirs.some((cell) => cell.includes(text)));
  const bare = cells.map((cell) => withoutCommands(cell, commands));
  const texts = [...linksOf(place).map((link) => survey.textOf(link)), ...bare].filter(
    (text) => isOwn(text) && text !== row.name && text !== row.facts.text,
  );
  const name = bare.find((cell) => texts.includes(cell) && hasLetters(cell)) ?? texts[0];
  const holder = parts.find((each) => survey.textOf(each) === name);
  return name ? { name, column: holder && column(holder.element), cells } : undefined;
}

/** An item on one line has its buttons in the same text as its name: "Invoice 7 Edit Delete". */
function withoutCommands(cell: string, commands: string[]): string {
  const last = commands.find((text) => cell.endsWith(` ${text}`));
  return last ? withoutCommands(cell.slice(0, -last.length - 1), commands) : cell;
}

function longest(cells: string[]): string | undefined {
  return cells.toSorted((a, b) => b.length - a.length)[0];
}

function siblingsOf(item: Element): Element[] {
  return childrenOf(item.parentElement).filter(
    (each) => each !== item && each.localName === item.localName,
  );
}

function isOfRecords(item: Place, others: Place[], row: Described['row'], cells: string[]) {
  const { element } = item;
  const holdsField = [element, ...others.map((each) => each.element)].some((each) =>
    [...each.querySelectorAll('input, textarea')].some(takesText),
  );
  if (element.matches('tr, [role=row]')) {
    const hasHeaders = element
      .closest('table, [role=grid], [role=table]')
      ?.querySelector('th, [role=columnheader]');
    return !element.closest('thead, tfoot') && !holdsField && Boolean(hasHeaders ?? others[0]);
  }
  // A box with nothing beside it but its label is a setting.
  const isSetting = /checkbox|switch/.test(row.role) && cells.length <= 1 && cells[0] === row.name;
  const hasTwinButton = others.some(({ element: other }) =>
    [...other.querySelectorAll('a, button')].some((each) =>
      [each.textContent, each.ariaLabel, each.getAttribute('title')].some(
        (text) => collapse(text ?? '') === row.name,
      ),
    ),
  );
  return (
    !holdsField &&
    !isSetting &&
    (hasTwinButton ||
      isDragged(row) ||
      linksAlike(item, others, row) ||
      (others.length > 0 && cells.length > 1 && /^(?:generic|checkbox)$/.test(row.role)))
  );
}

/** The links of records differ by an id, or else stand beside other facts. Those of a menu do neither. */
function linksAlike(item: Place, others: Place[], { facts }: Described['row']): boolean {
  const { href = '', rowText = '' } = facts;
  const shape = (address: string) => address.replace(/\d+/g, '0');
  const folder = (address: string) => address.replace(/[^/=]*\/?$/, '');
  const theirs = others
    .flatMap(({ element }) => [...element.querySelectorAll('a')])
    .map((link) => link.href)
    .filter((address) => address !== href);
  const hasFacts = item.element.matches(':has(> * + *)') && rowText.split(' ').length > 4;
  const endsInId = /[/=]\d+\/?$/.test(href) && !/page=\d+$/i.test(href);
  return (
    (endsInId && (others.length === 0 || theirs.some((each) => shape(each) === shape(href)))) ||
    (hasFacts && href !== '' && theirs.some((each) => folder(each) === folder(href)))
  );
}
