import type { Cell } from '../../protocol/lists';
import { collapse, shorten } from '../dom/strings';
import { iconName, markupWords } from '../see/icons';
import { findIn, lineage, type Shown, textOf } from './shown';

const BUTTONS = 'button, [role=button], [role=menu], input[type=submit], input[type=button]';
const TICKS = 'input[type=checkbox], input[type=radio], [role=checkbox], [role=switch]';
const TOOLS = 'input, select, textarea, [aria-haspopup], [role=combobox], a.button, a.btn';
/** Invisible words are cut short, to keep a page from hiding long text in them. */
const MAX_LABEL = 120;
const LONGEST_TIME = 60;

export const isButton = ({ element }: Shown) => element.matches(BUTTONS);
/** A heading's text, without the buttons and menus that stand in it. */
export const headingText = (node: Shown) =>
  textOf(node, (each) => isButton(each) || each.element.matches(TOOLS)) || textOf(node);
const isTick = ({ element }: Shown) => element.matches(TICKS);
const isAnchor = ({ tag }: Shown) => tag === 'a';
const isControl = (node: Shown) => isAnchor(node) || isButton(node);

/** The address of a link that leads somewhere. */
export function addressOf({ element }: Shown): string | undefined {
  const leads =
    element instanceof HTMLAnchorElement &&
    /^(https?|mailto|tel):/.test(element.href) &&
    !/^#?$/.test(element.getAttribute('href') ?? '');
  return leads ? element.href : undefined;
}

export function labelOf(element: Element): string {
  const label = ['aria-label', 'alt', 'title'].map((name) => element.getAttribute(name));
  return shorten(collapse(label.find(Boolean) ?? ''), MAX_LABEL);
}

function timeOf(node: Shown): string | undefined {
  const stated = ({ element }: Shown) =>
    ['datetime', 'title']
      .map((name) => element.getAttribute(name) ?? '')
      .find((text) => text.length <= LONGEST_TIME && /\d:\d\d/.test(text));
  const [one, other] = stated(node) ? [node] : findIn(node, (each) => stated(each) !== undefined);
  return one && !other ? stated(one) : undefined;
}

/** Reads one field of a record. A button beside its text, such as Copy, is left out. */
export function readCell(key: string, node: Shown, item: Shown): Cell {
  const around = lineage(node).filter(({ order }) => order >= item.order);
  const holder = around.find((each) => each !== item && isControl(each));
  const controls = holder ? [holder] : findIn(node, isControl);
  const links = [...around.filter(isAnchor), ...controls.filter(isAnchor)];
  const href = [...links.filter(({ size }) => size > 0), ...links].map(addressOf).find(Boolean);
  const isWholeLink = links[0]?.size === item.size || undefined;
  const text = textOf(node, isButton) || textOf(node);
  const isBare = holder !== undefined || !/[\p{L}\p{N}]/u.test(textOf(node, isControl));
  const [tick] = isBare ? findIn(node, isTick) : [];
  if (tick) {
    const isOn = tick.element.matches(':checked, [aria-checked=true]');
    return { key, text: text || (isOn ? '☑' : '☐'), href, only: 'tick' };
  }
  if (isBare && controls.length > 0) {
    const leads = href !== undefined && !controls.every(isButton);
    return { key, text, href, isWholeLink, time: timeOf(node), only: leads ? 'links' : 'buttons' };
  }
  return { key, text: text || pictureWords(node), href, isWholeLink, time: timeOf(node) };
}

/** A tick or a flag is often a picture. */
function pictureWords(node: Shown): string {
  const pictures = findIn(node, ({ element }) => labelOf(element) !== '');
  const labels = pictures.map(({ element }) => labelOf(element)).join(', ');
  const icon = !labels && node.children.length > 0 ? iconName(node.element) : '';
  // With no icon, that is only the cell's own class.
  return labels || (icon === markupWords(node.element) ? '' : icon);
}
