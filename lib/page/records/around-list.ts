import type { NearControl } from '../../protocol/lists';
import { hintsOf } from '../see/icons';
import { isPageBoilerplate } from '../see/page-text';
import type { Registry } from '../see/registry';
import { addressOf, labelOf } from './cells';
import type { List } from './find-lists';
import { findIn, isWithin, lineage, ownText, type Shown, textOf } from './shown';

const CONTROLS = 'a, button, [role=button], [role=link], input[type=submit], input[type=button]';
const DISABLED = ':disabled, [aria-disabled=true], [class*=disabled i]:not([class*="disabled:"])';
const CURRENT = '[aria-current]:not([aria-current=false]), .active, .current, .selected';
const BUSY = '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), [class*=spinner]';
const NUMBER = /^\p{Nd}{1,6}$/u;
const PAGERS = '[rel~=next], [class*=pagin i], [class*=pager i], [aria-label*=pagin i]';
/** Beyond the nearest of them, only those that are marked up as a pager's count. */
const MAX_CONTROLS = 400;
const MAX_NOTES = 40;
const MAX_TEXT = 120;

/** What stands outside the records and belongs to no rival list, nearest first. */
export function surroundings(all: Shown[], list: List, rivals: Shown[]): Shown[] {
  const taken = new Set<Shown>();
  for (const { order, end } of [...list.nodes, ...rivals]) {
    for (const node of all.slice(order, end + 1)) {
      taken.add(node);
    }
  }
  const { root } = list;
  const line = lineage(root);
  const distanceOf = (node: Shown) => line.findIndex((each) => isWithin(node, each));
  const isRivals = (node: Shown) =>
    rivals.some((rival) => {
      const shared = lineage(node).find((each) => isWithin(rival, each));
      const isBetween = rival.order > root.end && rival.end < node.order;
      const isBeside = shared === line[distanceOf(node)] && rival.parent === root.parent;
      return (shared && !isWithin(root, shared)) || (isBetween && isBeside);
    });
  return all
    .filter((node) => !taken.has(node) && !isWithin(root, node) && !isRivals(node))
    .map((node) => ({ node, distance: distanceOf(node) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ node }) => node);
}

function isControl({ element, parent, children }: Shown): boolean {
  const points = (each?: Element) => each && getComputedStyle(each).cursor === 'pointer';
  const isPlain = () =>
    children.length < 3 && !element.querySelector(CONTROLS) && !element.closest(CONTROLS);
  return element.matches(CONTROLS) || (!!points(element) && !points(parent?.element) && isPlain());
}

/** The element, and those that wrap nothing else, where a pager often marks its state. */
function wrappers(node: Shown): Element[] {
  const { parent } = node;
  return parent?.children.length === 1 ? [node.element, parent.element] : [node.element];
}

/** Among a pager's links, the one that leads nowhere may only have lost its address. */
function isDeadLink(element: Element): boolean {
  return (
    element.matches('a:not([href], [role], [tabindex], [onclick])') &&
    getComputedStyle(element).cursor !== 'pointer' &&
    Boolean(element.parentElement?.closest(PAGERS)?.querySelector('a[href]'))
  );
}

function groupOf(node: Shown): Shown | undefined {
  return lineage(node).find((each) => each.size > node.size);
}

/** The page that is shown is often the one number that is no link. */
function bareNumbers(group: Shown): NearControl[] {
  const plain = [group, ...findIn(group, (node) => isControl(node) || ownText(node) !== '')];
  return plain
    .filter((node) => node === group || !isControl(node))
    .flatMap((node) => ownText(node).split(/[\s|,·[\]….]+/))
    .filter((text) => NUMBER.test(text))
    .map((text) => ({
      text,
      label: '',
      hints: '',
      isDisabled: false,
      isCurrent: true,
      isAfter: true,
      group: group.order,
    }));
}

/** The one control that comes right after the records, as "Load more" does. */
function loneControl(near: Shown[], controls: Shown[], { root, nodes }: List): Shown | undefined {
  const around = root.parent?.parent ?? root.parent ?? root;
  const isBelow = (node: Shown) =>
    node.order > (nodes.at(-1) ?? root).end && isWithin(node, around);
  const [only, another] = controls.filter(isBelow);
  const hasTextBefore = (control: Shown) =>
    near.some((node) => isBelow(node) && node.end < control.order && node.size > MAX_TEXT);
  return only && !another && !hasTextBefore(only) ? only : undefined;
}

export function nearControls(near: Shown[], list: List, registry: Registry): NearControl[] {
  const last = list.nodes.at(-1) ?? list.root;
  const declaredNext = document.querySelector<HTMLLinkElement>('link[rel~=next]')?.href;
  const groups = new Set<Shown>();
  const nodes = near.filter((node) => node.size <= MAX_TEXT && isControl(node));
  const lone = loneControl(near, nodes, list);
  const controls = nodes
    .filter((node, at) => at < MAX_CONTROLS || node.element.closest(PAGERS))
    .map((node) => {
      const { element } = node;
      const text = element instanceof HTMLInputElement ? element.value : textOf(node);
      const group = NUMBER.test(text) ? groupOf(node) : undefined;
      const href = addressOf(node);
      const [picture] = findIn(node, (each) => labelOf(each.element) !== '');
      if (group) {
        groups.add(group);
      }
      return {
        id: registry.add(element),
        text,
        label: labelOf(element) || (picture ? labelOf(picture.element) : ''),
        hints: wrappers(node).map(hintsOf).join(' '),
        href,
        rel: href && href === declaredNext ? 'next' : (element.getAttribute('rel') ?? undefined),
        isDisabled: wrappers(node).some((each) => each.matches(DISABLED)) || isDeadLink(element),
        isCurrent: wrappers(node).some((each) => each.matches(CURRENT)),
        isAfter: node.order > last.order,
        standsAlone: node === lone && !href,
        group: group?.order,
      };
    });
  return [...controls, ...[...groups].flatMap(bareNumbers)];
}

const isAside = (node: Shown) =>
  lineage(node).some(({ element, tag }) => tag !== 'nav' && isPageBoilerplate(element));

/** Short lines with a number in them, such as "1-25 of 130". */
export function nearNotes(near: Shown[]): string[] {
  const lines = near
    .filter((node) => /\p{Nd}/u.test(ownText(node)) && node.tag !== 'select' && !isAside(node))
    .flatMap((node) => lineage(node).slice(0, 2))
    .filter(({ size }) => size <= MAX_TEXT)
    .map((node) => textOf(node));
  return [...new Set(lines)].slice(0, MAX_NOTES);
}

export function remarksIn(all: Shown[]): string[] {
  return all
    .filter(
      (node) => node.size <= MAX_TEXT && /^(p|div|td|h[1-6])$/.test(node.tag) && ownText(node),
    )
    .slice(0, MAX_CONTROLS)
    .filter((node) => !isAside(node))
    .map((node) => textOf(node));
}

export function showsLoading(near: Shown[], { root }: List): boolean {
  const around = root.parent ?? root;
  return (
    root.element.closest('[aria-busy=true]') !== null ||
    near.some(
      (node) => isWithin(node, around) && node.bottom > node.top && node.element.matches(BUSY),
    )
  );
}
