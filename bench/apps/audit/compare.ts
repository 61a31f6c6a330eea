import type { Entry, Registry } from '../../../lib/page/see/registry';
import type { ObservedRow } from '../../../lib/protocol/row';
import type { Reference } from './chrome-view';

export const FAULTS = ['missing', 'nameless', 'doubled', 'invented'] as const;

/** Each fault is a line that describes the control. */
export type Findings = Record<(typeof FAULTS)[number], string[]> & { rows: number };

/**
 * Runs in the content script's world after the document's one snapshot, so it names nothing outside
 * itself, and uses none of the engine's judgement.
 */
export function compare(references: Reference[], ...nodes: Node[]): Findings {
  const registry = (globalThis as { jevwRegistry?: Registry }).jevwRegistry;
  const rows: (Entry & { row: ObservedRow })[] = [];
  for (let id = 1, entry = registry?.find(id); entry; entry = registry?.find(++id)) {
    if (entry.row) {
      rows.push({ ...entry, row: entry.row });
    }
  }
  const controls = rows.filter(({ row }) => row.role !== 'scroller');
  const told = new Map<Element, Partial<Reference>>();
  for (const element of document.querySelectorAll('body *')) {
    const isPointed = (each: Element | null) => each && getComputedStyle(each).cursor === 'pointer';
    if (isPointed(element) && !isPointed(element.parentElement)) {
      told.set(element, {});
    }
  }
  for (const [index, node] of nodes.entries()) {
    if (node instanceof Element && node.getRootNode({ composed: true }) === document) {
      told.set(node, references[index] ?? {});
    }
  }

  const textOf = (element: Element) =>
    (element instanceof HTMLElement ? element.innerText : element.textContent).trim();
  const wordsOf = (text = ''): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const holds = (outer: Element, inner: Node): boolean => {
    const root = inner.getRootNode();
    return outer.contains(inner) || (root instanceof ShadowRoot && holds(outer, root.host));
  };
  const nests = (a: Element, b: Element) => holds(a, b) || holds(b, a);
  const standsFor = ({ element, face }: Entry, other: Element) =>
    [element, face].includes(other) || (nests(face, other) && textOf(face) === textOf(other));
  const markup = (element: Element) => element.outerHTML.replace(/\s+/g, ' ').slice(0, 200);
  const line = ({ row, element }: (typeof rows)[number]) =>
    `${row.role} "${row.name}" ${row.state ?? ''} ${markup(element)}`;

  function canBePressed(element: Element): boolean {
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const hits = (share: number) =>
      element.contains(document.elementFromPoint(left + width * share, top + height * share));
    const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return shows && Math.min(width, height) > 2 && [0.5, 0.2, 0.8].some(hits);
  }

  // A row that is a whole list stands for none of its entries.
  for (const { face } of controls.filter(({ row }) => row.role === 'generic')) {
    const entries = [...face.querySelectorAll('li, tr')].filter(textOf);
    const isServed = (entry: Element) => controls.some((each) => holds(entry, each.face));
    for (const entry of entries.length > 1 && told.has(face) ? entries : []) {
      if (!isServed(entry)) {
        told.set(entry, { role: 'item' });
      }
    }
  }

  function isMissing([element, { role }]: [Element, Partial<Reference>]): boolean {
    const field = element instanceof HTMLLabelElement ? element.control : element.closest('select');
    if (rows.some((entry) => standsFor(entry, element) || entry.element === field)) {
      return false;
    }
    // What only listens may be a part of a control, a container of several, a backdrop or a gap.
    const { width, height } = element.getBoundingClientRect();
    const isLarge = width * height > (innerWidth * innerHeight) / 2;
    const isServed = isLarge || controls.some(({ face }) => nests(face, element));
    const isGap =
      element.matches('div:empty, li:empty, [role=toolbar]') &&
      getComputedStyle(element).cursor !== 'pointer';
    return !isGap && (role !== undefined || !isServed) && canBePressed(element);
  }

  function isNameless({ row, element }: (typeof rows)[number]): boolean {
    const ours = wordsOf(`${row.name} ${row.facts.text ?? ''}`);
    const theirs = wordsOf(told.get(element)?.name);
    const shows = document.body.innerText.includes(row.name);
    const isAnId = ['id', 'name'].some(
      (key) => ours.length > 0 && `${wordsOf(element.getAttribute(key) ?? '')}` === `${ours}`,
    );
    const agrees = theirs.some((word) => ours.includes(word));
    // A box that picks its row has no name for anyone, and is known by the row.
    if (row.role === 'checkbox' && row.facts.rowText && theirs.length === 0) {
      return false;
    }
    return row.name === '' || (!shows && !agrees && (isAnId || theirs.length > 0));
  }

  /** A state that Chrome does not know must at least be drawn: the control looks different without its class. */
  function isDrawn(element: Element): boolean {
    const parts = [element, ...element.querySelectorAll('*')].slice(0, 10);
    const drawn = [
      'color',
      'background-color',
      'font-weight',
      'border-color',
      'box-shadow',
      'opacity',
      'stroke',
      'content',
    ];
    const look = () => {
      for (const animation of element.getAnimations({ subtree: true })) {
        animation.cancel();
      }
      const styles = parts.flatMap((part) =>
        ['', '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo)),
      );
      return `${styles.flatMap((style) => drawn.map((name) => style.getPropertyValue(name)))}`;
    };
    const before = look();
    return parts.slice(0, 2).some((part) => {
      const { value } = part.classList;
      part.classList.value = value.replace(/\S*(active|selected|checked|disabled|\bon\b)\S*/gi, '');
      const differs = look() !== before;
      part.classList.value = value;
      return differs;
    });
  }

  function hasInventedState(entry: (typeof rows)[number]): boolean {
    const known = [...told].flatMap(([each, { states = [] }]) =>
      standsFor(entry, each) ? states : [],
    );
    const isDeclared = (state: string) =>
      known.includes(state) ||
      entry.element.closest(`[aria-${state}=true], :${state === 'disabled' ? state : 'checked'}`);
    const claimed = entry.row.state?.filter((state) =>
      /checked|selected|pressed|disabled/.test(state),
    );
    return (
      !(claimed ?? []).every(isDeclared) &&
      !isDrawn(entry.face) &&
      !isDrawn(entry.element.parentElement ?? entry.element)
    );
  }

  const isDoubled = (entry: (typeof rows)[number]) =>
    controls.some(
      ({ row, face }) =>
        face !== entry.face && holds(entry.face, face) && row.name === entry.row.name,
    );

  return {
    rows: rows.length,
    nameless: controls.filter(isNameless).map(line),
    doubled: controls.filter(isDoubled).map(line),
    invented: controls.filter(hasInventedState).map(line),
    missing: [...told]
      .filter(isMissing)
      .map(([element, { role }]) => `${role ?? 'listens'} ${markup(element)}`),
  };
}
