import { isPageBoilerplate, mainElement } from '../see/page-text';
import { addressOf, isButton } from './cells';
import type { List } from './find-lists';
import { headerMarkOf, textsIn } from './repeats';
import { findIn, lineage, type Shown } from './shown';

const MENUS = `nav, menu, [role=navigation], [role=menu], [role=menubar], [role=tablist], [role=toolbar],
  #menu, #sidebar, #toolbar, .sidebar, .navbar, .toolbar, .buttons, .breadcrumb, .pagination, .nav`;
const OPENERS = 'summary, [aria-haspopup], [role=combobox], a.btn, a.button';
const CURRENT = '[aria-current]:not([aria-current=false]), [data-active=true], .active, .current';
const LINKS_OF_A_MENU = 0.8;
/** A longer text makes a record no more of one. */
const FULL_RECORD = 200;
const LONGEST_COMMAND = 20;

const holdsEntry = ({ element }: Shown) =>
  element.querySelector('select, textarea, input[type=text]') !== null;

/** Nothing but links, one of which is marked as the place that we are at. They may stand in groups. */
function marksPlace(nodes: Shown[]): boolean {
  const linksOf = (node: Shown) =>
    addressOf(node) ? [node] : findIn(node, (each) => !!addressOf(each));
  const isHere = (link: Shown) =>
    textsIn(link).length === 1 &&
    [...lineage(link), ...findIn(link, ({ size }) => size === link.size)].some(
      ({ element, size }) => size === link.size && element.matches(CURRENT),
    );
  const links = nodes.flatMap(linksOf);
  const sizeOf = (some: Shown[]) => some.reduce((sum, { size }) => sum + size, 0);
  return sizeOf(links) >= sizeOf(nodes) * LINKS_OF_A_MENU && links.some(isHere);
}

export function isMenu({ root, recipe, nodes }: List): boolean {
  const isAside = ({ element }: Shown) =>
    (element !== document.body && element.matches(MENUS)) || isPageBoilerplate(element);
  // A line of short commands, each of which is mostly a button, or opens a menu.
  const operates = (node: Shown) => isButton(node) || node.element.matches(OPENERS);
  const isCommand = (node: Shown) =>
    node.size < LONGEST_COMMAND * (node.element.matches(OPENERS) ? 2 : 1) &&
    [node, ...findIn(node, operates)].some(
      (each) => operates(each) && each.size >= node.size * (recipe.type === 'cards' ? 0.75 : 1),
    );
  const isToolbar = nodes.length > 0 && nodes.filter(isCommand).length > nodes.length / 2;
  const isHeaded = recipe.type === 'table' && /[^|]/.test(recipe.headers);
  const isFilter =
    root.element.closest('form fieldset, form[method=get i]') !== null && nodes.every(holdsEntry);
  const isForm = isFilter || nodes[0]?.tag === 'fieldset';
  const groups = root.parent?.children.filter(({ kind }) => kind === root.kind) ?? [];
  if (isHeaded) {
    // Where the page says which part is its main one, a table in its margin is not the main list.
    const around = lineage(root).map(({ element }) => element);
    const main = mainElement();
    return !around.includes(main) && around.some(isPageBoilerplate);
  }
  return (
    isToolbar ||
    isForm ||
    marksPlace(nodes) ||
    (nodes.every((node) => textsIn(node).length === 1) &&
      (marksPlace(groups) || headerMarkOf(root) !== undefined)) ||
    lineage(root).some(isAside)
  );
}

/** Much text in many like records of several fields, and not in a menu or a form. */
export function scoreOf(list: List): number {
  const { root, nodes, weight, recipe } = list;
  const around = lineage(root).map(({ element }) => element);
  const isMain = around.some((each) => each.matches('main, [role=main], dialog'));
  const sample = nodes.slice(0, 10);
  const fields = sample.reduce((sum, node) => sum + textsIn(node).length, 0) / (sample.length || 1);
  const isLinks = sample.every((node) =>
    [node, ...findIn(node, ({ tag }) => tag === 'a')].some(
      (each) => addressOf(each) && each.size >= node.size * 0.8,
    ),
  );
  const isForm = recipe.type === 'cards' && sample.every(holdsEntry);
  const text = nodes.reduce((sum, { size }) => sum + Math.min(size + 10, FULL_RECORD), 0);
  const factors = [
    weight,
    Math.min(Math.max(fields, 1), 4),
    recipe.type === 'table' ? 1 : Math.min(nodes.length / 4, 1),
    isMenu(list) ? 0.03 : 1,
    isMain ? 2 : 1,
    isLinks && fields < 2.5 ? 0.3 : 1,
    isForm ? 0.2 : 1,
  ];
  // A table with headers and no rows is an empty list, which is better than a menu.
  const empty = recipe.type === 'table' && weight > 2 ? 30 : 0;
  return factors.reduce((product, factor) => product * factor, text || empty);
}
