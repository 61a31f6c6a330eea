import { intersect, type Rect, viewport } from '../dom/rect';
import { collapse } from '../dom/strings';
import { renderedChildren, shadowOf } from '../dom/tree';
import { type Cues, cuesOf, scrolls } from './cues';
import { FarParts } from './far-parts';
import { hoverHosts } from './hover-rules';
import { forgetBackgrounds, isLegible } from './legibility';
import { controlRole } from './roles';
import { look, pageReach, type Reach, type Sight } from './sight';

/** A rendered element, with the stretch of the page's text that it holds. */
export interface Place {
  element: Element;
  parent?: Place;
  sight: Sight;
  order: number;
  /** Its text is `pieces[start]` up to `pieces[end]`. */
  start: number;
  end: number;
  role?: string;
  cues?: Cues;
  scroller: boolean;
  /** The viewport, less what the panes around it have scrolled away. */
  view: Rect;
  /** The last heading before it. */
  heading?: Place;
}

/** A part outside the viewport that was passed over, once the page had proved large. */
export interface Skipped {
  element: Element;
  parent: Place;
  order: number;
  heading?: Place;
}

/** Reading an element's style and box is the cost of a snapshot. After this many, far parts wait. */
const CLOSE_READING_BUDGET = 1500;
/** Leaves room between two places for what a skipped part turns out to hold. */
const ORDER_STEP = 1e-5;
/** Their children are a value or a fallback, not the page's text. */
const OPAQUE = new Set(['textarea', 'select', 'iframe', 'frame', 'object', 'canvas', 'video']);
const HEADING_TAG = /^h[1-6]$/;

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];

/** One pass over the rendered page, through shadow roots: what shows, where, and with what text. */
export class Survey {
  readonly places = new Map<Element, Place>();
  readonly pieces: string[] = [];
  /** The element in which each piece stands. */
  readonly owners: Place[] = [];
  readonly skipped: Skipped[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  readonly #hoverHosts = hoverHosts();
  readonly #texts = new Map<Place, string>();
  #heading: Place | undefined;
  #farParts: FarParts | undefined;
  #order = 0;
  #step = 1;

  constructor() {
    forgetBackgrounds();
    if (document.documentElement) {
      this.#visit(document.documentElement, undefined, pageReach());
    }
  }

  /** Reads a skipped part after all. */
  open(part: Skipped): void {
    this.#order = part.order;
    this.#step = ORDER_STEP;
    this.#heading = part.heading;
    this.#visit(part.element, part.parent, part.parent.sight.inner);
  }

  /** With a newline after each block and a tab after each cell. */
  rawText({ start, end }: Place, limit = Number.POSITIVE_INFINITY): string {
    let text = '';
    for (let index = start; index < end && text.length <= limit; index++) {
      text += this.pieces[index];
    }
    return text;
  }

  /** On one line. A very long text is cut, some way beyond anything that a row would show. */
  textOf(place: Place): string {
    let text = this.#texts.get(place);
    if (text === undefined) {
      text = collapse(this.rawText(place, 2000));
      this.#texts.set(place, text);
    }
    return text;
  }

  #visit(element: Element, parent: Place | undefined, reach: Reach): void {
    this.#order += this.#step;
    if (parent && this.#canSkip(element)) {
      this.skipped.push({ element, parent, order: this.#order, heading: this.#heading });
      return;
    }
    const tag = element.localName;
    const sight = look(element, reach);
    if (!sight) {
      return;
    }
    const place = this.#addPlace(element, parent, sight);
    const [before, after] = gapsAround(place);
    this.#write(before, place);
    if (!OPAQUE.has(tag) && !sight.concealed) {
      this.#visitChildren(place);
    }
    place.end = this.pieces.length;
    this.#write(after, place);
    if (sight.visible && (HEADING_TAG.test(tag) || element.role === 'heading')) {
      this.#heading = place;
    }
  }

  #addPlace(element: Element, parent: Place | undefined, sight: Sight): Place {
    const around = {
      cursor: parent?.sight.cursor ?? '',
      hoverHost: this.#hoverHosts.has(element),
    };
    const place: Place = {
      element,
      parent,
      sight,
      order: this.#order,
      start: this.pieces.length,
      end: this.pieces.length,
      role: controlRole(element),
      cues: sight.visible ? cuesOf(element, sight, around) : undefined,
      scroller: sight.visible && scrolls(element, sight),
      view: viewWithin(parent),
      heading: this.#heading,
    };
    this.places.set(element, place);
    return place;
  }

  #visitChildren(place: Place): void {
    const { element, sight } = place;
    const shadow = shadowOf(element);
    if (shadow) {
      this.shadowRoots.push(shadow);
    }
    for (const child of renderedChildren(element, shadow)) {
      const { nodeType } = child;
      if (nodeType === TEXT_NODE) {
        this.#readText(child as Text, place);
      } else if (nodeType === ELEMENT_NODE || child instanceof Element) {
        this.#visit(child as Element, place, sight.inner);
      }
    }
  }

  #readText(text: Text, place: Place): void {
    const { data } = text;
    if (data.trim() === '') {
      this.#write(' ', place);
    } else if (isLegible(text, place.element, place.sight)) {
      const keepsLines = data.includes('\n') && place.sight.style.whiteSpaceCollapse !== 'collapse';
      this.#write(data.replace(keepsLines ? /\t/g : /\s+/g, ' '), place);
    }
  }

  #write(piece: string, owner: Place): void {
    if (piece !== '') {
      this.pieces.push(piece);
      this.owners.push(owner);
    }
  }

  #canSkip(element: Element): boolean {
    if (this.places.size < CLOSE_READING_BUDGET || this.#step === ORDER_STEP) {
      return false;
    }
    this.#farParts ??= new FarParts();
    return this.#farParts.includes(element);
  }
}

function viewWithin(parent: Place | undefined): Rect {
  if (!parent) {
    return viewport();
  }
  return parent.scroller && parent.parent ? intersect(parent.view, parent.sight.box) : parent.view;
}

/** What sets an element's text apart from its neighbours'. */
function gapsAround({ element, sight, parent }: Place): [string, string] {
  const { display } = sight;
  if (element.localName === 'br') {
    return ['\n', ''];
  }
  if (display === 'inline' || display === 'contents') {
    return ['', ''];
  }
  if (display === 'table-cell') {
    return [' ', '\t'];
  }
  // A block inside a cell must not break the line of its table row.
  const staysOnLine = /^(inline|ruby)/.test(display) || parent?.sight.display === 'table-cell';
  return staysOnLine ? [' ', ' '] : ['\n', '\n'];
}

/** The place and those around it, innermost first. */
export function enclosing(place: Place | undefined): Place[] {
  const around: Place[] = [];
  for (let current = place; current; current = current.parent) {
    around.push(current);
  }
  return around;
}

export function isWithin(place: Place, outer: Place): boolean {
  let current: Place | undefined = place;
  while (current && current !== outer) {
    current = current.parent;
  }
  return current === outer;
}
