import { classesOf, findIn, lineage, ownText, type Shown, textOf } from './shown';

/** What the items of one list have in common. It finds them again, even a single one. */
export interface Pattern {
  tag: string;
  /** A class that most have. */
  mark?: string;
  /** The kinds of element that most hold. */
  core: string[];
  /** The kinds of their parent and its ancestors. */
  path: string;
}

const SHAPE_DEPTH = 4;
const PATH_DEPTH = 3;
const NOT_ITEMS = /^(td|th|dt|dd|h[1-6]|br|b|i|em|strong|option|label|button|tbody|thead|table)$/;
const HEADER_CLASS = /(^|[-_])(head|header|heading)$/;

export function pathOf(parent: Shown | undefined): string {
  const line = lineage(parent).slice(0, PATH_DEPTH);
  return line.map(({ tag, kind }) => (tag === 'body' ? tag : kind)).join('<');
}

function shapeOf(node: Shown, depth = SHAPE_DEPTH, shape = new Set<string>()): Set<string> {
  for (const child of depth > 0 ? node.children : []) {
    shapeOf(child, depth - 1, shape.add(child.kind));
  }
  return shape;
}

/** Those that over half of the sets hold, the commonest first. */
function common(sets: Iterable<string>[]): string[] {
  const counts = Map.groupBy(
    sets.flatMap((set) => [...set]),
    (name) => name,
  );
  return [...counts]
    .filter(([, { length }]) => length > sets.length / 2)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
}

export const headerMarkOf = ({ element }: Shown) =>
  classesOf(element).find((name) => HEADER_CLASS.test(name));

export function isHeaderLine(node: Shown): boolean {
  const [mark, { parent }] = [headerMarkOf(node), node];
  const isMarked = (each: Shown) => classesOf(each.element).includes(mark ?? '');
  const siblings = parent?.children ?? [];
  return mark !== undefined && siblings.filter(isMarked).length <= siblings.length / 2;
}

/** The paths that an item links to, with their numbers masked. */
function pathsOf({ element }: Shown): string[] {
  return [...element.querySelectorAll<HTMLAnchorElement>('a[href]:not([href^="#"])')].map(
    ({ pathname }) => pathname.replace(/\d+/g, '0'),
  );
}

/** Boxes above a list's heading are none of its records if they lead elsewhere. A pinned record leads where the others do. */
function withoutShortcuts(items: Shown[], { children }: Shown): Shown[] {
  const heading = children.find(
    ({ tag, order }) => /^h[1-6]$/.test(tag) && order > (items[0]?.order ?? 0),
  );
  const below = heading ? items.filter(({ order }) => order > heading.order) : [];
  const paths =
    below.length > items.length / 2 ? common(below.map((item) => new Set(pathsOf(item)))) : [];
  const leadsAlike = (item: Shown) => pathsOf(item).some((path) => paths.includes(path));
  const above = items.slice(0, items.length - below.length);
  return paths.length > 0 && above.some((item) => pathsOf(item)[0] && !leadsAlike(item))
    ? below
    : items;
}

export function itemsOf(parent: Shown, pattern: Pattern): Shown[] {
  return withoutShortcuts(likeChildren(parent, pattern), parent);
}

function likeChildren(parent: Shown, { tag, mark, core }: Pattern): Shown[] {
  return parent.children.filter((child) => {
    if (child.tag !== tag || child.size === 0 || isHeaderLine(child)) {
      return false;
    }
    if (mark ? classesOf(child.element).includes(mark) : /^(li|tr|article)$/.test(tag)) {
      return true;
    }
    const shape = shapeOf(child);
    const shared = core.filter((kind) => shape.has(kind)).length;
    return core.length > 0 ? shared >= core.length * (mark ? 0.75 : 0.5) : !mark;
  });
}

/** The patterns that the children of an element repeat. */
export function patternsIn(parent: Shown): Pattern[] {
  const worded = parent.children.filter(({ size, tag }) => size > 0 && !NOT_ITEMS.test(tag));
  const isList = parent.element.matches('ul, ol, [role=list], [role=feed]');
  const least = isList ? 1 : 2;
  if (worded.length < least) {
    return [];
  }
  // A heading for each group, or an advertisement, may have the same tag as the records.
  const byTag = [...Map.groupBy(worded, ({ tag }) => tag).values()];
  const groups = byTag.flatMap((group) => {
    const isAlike = common(group.map((each) => shapeOf(each))).length > 0;
    const byKind = [...Map.groupBy(group, ({ kind }) => kind).values()];
    return isAlike || group[0]?.tag === 'li' ? [group] : byKind;
  });
  return groups
    .filter(({ length }) => length >= least)
    .map((group) => ({
      tag: group[0]?.tag ?? '',
      mark: common(group.map(({ element }) => classesOf(element)))[0],
      core: common(group.map((each) => shapeOf(each))),
      path: pathOf(parent),
    }));
}

/** From 0 to 1: how alike the items are built. The columns of a page's layout are not. */
export function cohesionOf(items: Shown[], { core }: Pattern): number {
  const likeness = items.map((item) => {
    const shape = shapeOf(item);
    const shared = core.filter((kind) => shape.has(kind)).length;
    return (shared + 0.5) / (shape.size + core.length - shared + 0.5);
  });
  return likeness.reduce((sum, each) => sum + each, 0) / items.length;
}

/** A few boxes that hold the page's title, or the parts of a form, are its layout however alike. */
export function isLayout(items: Shown[]): boolean {
  const holds = (selector: string) =>
    items.filter(({ element }) => element.querySelector(selector));
  return items.length <= 3 && (holds('h1, main').length === 1 || holds('fieldset').length > 0);
}

export function textsIn(item: Shown): Shown[] {
  const hasText = (node: Shown) => node.size > 0 && ownText(node) !== '';
  return hasText(item) ? [item] : findIn(item, hasText);
}

/** Whether `inner` are the records, and `outer` only the lines or groups that they are set in. */
export function onlyGroups(outer: Shown[], inner: Shown[]): boolean {
  const sizeOf = (nodes: Shown[]) => nodes.reduce((sum, { size }) => sum + size, 0);
  const texts = inner.map(textsIn);
  const openings = new Set(texts.map(([first]) => first && textOf(first)));
  return (
    inner.length > outer.length &&
    sizeOf(inner) >= sizeOf(outer) * 0.75 &&
    (texts.every(({ length }) => length >= 2) || outer.every(({ tag }) => /^[ou]l$/.test(tag))) &&
    // A record's labelled fields look like records too, but begin with the same few labels.
    openings.size > inner.length * 0.7
  );
}
