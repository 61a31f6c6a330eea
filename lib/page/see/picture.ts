import { withoutPassingTime } from '../../language/passing-time';
import type { FrameResult, Point } from '../../protocol/frame';
import { refuse } from '../act/refuse';
import { shorten } from '../dom/strings';
import {
  closest,
  elementAt,
  focusedElement,
  renderedChildren,
  selfAndAncestors,
} from '../dom/tree';
import type { Registry } from './registry';
import { secretKind, secretScrubber } from './secrets';

const UNSEEN = 'transparent';
const BLOT: Keyframe = {
  color: UNSEEN,
  webkitTextFillColor: UNSEEN,
  webkitTextStrokeColor: UNSEEN,
  fill: UNSEEN,
  stroke: UNSEEN,
  textShadow: 'none',
  background: '#9a9a9a',
};
const LONGEST_LABEL = 80;

interface Piece {
  element: Element;
  text: string;
}

interface Pose {
  corner: string;
  label: string;
}

/** One document's part in a screenshot or a PDF: hiding secrets, and knowing a point of it later. */
export class Picture {
  readonly #registry: Registry;
  #pieces: Piece[] = [];
  #forPrint = false;
  #blots: Animation[] = [];
  #drawn: WeakMap<Element, Pose> | undefined;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  /** All that it could show. The worker finds its secrets in these, so no frame is told one. */
  texts(forPrint: boolean): string[] {
    this.#forPrint = forPrint;
    this.#pieces = [...piecesOf(document.documentElement)];
    if (forPrint) {
      const links = [...document.links].map((element) => ({ element, text: element.href }));
      this.#pieces = this.#pieces.concat(links);
    }
    return this.#pieces.map(({ text }) => text);
  }

  /**
   * Blots out these of the `texts`, and what secret fields hold. An animation changes no node, so the
   * page cannot take it for an edit. False if the page's own style overrules it.
   */
  conceal(indexes: number[]): boolean {
    const scrub = secretScrubber();
    const chosen = new Set(indexes);
    const hidden = this.#pieces.filter(
      ({ element, text }, index) =>
        chosen.has(index) || secretKind(element) || scrub(text) !== text,
    );
    const blotted = new Set(hidden.map(({ element }) => element));
    const inner = [...blotted].flatMap(({ children }) => [...children]);
    for (const child of inner.filter((each) => !blotted.has(each))) {
      const { color, visibility } = getComputedStyle(child);
      this.#hold(child, { color, webkitTextFillColor: color, visibility });
    }
    return [...blotted].every((element) => this.#blot(element));
  }

  /** A PDF keeps transparent text and a link's address, so there the element is not drawn at all. */
  #blot(element: Element): boolean {
    const style = getComputedStyle(element);
    if (!this.#forPrint) {
      // A field that the browser draws takes no background, and would look empty.
      this.#hold(element, 'value' in element ? { ...BLOT, filter: 'brightness(0.6)' } : BLOT);
      return style.webkitTextFillColor === 'rgba(0, 0, 0, 0)';
    }
    // A field that is hidden loses the focus, and the page would hear of that.
    const hasFocus = element === focusedElement() && 'value' in element;
    const { width, height } = style;
    this.#hold(element, hasFocus ? { fontSize: '0', width, height } : { visibility: 'hidden' });
    return style.visibility === 'hidden' || style.fontSize === '0px';
  }

  reveal(): void {
    for (const blot of this.#blots.splice(0)) {
      blot.cancel();
    }
    this.#pieces = [];
  }

  /** Notes what stands where, as a screenshot is taken. */
  pose(): void {
    this.#drawn = new WeakMap();
    for (const element of inViewWithin(document.documentElement)) {
      this.#drawn.set(element, poseOf(element));
    }
  }

  /** What is at a point, provided that it was there in the screenshot. */
  spot(point: Point): FrameResult<'spot'> {
    const hit = elementAt(point);
    const drawn = this.#drawn;
    if (!drawn) {
      return refuse('act.stale/no-screenshot');
    }
    const was = hit && drawn.get(hit);
    if (!hit || was?.corner !== poseOf(hit).corner || was.label !== labelOf(hit)) {
      return refuse('act.stale/point');
    }
    const labelled = closest(hit, 'label') as HTMLLabelElement | undefined;
    const entry = [labelled?.control ?? null, ...selfAndAncestors(hit)]
      .map((each) => this.#registry.find(this.#registry.idOf(each) ?? 0))
      .find((each) => each?.row && each.row.role !== 'scroller');
    // A list may draw another record around the same button.
    const record = entry?.around ? inViewWithin(entry.around.element) : [];
    const isReworded = (element: Element) =>
      withoutPassingTime(drawn.get(element)?.label ?? '') !== withoutPassingTime(labelOf(element));
    if (record.some(isReworded)) {
      return refuse('act.stale/point');
    }
    return {
      id: this.#registry.add(hit),
      row: entry?.row?.idx,
      tag: hit.localName,
      label: secretScrubber()(labelOf(hit)),
      origin: location.origin,
    };
  }

  #hold(element: Element, look: Keyframe): void {
    this.#blots.push(element.animate([look, look], { duration: 0, fill: 'forwards' }));
  }
}

/** Where the content of a frame begins. */
export function cornerOf(frame: Element): Point {
  const { left, top } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: left + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: top + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

function poseOf(element: Element): Pose {
  const { left, top } = element.getBoundingClientRect();
  return { corner: `${Math.round(left)} ${Math.round(top)}`, label: labelOf(element) };
}

/** Its own words, and not those of all that it holds. */
function labelOf(element: Element): string {
  const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : ''));
  const given = ['aria-label', 'title', 'alt'].map((name) => element.getAttribute(name));
  return shorten([own.join(' ').trim(), ...given].find(Boolean) ?? '', LONGEST_LABEL);
}

function inViewWithin(outer: Element): Element[] {
  return [...elementsOf(outer)].filter((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom >= 0 && top <= innerHeight;
  });
}

function* elementsOf(element: Element): Generator<Element> {
  yield element;
  for (const child of renderedChildren(element)) {
    yield* child instanceof Element ? elementsOf(child) : [];
  }
}

function* piecesOf(element: Element): Generator<Piece> {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    const isDrawn = element.value !== '' && !/^(?:password|hidden)$/.test(element.type);
    yield* isDrawn ? [{ element, text: element.value }] : [];
  } else if (element instanceof HTMLSelectElement) {
    yield { element, text: element.textContent };
  } else if (!element.matches('head, script, style, noscript')) {
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) {
        yield* piecesOf(child);
      } else if (child instanceof Text && child.data.trim() !== '') {
        yield { element, text: child.data };
      }
    }
  }
}
