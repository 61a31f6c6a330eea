import { hasArea } from '../dom/rect';
import { collapse } from '../dom/strings';
import { renderedChildren } from '../dom/tree';
import { appearanceOf, type Inherited, inheritedFromPage, MAX_DEPTH } from '../see/appearance';
import { isLigature } from '../see/icon-fonts';
import { forgetBackgrounds, isLegible } from '../see/legibility';
import { isTextField } from '../see/roles';
import { secretKind } from '../see/secrets';
import { runsInline } from '../see/traits';

/** An element that is drawn, with what is drawn in it. */
export interface Shown {
  element: Element;
  tag: string;
  /** Its tag and first class, by which its like are known. */
  kind: string;
  parent?: Shown;
  children: Shown[];
  parts: (string | Shown)[];
  isInline: boolean;
  /** The length of its text. */
  size: number;
  /** Its place in reading order, and that of the last element in it. */
  order: number;
  end: number;
  top: number;
  bottom: number;
}

const NOT_TEXT = /^(i?frame|object|embed|canvas|video|audio|datalist|svg|select|textarea)$/;
/** A grid clips the cells that are scrolled away, and they still count. Text parked far left does not. */
const EVERYWHERE = { left: -5000, top: -1e9, right: 1e9, bottom: 1e9 };
const UNCLIPPED = { flow: EVERYWHERE, absolute: EVERYWHERE, fixed: EVERYWHERE };
const STATE_CLASS = /^(odd|even|first|last|active|selected|current|focused|open|(is|has|ng)-.*)$/;

/** Every drawn element of the document, in reading order, through shadow roots. */
export function shownElements(): Shown[] {
  const all: Shown[] = [];
  function visit(element: Element, around: Inherited, parent?: Shown): Shown | undefined {
    const appearance = appearanceOf(element, { ...around, ...UNCLIPPED });
    if (!appearance || appearance.concealed || appearance.inner.depth > MAX_DEPTH) {
      return undefined;
    }
    const { traits, box, inner } = appearance;
    const tag = element.localName;
    const node: Shown = {
      element,
      tag,
      kind: `${tag}.${classesOf(element)[0] ?? ''}`,
      parent,
      children: [],
      parts: [],
      isInline: runsInline(traits.display) && tag !== 'br',
      size: 0,
      order: all.length,
      end: all.length,
      top: box.top,
      bottom: box.bottom,
    };
    all.push(node);
    const addText = (text: string) => {
      node.parts.push(text);
      node.size += text.trim().length;
    };
    if (/^(input|select|textarea)$/.test(tag) && !traits.hidden) {
      addText(fieldValue(element));
    }
    const isShut = NOT_TEXT.test(tag) || !hasArea(inner.flow);
    for (const child of isShut ? [] : renderedChildren(element)) {
      const shown = child instanceof Element ? visit(child, inner, node) : undefined;
      if (shown) {
        node.children.push(shown);
        node.parts.push(shown);
        node.size += shown.size;
      } else if (child instanceof Text) {
        const text = child.data.trim();
        const isRead = text && isLegible(child, element, appearance) && !isLigature(text, element);
        addText(isRead ? child.data : ' ');
      }
    }
    node.end = all.length - 1;
    return node;
  }
  forgetBackgrounds();
  visit(document.body ?? document.documentElement, inheritedFromPage());
  return all;
}

function fieldValue(field: Element): string {
  if (field instanceof HTMLSelectElement) {
    return [...field.selectedOptions].map(({ label }) => label).join(', ');
  }
  return isTextField(field) && !secretKind(field) ? field.value : '';
}

/** Without those that tell a state, and with numbers masked: `row-17` is like `row-18`. */
export function classesOf(element: Element): string[] {
  const names = element.getAttribute('class')?.split(/\s+/) ?? [];
  return names
    .filter((name) => name && !STATE_CLASS.test(name))
    .map((name) => name.replace(/\d+/g, '0'));
}

export function textOf(node: Shown, omits?: (node: Shown) => boolean): string {
  const join = ({ parts }: Shown): string =>
    parts
      .map((part) => {
        if (typeof part === 'string') {
          return part;
        }
        return omits?.(part) ? ' ' : part.isInline ? join(part) : ` ${join(part)} `;
      })
      .join('');
  return collapse(join(node));
}

export function ownText({ parts }: Shown): string {
  return collapse(parts.filter((part) => typeof part === 'string').join(' '));
}

/** The outermost elements within `node` that pass the test. */
export function findIn(node: Shown, test: (node: Shown) => boolean): Shown[] {
  return node.children.flatMap((child) => (test(child) ? [child] : findIn(child, test)));
}

export function isWithin(inner: Shown, outer: Shown): boolean {
  return inner.order >= outer.order && inner.order <= outer.end;
}

export function lineage(node: Shown | undefined): Shown[] {
  const line: Shown[] = [];
  for (let each = node; each; each = each.parent) {
    line.push(each);
  }
  return line;
}
